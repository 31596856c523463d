import { expect, test } from 'vitest'
import { copyingJournal } from '../../support/ideas.ts'
import { closing } from '../../support/journal.ts'

test('positions that overlap in an account are one idea, also through a third', async () => {
  const { own, hold, ideaOf } = await copyingJournal()
  const chain = [
    await hold(own, '10:00', '12:00'),
    await hold(own, '11:00', '14:00'),
    await hold(own, '13:00', '15:00'),
  ]
  const apart = [
    await hold(own, '15:00', '16:00'),
    await hold(own, '11:00', '12:00', { side: 'SHORT' }),
    await hold(own, '11:00', '12:00', { symbol: 'GBPUSD' }),
  ]
  expect(await ideaOf(chain[2])).toEqual(chain)
  for (const id of apart) expect(await ideaOf(id)).toEqual([id])
})

test('a copy opens within a minute in another account, under any spelling of the symbol', async () => {
  const { call, own, prop, euro, hold, ideaOf } = await copyingJournal()
  const { id: backtest } = await call('accounts.create', { name: 'Test', currency: 'USD', kind: 'backtest' })
  const gold = { symbol: 'XAUUSD', openPrice: '2400' }
  const first = await hold(own, '10:00', '10:00:20', gold)
  await hold(backtest, '10:00:10', '11:00', gold)
  const copy = await hold(prop, '10:01', '11:00', { ...gold, symbol: 'GOLD.r' })
  await hold(euro, '10:02:01', '11:00', gold)
  expect(await ideaOf(first)).toEqual([first, copy])
})

test("a scalper's copied trades stay apart, although each follows the last within a minute", async () => {
  const { own, prop, hold, ideaOf } = await copyingJournal()
  const rounds = [
    [await hold(own, '10:00:00', '10:00:10'), await hold(prop, '10:00:01', '10:00:11')],
    [await hold(prop, '10:00:30', '10:00:40'), await hold(own, '10:00:31', '10:00:41')],
    [await hold(own, '10:01:00', '10:01:10'), await hold(prop, '10:01:01', '10:01:11')],
  ]
  for (const round of rounds) expect(await ideaOf(round[0])).toEqual(round)
})

test('a copied grid that is never flat is cut seven days after each idea began', async () => {
  const { call, own, prop, hold, ideaOf } = await copyingJournal()
  const grid = []
  for (let day = 1; day <= 20; day++)
    grid.push(
      await hold(own, `${day} 10:00`, `${day + 3} 10:00`),
      await hold(prop, `${day} 10:00:05`, `${day + 3} 10:00`),
    )
  expect(await ideaOf(grid[0])).toEqual(grid.slice(0, 16))
  expect(await ideaOf(grid[16])).toEqual(grid.slice(16, 32))
  expect((await call('statistics.summary', { count: 'ideas' })).trades).toBe(3)
})

test('a basket that is closed in one go stays whole for longer, but not for ever', async () => {
  const { own, hold, ideaOf } = await copyingJournal()
  const basket = []
  for (const day of ['03-01', '03-05', '03-12', '03-22', '03-30', '04-06'])
    basket.push(
      await hold(own, '10:00', null, {
        openTime: `2025-${day}T10:00:00Z`,
        closings: [closing({ net: '-5' })],
      }),
    )
  expect(await ideaOf(basket[0])).toEqual(basket.slice(0, 5))
})

test('trades of a sheet with dates alone are never taken for copies', async () => {
  const { call, importFile } = await copyingJournal()
  const sheet = (profit) => `Date,Symbol,Type,Lots,Profit\n2026-03-02,EURUSD,buy,1,${profit}`
  await importFile(sheet(10), { account: 'Own' })
  await importFile(sheet(25), { account: 'Prop' })
  expect((await call('statistics.summary', { count: 'ideas' })).trades).toBe(2)
})

test('a position in Trash holds no idea together', async () => {
  const { own, hold, ideaOf, discard } = await copyingJournal()
  const [first, bridge] = [await hold(own, '10:00', '12:00'), await hold(own, '11:00', '14:00')]
  await hold(own, '13:00', '15:00')
  await discard(bridge)
  expect(await ideaOf(first)).toEqual([first])
})

test('a split holds when a later trade overlaps both sides, and Undo takes it back', async () => {
  const { call, own, prop, hold, ideaOf } = await copyingJournal()
  const [a, b, c] = [
    await hold(own, '10:00', '15:00'),
    await hold(own, '11:00', '15:00'),
    await hold(own, '12:00', '15:00'),
  ]
  const split = await call('ideas.split', { ids: [b] })
  const [copyOfB, later] = [await hold(prop, '11:00:02', '15:00'), await hold(own, '13:00', '15:00')]
  expect(await ideaOf(a)).toEqual([a, c, later])
  expect(await ideaOf(b)).toEqual([b, copyOfB])

  await call('trades.undo', split)
  expect(await ideaOf(a)).toEqual([a, b, copyOfB, c, later])
  await expect(call('ideas.split', { ids: await ideaOf(a) })).rejects.toMatchObject({ code: 'invalid-input' })
})

test('a join takes both ideas whole, at any distance, in one instrument and direction', async () => {
  const { call, own, prop, hold, ideaOf } = await copyingJournal()
  const [a, b] = [await hold(own, '10:00', '12:00'), await hold(own, '11:00', '12:00')]
  const [late, short] = [
    await hold(own, '20 10:00', '20 12:00'),
    await hold(own, '10:00', '12:00', { side: 'SHORT' }),
  ]
  expect((await call('ideas.nearby', { id: a })).map(({ positions }) => positions[0].id)).toEqual([late])
  await expect(call('ideas.join', { ids: [a, short] })).rejects.toMatchObject({ code: 'invalid-input' })

  const join = await call('ideas.join', { ids: [b, late] })
  const copy = await hold(prop, '20 10:00:03', '20 12:00')
  expect(await ideaOf(a)).toEqual([a, b, late, copy])
  await call('trades.undo', join)
  expect(await ideaOf(a)).toEqual([a, b])
})
