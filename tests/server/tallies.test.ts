import { describe, expect, test } from 'vitest'
import { seedCrowd } from '../support/crowd.ts'
import { askDatabase, bareEnv, DAY, ENGINES, MINUTE, serve, testServer } from '../support/server.ts'
import { PASSWORD, record } from '../support/serverClient.ts'

const NOW = Date.parse('2026-03-16T09:00:00Z')
/** On both sides of where buckets meet. */
const EDGES = [0, 1, 63, 64, 64, 65, 127, 128, 4095, 4096, 4097, 4160, 8191, 8192, 300_000]

describe.each(ENGINES)('on %s', (engine) => {
  test('ranks and counts of an upgraded server equal those counted one by one', async () => {
    const env = await bareEnv(engine)
    const crowd = EDGES.flatMap((points) => [
      { points, earned_at: points ? NOW - 7 * DAY + (points - 64) * MINUTE : null, shown: true },
      { points, earned_at: NOW, shown: false },
    ])
    await seedCrowd(env, crowd)
    const server = await serve(env, { now: NOW })
    for (const [index, points] of EDGES.entries()) {
      const board = await (await server.signIn(`crowd${2 * index}@example.com`)).leaderboard()
      expect(board).toMatchObject({
        totalTraders: 15,
        activeThisWeek: 10,
        own: { rank: EDGES.filter((other) => other > points).length + 1 },
      })
      // Of equals, the one who joined first comes first.
      expect(board.leaders.filter((one) => one.points === 64)).toMatchObject([
        { handle: 'crowd8' },
        { handle: 'crowd6' },
      ])
    }
  })

  test('counts follow traders who earn, hide, return and leave, all at once', async () => {
    const server = await testServer(engine)
    const traders = await Promise.all(['ada', 'ben', 'cyd', 'dan'].map(server.signUp))
    const show = (one, on_leaderboard) => one.call('PUT /auth/user', { data: { on_leaderboard } })
    const earn = (one, day) =>
      one.push(
        record('week', day, { review: 'Calm' }),
        record('award', `week:${day}`, { earned: { rule: 'week', day, at: Date.parse(day) } }),
      )
    const [ada, ben, cyd, dan] = traders
    const days = ['2026-03-08', '2026-03-15']
    await Promise.all(traders.flatMap((one) => [earn(one, days[0]), show(one, false), earn(one, days[1])]))
    await Promise.all([ada, ben, cyd].map((one) => show(one, true)))
    await Promise.all([earn(ben, '2026-03-01'), cyd.call('DELETE /auth/user', { password: PASSWORD })])
    expect(await ada.leaderboard()).toMatchObject({
      totalTraders: 2,
      activeThisWeek: 2,
      own: { rank: 2, points: 80 },
    })

    for (const one of [ada, ben, dan]) await one.call('DELETE /auth/user', { password: PASSWORD })
    expect(await askDatabase(server.env, 'select * from tallies')).toEqual([])
  })
})
