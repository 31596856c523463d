import { describe, expect, test } from 'vitest'
import { DAY, ENGINES, everyRow, MINUTE, serve, testServer } from '../support/server.ts'
import { device } from '../support/serverClient.ts'

async function start(engine) {
  const server = await testServer(engine)
  const refresh = ({ refresh_token }) =>
    server.call('POST /auth/token?grant_type=refresh_token', { refresh_token })
  return { server, refresh, ada: await server.signUp('ada') }
}

const statusOf = async (one) => (await one.call('GET /auth/user')).status

describe.each(ENGINES)('on %s', (engine) => {
  test('an access token lasts 15 minutes, and a refresh gives another', async () => {
    const { server, refresh, ada } = await start(engine)
    server.clock.now += 15 * MINUTE - 1
    expect(await statusOf(ada)).toBe(200)
    server.clock.now += 1
    expect(await statusOf(ada)).toBe(401)
    expect(await statusOf(device(server.address, (await refresh(ada.session)).body))).toBe(200)
  })

  test('a refresh token survives lost replies, and is retired once a successor is used', async () => {
    const { server, refresh, ada } = await start(engine)
    const lost = []
    for (let reply = 0; reply < 12; reply += 1) lost.push((await refresh(ada.session)).body)
    server.clock.now += 30 * DAY
    const arrived = (await refresh(ada.session)).body
    expect(arrived.refresh_token).not.toBe(ada.session.refresh_token)

    const next = (await refresh(arrived)).body
    for (const retired of [ada.session, ...lost]) expect((await refresh(retired)).status).toBe(401)
    expect((await refresh(next)).status).toBe(200)
  })

  test.each([0, 1])('of two simultaneous refreshes, the device may keep answer %i', async (kept) => {
    const { refresh, ada } = await start(engine)
    const answers = await Promise.all([refresh(ada.session), refresh(ada.session)])
    expect((await refresh(answers[kept].body)).status).toBe(200)
  })

  test('a session ends after 90 days without a refresh, and is then forgotten', async () => {
    const { server, refresh, ada } = await start(engine)
    server.clock.now += 89 * DAY
    const { body } = await refresh(ada.session)
    server.clock.now += 89 * DAY
    expect((await refresh(body)).status).toBe(200)
    server.clock.now += 90 * DAY
    expect((await refresh(body)).status).toBe(401)

    await server.close()
    await (await serve(server.env, server.clock)).close()
    expect(await everyRow(server.env)).toMatchObject({ sessions: [], access_tokens: [], refresh_tokens: [] })
  })

  test('signing out ends one session or all, with their sockets', async () => {
    const { server, refresh, ada } = await start(engine)
    const [laptop, desk] = [await server.signIn(ada.email), await server.signIn(ada.email)]
    const [own, others] = [await ada.listen(), await laptop.listen()]

    await ada.call('POST /auth/logout?scope=local', '')
    expect(await own.closed).toBe(4401)
    await others.heartbeat()
    expect([await statusOf(ada), await statusOf(laptop), (await refresh(ada.session)).status]).toEqual([
      401, 200, 401,
    ])

    await desk.call('POST /auth/logout?scope=global')
    expect(await others.closed).toBe(4401)
    expect([await statusOf(laptop), await statusOf(desk)]).toEqual([401, 401])
  })
})
