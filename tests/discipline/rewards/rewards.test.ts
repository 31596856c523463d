import { describe, expect, test } from 'vitest'
import { levelOf } from '../../../src-shared/discipline/rewards/awards.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { copyingJournal } from '../../support/ideas.ts'
import { ENGINES, testServer } from '../../support/server.ts'
import { history, position } from '../../support/history.ts'
import { closing, manualJournal, movingClock } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const JOURNALED = { rationale: 'Why', emotion: 'Calm' }

/** Each is an idea of its own. */
const onDay = (day) => ({
  openTime: `2026-02-1${day}T10:00:00Z`,
  closings: [closing({ time: `2026-02-1${day}T11:00:00Z`, net: '5' })],
})

async function earner() {
  const clock = movingClock('2026-03-10T12:00:00Z')
  const journal = await manualJournal('USD', { now: clock.now })
  const points = () => journal.call('rewards.points', {})
  const total = async () => (await points()).total
  const badge = async (id) => (await journal.call('rewards.badges', {})).badges.find((one) => one.id === id)
  return { ...journal, clock, points, total, badge }
}

describe('a trade', () => {
  test('earns 10 once it has a rationale and an emotion, and 5 more for a stop, each once', async () => {
    const { record, note, total, points } = await earner()
    const { id } = await record({}, { rationale: 'Why' })
    expect(await total()).toBe(0)
    await note(id, { emotion: 'Calm' })
    expect(await total()).toBe(10)
    await note(id, { initialStop: '1.08' })
    await note(id, { emotion: null, initialStop: null })
    await note(id, { emotion: 'FOMO', initialStop: '1.081' })
    expect(await points()).toMatchObject({
      total: 15,
      today: 15,
      level: 1,
      history: [{ points: 5 }, { points: 10, trade: { id, instrument: 'EURUSD' } }],
    })
  })

  test('pays five times a day at most', async () => {
    const { record, points, clock } = await earner()
    for (let count = 0; count < 7; count++) await record(onDay(count), { ...JOURNALED, initialStop: '1.08' })
    expect(await points()).toMatchObject({ total: 75, today: 75 })
    clock.set('2026-03-11T00:00:00Z')
    await record({}, JOURNALED)
    expect(await points()).toMatchObject({ total: 85, today: 10 })
  })

  test('earns nothing by being deleted and entered again, even from an emptied Trash', async () => {
    const { record, call, total, clock } = await earner()
    const notes = { ...JOURNALED, initialStop: '1.08' }
    await call('trades.delete', await record({}, notes))
    await call('trades.delete', await record({ openPrice: '1.086' }, notes))
    await call('trades.emptyTrash', {})
    clock.set('2026-03-11T12:00:00Z')
    await record({}, notes)
    expect(await total()).toBe(15)
    await record(onDay(1), notes)
    expect(await total()).toBe(30)
  })

  test('earns nothing by being imported, with notes or without, until the trader writes on it', async () => {
    const { importFile, note, total, badge, trades } = await earner()
    await importFile(mt5Html(history({ positions: [position(10)] })))
    await importFile('Date,Symbol,Net,Notes,Emotion\n2026-03-02,US30,12,From a file,Calm\n')
    const [noted] = await trades({ symbol: 'US30' })
    expect(noted.notes).toMatchObject({ rationale: 'From a file', emotion: 'Calm' })
    await note(noted.id, { rating: 3 })
    expect([await total(), (await badge('first-entry')).progress]).toEqual([0, 0])
    await note('mt5:5550001/10', JOURNALED)
    expect(await total()).toBe(10)
  })
})

describe('an idea', () => {
  test('earns once, however many of its positions and copies are written on, and again for no split', async () => {
    const { call, note, own, prop, hold } = await copyingJournal()
    const notes = { ...JOURNALED, initialStop: '1.08' }
    const first = await hold(own, '10:00', '12:00', { notes: { rationale: 'Why' } })
    const second = await hold(own, '11:00', '14:00', { notes: { emotion: 'Calm' } })
    expect((await call('rewards.points', {})).total).toBe(10)
    await hold(prop, '10:00:05', '12:00', { notes })
    await hold(own, '13:00', '15:00', { notes })
    await note(first, notes)
    await call('ideas.split', { ids: [second] })
    await note(second, notes)
    expect((await call('rewards.points', {})).total).toBe(15)
  })

  test('earns once on the server too, where two computers each journal another of its positions', async () => {
    const server = await testServer(ENGINES[0])
    server.clock.now = Date.now()
    const devices = await devicesOfAda(server, 2)
    await devices[0].importFile(mt5Html(history({ positions: [position(10), position(20)] })))
    await syncAll(devices)
    await devices[0].note('mt5:5550001/10', JOURNALED)
    await devices[1].note('mt5:5550001/20', JOURNALED)
    await syncAll(devices)
    for (const { call } of devices) expect((await call('rewards.points', {})).total).toBe(10)
    expect((await devices[0].call('community.leaderboard', {})).own.points).toBe(10)
  })
})

test("a day's plan and review earn 10 each and a week's review 40, once", async () => {
  const { note, total } = await earner()
  const today = { kind: 'day', id: '2026-03-10' }
  await note(today, { plan: 'W' })
  await note(today, { plan: 'Wait', review: '  ' })
  expect(await total()).toBe(10)
  await note(today, { review: 'Waited' })
  await note({ kind: 'week', id: '2026-03-08' }, { review: 'Good' })
  expect(await total()).toBe(60)
})

test('a plan made ahead pays on its day, and a review of the future never', async () => {
  const { note, points, clock } = await earner()
  await note({ kind: 'day', id: '2026-03-11' }, { plan: 'Wait', review: 'Too soon' })
  expect(await points()).toMatchObject({ total: 0, history: [] })
  clock.set('2026-03-11T08:00:00Z')
  expect(await points()).toMatchObject({ total: 10, today: 10 })
})

test('two journals that are merged pay a cause once, and keep to the daily limit', async () => {
  const [here, there] = [await earner(), await earner()]
  for (const { note, record } of [here, there]) {
    await note({ kind: 'day', id: '2026-03-10' }, { plan: 'Wait' })
    for (let count = 0; count < 4; count++) await record(onDay(count), JOURNALED)
  }
  await here.importFile((await there.call('exports.create', { format: 'json' })).bytes)
  expect(await here.total()).toBe(10 + 5 * 10)
})

test('a level is 500 points', () => {
  expect([0, 499, 500, 2000].map(levelOf)).toEqual([1, 1, 2, 5])
})

describe('badges', () => {
  test('are announced with the points, show progress, and outlive their trade', async () => {
    const { record, core, badge, call, clock } = await earner()
    const events = []
    core.subscribe((event) => event.type === 'earned' && events.push(event))
    const trade = await record({}, JOURNALED)
    await record(onDay(1), JOURNALED)
    await record(onDay(2))
    expect(events.map(({ awards, badges }) => [awards[0].points, badges])).toEqual([
      [10, ['First Entry']],
      [10, []],
    ])
    expect(await badge('trades-10')).toMatchObject({ progress: 2, target: 10, unlocked: false })
    await call('trades.delete', trade)
    expect((await badge('trades-10')).progress).toBe(1)
    await call('trades.purge', {})
    expect(await badge('first-entry')).toMatchObject({ unlocked: true, unlockedAt: clock.now() })
  })

  test('number twenty, and between them count every achievement', async () => {
    const { badges, achievements } = await (await earner()).call('rewards.badges', {})
    expect(badges.filter(({ unlocked }) => !unlocked)).toHaveLength(20)
    expect(achievements).toEqual({
      journaled: 0,
      withStop: 0,
      withScreenshot: 0,
      withMistake: 0,
      byTheBook: 0,
      setups: 0,
      plans: 0,
      reviews: 0,
      weeks: 0,
      reflections: 0,
      longestStreak: 0,
      challenges: 0,
      level: 1,
    })
  })
})
