// What the exporter sends beyond the account: longer bars, pictures of the trader's chart, and MT5's calendar.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readExport } from '../../../src-main/core/sources/terminals/exporter/readExport.ts'
import { capturedJournal } from '../../support/captured.ts'
import { exit, history, position } from '../../support/history.ts'

const CHARTS = [{ symbol: 'GBPUSD', drawings: 9 }, { symbol: 'EURUSD' }, { symbol: 'EURUSD', drawings: 3 }]
const at = (time, positions = [], more = {}) =>
  history({ savedAt: `2026.03.02 ${time}`, positions, charts: CHARTS, ...more })
const open = (lastStop, exits = []) => [position(10, { lastStop, exits })]
const filesOf = (app, ending) => readdirSync(app.exporter.fileOf('')).filter((name) => name.endsWith(ending))

async function pass(app, seconds) {
  for (let second = 0; second < seconds; second++) await app.wait()
}

async function allowPictures(app, pictures = true) {
  await app.call('terminals.allowPictures', { id: (await app.feed()).id, pictures })
}

/** Oldest first. */
async function picturesOf({ call }, id) {
  const sheet = await call('notes.get', { kind: 'trade', id })
  const held = Object.entries(sheet).filter(
    ([field, [head]]) => field.startsWith('screenshot:') && head?.value,
  )
  return held
    .map(([field, [{ value }]]) => ({ hash: field.slice('screenshot:'.length), ...value }))
    .map((picture) => ({ ...picture, caption: sheet[`caption:${picture.hash}`][0].value }))
    .sort((a, b) => a.name.slice(-14).localeCompare(b.name.slice(-14)))
}

describe.each(['mt5', 'mt4'])('%s', (platform) => {
  const account = `${platform}:5550001`
  const id = `${account}/10`

  test('H1 and D1 of a traded symbol come in, each bar once it has closed', async () => {
    const bar = (time, minutes) => ({ time: `${time}:00:00`, minutes, open: 1, high: 1, low: 1, close: 1 })
    const hours = ['2025.04.01 10', '2026.02.27 10', '2026.03.02 14', '2026.03.02 15'].map((time) =>
      bar(time, 60),
    )
    const bars = [
      ...['2022.01.03', '2026.02.27', '2026.03.02'].map((day) => bar(`${day} 00`, 1440)),
      ...hours,
    ]
    const app = await capturedJournal(platform, at('15:30:00', [position(10)], { bars }))
    const held = async () => (await app.call('prices.series', {}))[0].held
    await pass(app, 25)
    expect(await held()).toEqual([
      { minutes: 60, from: '2025-04-01', to: '2026-03-02', bars: 3 },
      { minutes: 1440, from: '2022-01-03', to: '2026-02-27', bars: 2 },
    ])
    await app.wait(1800)
    await pass(app, 15)
    expect(await held()).toMatchObject([{ bars: 4 }, { bars: 2 }])
  })

  test('no picture is taken before consent is given, or after it is withdrawn', async () => {
    const app = await capturedJournal(platform, at('09:59:59'))
    await app.show(at('10:00:00', open(1.08)))
    await allowPictures(app)
    await allowPictures(app, false)
    await app.show(at('10:00:20', open(1.082)))
    await pass(app, 2)
    expect([readdirSync(app.exporter.common), filesOf(app, '.png'), await picturesOf(app, id)]).toEqual([
      ['Pipbook'],
      [],
      [],
    ])
  })

  test('with consent, the chart with the drawings lands on the trade at each moment', async () => {
    const app = await capturedJournal(platform, at('09:59:59'))
    await allowPictures(app)
    const half = (time) => exit({ time: `2026.03.02 ${time}`, lots: 0.5, profit: 250 })
    await app.show(at('10:00:00', open(1.08)))
    await app.show(at('10:00:20', open(1.0825)))
    await app.show(at('10:00:40', open(1.0825, [half('10:00:40')])))
    await app.show(at('10:01:10', open(1.0825, [half('10:00:40'), half('10:01:10')])))
    await pass(app, 2)
    const pictures = await picturesOf(app, id)
    expect(pictures.map(({ caption }) => caption)).toEqual([
      'Entry',
      'Stop moved to 1.0825',
      'Partial exit',
      'Exit',
    ])
    const { bytes } = await app.call('screenshots.read', pictures[0])
    expect(Buffer.from(bytes).toString()).toContain(`chart 3 at ${Date.UTC(2026, 2, 2, 8) / 1000}`)
    expect(filesOf(app, '.png')).toEqual([])
  })
})

test('a picture lands once, waits until it is whole, and stays off once it is removed', async () => {
  const id = 'mt5:5550001/10'
  const app = await capturedJournal('service', at('09:59:59'))
  await allowPictures(app)
  await app.exporter.show(at('10:00:00', open(1.08)))
  await app.exporter.wait()
  const [name] = filesOf(app, '.png')
  const whole = readFileSync(app.exporter.fileOf(name))
  async function put(as, bytes) {
    writeFileSync(app.exporter.fileOf(as), bytes)
    await app.wait(2)
    return picturesOf(app, id)
  }
  expect(await put(name, whole.subarray(0, -5))).toEqual([])
  const [{ hash }] = await put(name, whole)
  const ofSecondProgram = Buffer.concat([whole, whole])
  expect(await put(name.replace('0.png', '1.png'), ofSecondProgram)).toMatchObject([{ hash }])
  await app.call('screenshots.remove', { trade: id, hash })
  expect(await put(name, whole)).toEqual([])
})

test('a stop that trails every second gives a picture every 15', async () => {
  const app = await capturedJournal('mt5', at('09:59:59'))
  await allowPictures(app)
  for (let second = 10; second < 30; second++) await app.show(at(`10:00:${second}`, open(`1.08${second}`)))
  await pass(app, 1)
  const captions = (await picturesOf(app, 'mt5:5550001/10')).map(({ caption }) => caption)
  expect(captions).toEqual(['Entry', 'Stop moved to 1.0811', 'Stop moved to 1.0826'])
})

test('an older exporter is told from the new one, and is asked only for what it knows', async () => {
  const app = await capturedJournal('mt5', at('15:00:00', [position(10)]))
  expect(await app.feed()).toMatchObject({ isOutdated: false })
  const asked = new Set()
  for (let second = 0; second < 12; second++) {
    await app.exporter.wait()
    const live = app.exporter.fileOf('live.tsv')
    writeFileSync(live, readFileSync(live, 'utf8').replace('\t2\r\n', '\r\n'))
    await app.look()
    asked.add(readFileSync(app.exporter.fileOf('ask.txt'), 'utf8').split('\t').length)
  }
  expect([await app.feed(), [...asked]]).toMatchObject([{ isOutdated: true, problem: undefined }, [4]])
})

describe("MT5's calendar", () => {
  const CLAIMS = { name: 'Initial Jobless Claims', currency: 'USD', importance: 3, multiplier: 1 }
  const releases = [
    { ...CLAIMS, utc: '2026.03.05 13:30:00', forecast: 219, previous: 214 },
    {
      name: 'CPI m/m',
      currency: 'EUR',
      importance: 2,
      unit: 1,
      digits: 1,
      utc: '2026.02.27 10:00:00',
      actual: -0.3,
    },
    { name: 'Independence Day', currency: 'KRW', type: 2, timeMode: 1, utc: '2026.03.01 22:00:00' },
    { ...CLAIMS, utc: '2026.01.22 13:30:00' },
    { ...CLAIMS, utc: '2026.03.13 13:30:00' },
  ]
  const spansOf = (app) =>
    Promise.all(
      filesOf(app, '.tsv')
        .filter((name) => name.startsWith('calendar-'))
        .map((name) => readExport(readFileSync(app.exporter.fileOf(name)))),
    )
  const day = (instant) => new Date(instant).toISOString().slice(0, 10)

  test('is written in UTC, with the days that it covers', async () => {
    const app = await capturedJournal('mt5', at('10:00:00', [], { releases }))
    await pass(app, 3)
    const files = await spansOf(app)
    expect(files.map(({ calendar: [{ from, until }] }) => [day(from), day(until)])).toEqual([
      ['2026-01-15', '2026-02-12'],
      ['2026-02-12', '2026-03-12'],
      ['2026-03-12', '2026-03-16'],
    ])
    expect(files[1].event).toMatchObject([
      {
        at: Date.UTC(2026, 2, 5, 13, 30),
        timing: 'timed',
        currency: 'USD',
        impact: 'high',
        title: CLAIMS.name,
        actual: undefined,
        forecast: '219K',
        previous: '214K',
      },
      { impact: 'medium', actual: '-0.3%' },
      { at: Date.UTC(2026, 2, 2), timing: 'day', impact: 'holiday' },
    ])
  })

  test('is kept, and an event that moves is not doubled', async () => {
    const app = await capturedJournal('mt5', at('10:00:00', [], { releases }))
    await pass(app, 3)
    const week = () => app.call('news.list', { from: Date.UTC(2026, 2, 3), to: Date.UTC(2026, 2, 8) })
    expect(await week()).toMatchObject({ isCovered: true, events: [{ at: Date.UTC(2026, 2, 5, 13, 30) }] })
    const moved = releases.with(0, { ...CLAIMS, utc: '2026.03.06 15:00:00' })
    await app.show(at('10:11:00', [], { releases: moved }))
    await pass(app, 1)
    const { events } = await week()
    expect(events).toEqual([
      { at: Date.UTC(2026, 2, 6, 15), timing: 'timed', currency: 'USD', impact: 'high', title: CLAIMS.name },
    ])
  })

  test('covers nothing while it times out, and leaves the past until no position is open', async () => {
    const app = await capturedJournal('mt5', at('10:00:00', open(1.08)))
    await app.show(at('10:10:00', open(1.08), { releases }), { calendarTimesOut: 1 })
    expect(await spansOf(app)).toEqual([])
    await app.show(at('10:20:00', open(1.08), { releases }))
    await pass(app, 3)
    expect(await spansOf(app)).toHaveLength(2)
  })
})
