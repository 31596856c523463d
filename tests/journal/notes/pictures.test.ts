import { hash as digest } from 'node:crypto'
import { expect, test } from 'vitest'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { manualJournal } from '../../support/journal.ts'
import { mentoring, tradeRecord, upload } from '../../support/mentoring.ts'
import { storedText, testServer } from '../../support/server.ts'

const png = (fill) => new Uint8Array(Buffer.alloc(100, fill).fill('\x89PNG\r\n\x1a\n', 0, 8, 'latin1'))
const add = async ({ call }, trade, fill) =>
  (await call('screenshots.add', { trade, name: 'chart.png', bytes: png(fill) })).hash
const gallery = ({ call }, input = {}) => call('screenshots.gallery', input)
const ARROW = 'arrow red 0.1 0.2 0.5 0.25'
const DRAWN = { kind: 'arrow', colour: 'red', from: { x: 0.1, y: 0.2 }, to: { x: 0.5, y: 0.25 } }

test("two computers' captions and shapes add up, leave the file alone, and are erased with the trade", async () => {
  const server = await testServer('sqlite')
  const devices = await devicesOfAda(server, 2)
  const [home, work] = devices
  const id = await home.record('Retest')
  const hash = await add(home, id, 1)
  await syncAll(devices)
  await home.note(id, {
    [`caption:${hash}`]: 'Sweep',
    [`shape:${hash}:a`]: ARROW,
    [`stage:${hash}`]: 'before',
  })
  await work.note(id, { [`caption:${hash}`]: 'Late', [`shape:${hash}:b`]: 'box blue 0 0 1 1' })
  await syncAll(devices)
  for (const one of devices) {
    const { caption, stage, shapes } = (await gallery(one)).trades[0].pictures[hash]
    expect([caption.split(' / ').toSorted(), stage, shapes.length]).toEqual([['Late', 'Sweep'], 'before', 2])
    expect(shapes).toContainEqual({ ...DRAWN, id: 'a' })
    expect((await one.call('screenshots.read', { hash })).bytes).toEqual(png(1))
  }
  for (const wrong of [{ [`shape:${hash}:c`]: 'box blue 0 0 1 2' }, { [`stage:${hash}`]: 'during' }])
    await expect(home.note(id, wrong)).rejects.toMatchObject({ code: 'invalid-input' })

  await home.discard(id)
  await home.call('trades.emptyTrash', {})
  await work.note(id, { [`caption:${hash}`]: 'Written meanwhile' })
  await syncAll(devices)
  expect(await home.call('notes.recovered', {})).toMatchObject([{ texts: ['Written meanwhile'] }])
  await server.close()
  expect(await storedText(server.env)).not.toMatch(/Sweep|arrow red/)
})

test('the gallery pages through the filter, newest first, with each idea once and its Before and After first', async () => {
  const journal = await manualJournal()
  const open = async (day, facts = {}) =>
    (await journal.record({ openTime: `${2000 + day}-03-02T10:00:00Z`, ...facts })).id
  const ids = []
  for (let day = 1; day <= 13; day++) {
    ids.push(await open(day, { symbol: day === 2 ? 'GBPUSD' : 'EURUSD' }))
    await add(journal, ids.at(-1), day)
  }
  await open(14)
  const added = await open(13, { openTime: '2013-03-02T10:00:05Z' })
  const [after, before] = [await add(journal, added, 20), await add(journal, added, 21)]
  await journal.note(added, { [`stage:${after}`]: 'after', [`stage:${before}`]: 'before' })

  const first = await gallery(journal)
  expect([first.total, first.trades.map(({ trade }) => trade.id)]).toEqual([13, ids.slice(1).toReversed()])
  expect(Object.keys(first.trades[0].pictures)).toEqual([before, after, digest('sha256', png(13))])
  expect(await gallery(journal, { page: 9 })).toMatchObject({ page: 2, trades: [{ trade: { id: ids[0] } }] })
  const pound = { filter: where({ symbol: 'GBPUSD' }) }
  expect(await gallery(journal, pound)).toMatchObject({ total: 1, trades: [{ trade: { id: ids[1] } }] })
  await journal.call('screenshots.remove', { trade: ids[1], hash: digest('sha256', png(2)) })
  expect((await gallery(journal, pound)).total).toBe(0)
})

test("a setup's example syncs, outlives the trade that it came from, and is erased once it is removed", async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [home, work] = devices
  const id = await home.record('Retest')
  const hash = await add(home, id, 1)
  const { id: setup } = await home.call('playbook.save', { name: 'Sweep', rules: [] })
  const notes = { caption: 'Textbook', shapes: [{ ...DRAWN, id: 'a' }] }
  await home.call('screenshots.addExample', { setup, bytes: png(1), notes })
  await home.discard(id)
  await home.call('trades.emptyTrash', {})
  await syncAll(devices)
  expect(await work.call('screenshots.examples', {})).toEqual({ [setup]: { [hash]: notes } })
  expect((await work.call('screenshots.read', { hash })).bytes).toEqual(png(1))

  await home.call('trades.undo', await home.call('screenshots.removeExample', { setup, hash }))
  expect(await home.call('screenshots.examples', {})).toEqual({ [setup]: { [hash]: notes } })
  await home.call('screenshots.removeExample', { setup, hash })
  await home.call('trades.emptyTrash', {})
  await expect(home.call('screenshots.read', { hash })).rejects.toMatchObject({ code: 'not-found' })
})

test('a mentor gets the caption and shapes of a shown picture, and none of a removed or blind one', async () => {
  const { ada, read, asMentee, readEverything, heard } = await mentoring('sqlite', [])
  const [shown, removed, blind] = [await upload(ada, 1), await upload(ada, 2), await upload(ada, 3)]
  const secret = { [`caption:${blind.hash}`]: 'SECRET won', [`shape:${blind.hash}:SECRET`]: ARROW }
  const gold = tradeRecord(2, { symbol: 'XAUUSD' }, { ...blind.note, ...secret })
  const notes = {
    [`caption:${shown.hash}`]: 'Sweep',
    [`shape:${shown.hash}:a`]: ARROW,
    [`caption:${removed.hash}`]: 'SECRET',
  }
  await ada.push(tradeRecord(1, {}, { ...shown.note, ...blind.note, ...secret, ...notes }), gold)
  await asMentee('POST /reviews', { trade: gold.id, plan: 'Buy', screenshots: [blind.hash] })
  const [{ id }] = (await read('/journal')).trades
  const { pictures } = await read(`/trade?trade=${id}`)
  expect(pictures).toEqual({ [shown.hash]: { caption: 'Sweep', shapes: [{ ...DRAWN, id: 'a' }] } })
  await readEverything()
  expect(heard()).toContain(blind.hash)
  expect(heard()).not.toContain('SECRET')
})
