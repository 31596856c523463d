import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { createClient } from '../../../src-shared/platform/api/client.ts'
import { inExitGroup } from '../../../src-shared/analysis/exits/groups.ts'
import { AROUND_BOUGHT, BOUGHT, mt4Bars } from '../../support/bars.ts'
import { asAt, exit, history, position } from '../../support/history.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { ACCOUNT, journalOf, withBars } from './withBars.ts'
import { filterOf } from '../../support/filters.ts'

const ID = `${ACCOUNT}/10`
const at = (minute) => Date.UTC(2026, 2, 2, 8, minute)

test('a trade is measured on its whole bars, against the first stop and target of its entry order', async () => {
  const { keep, exits } = await journalOf()
  expect(await exits()).toMatchObject({ problem: 'no-bars' })
  await keep(AROUND_BOUGHT)

  const { measured, target } = await exits()
  expect(measured).toEqual({
    figures: {
      mae: { money: -80, r: -0.4 },
      mfe: { money: 220, r: 1.1 },
      efficiency: 0.6,
      potential: { money: 213, r: 1.065 },
      givenBack: { money: 120, r: 0.6 },
      alone: { money: 393, r: 1.965 },
      managed: { money: -300, r: -1.5 },
      verdict: -1,
    },
    worst: { at: at(1), price: 1.0842 },
    best: { at: at(2), price: 1.0872 },
    alone: { by: 'target', at: at(5), price: 1.089 },
    bidOnly: false,
  })
  expect(target).toEqual({ price: '1.089', isLast: false })
})

test('bars that come again write nothing, and later ones settle what was undecided', async () => {
  const { keep, rows, folder, summary } = await journalOf()
  const stored = () => [
    readFileSync(join(folder, 'journal.bars')).toString('base64'),
    rows('select * from records'),
  ]
  await keep(AROUND_BOUGHT.slice(0, 5))
  const before = stored()
  await keep(AROUND_BOUGHT.slice(2, 5))
  expect(stored()).toEqual(before)
  expect(await summary()).toMatchObject({ mfe: { mean: 220 }, alone: { trades: 0 }, undecided: 1 })

  await keep(AROUND_BOUGHT.slice(4))
  expect(rows('select mfe, alone from trade_exits')).toEqual([{ mfe: 220, alone: 393 }])
})

test('a trade that closes after its bars came is measured with no screen open', async () => {
  const { core, importFile, importBars, exits, rows } = await journalOf([{ ...BOUGHT, exits: [] }])
  core.startBackgroundWork()
  await importBars(mt4Bars(AROUND_BOUGHT))
  expect(await exits()).toMatchObject({ problem: 'open' })
  await importFile(mt5Html(history({ positions: [BOUGHT] })))
  await vi.waitFor(() => expect(rows('select mae from trade_exits')).toEqual([{ mae: -80 }]), 10_000)
})

test('an MT4 position is measured once its last part closes, with the only target that MT4 keeps', async () => {
  const { importFile, importBars, exits, note, summary } = withBars(testJournal(), 'mt4:5550001')
  const parts = [
    exit({ time: '2026.03.02 10:03:05', lots: 0.5, price: 1.087, profit: 100 }),
    exit({ time: '2026.03.02 10:04:20', lots: 0.5, price: 1.086, profit: 50 }),
  ]
  const whole = history({ positions: [{ ...BOUGHT, exits: parts }] })
  await importFile(mt4Html(asAt(whole, '2026.03.02 10:04:00')))
  await importBars(mt4Bars(AROUND_BOUGHT))
  expect((await summary()).counts.measured).toEqual([0, 0])
  await importFile(mt4Html(whole))
  expect((await summary()).mfe).toEqual({ trades: 1, mean: 220 })
  expect((await exits()).measured.alone).toBe('no-bracket')

  await note('mt4:5550001/10', { initialStop: '1.083' })
  expect(await summary()).toMatchObject({ alone: { trades: 1, would: 250, did: 150 }, lastTarget: 1 })
})

test('an edited stop changes R at once, and is followed again where there are bars', async () => {
  const { keep, exits, note, call, summary } = await journalOf()
  await keep(AROUND_BOUGHT)
  await note(ID, { initialStop: '1.0845' })
  expect((await summary({ unit: 'r' })).alone).toEqual({ trades: 1, would: -1.14, did: 1.86 })

  await call('prices.remove', { account: ACCOUNT, symbol: 'EURUSD' })
  await note(ID, { initialStop: '1.081' })
  expect(await exits()).toMatchObject({
    measured: { alone: 'bars-end', figures: { mae: { r: -0.2 } } },
  })
})

test('figures go when a corrected clock or an edit moves the trade off its bars', async () => {
  const journal = await manualJournal()
  const { record, call, account, typed, keep, exits, summary } = withBars(journal, journal.account)
  const trade = (time) => ({
    openTime: '2026-03-02T08:00:00Z',
    closings: [{ time, lots: '1', price: '1.086' }],
  })
  const { id, seen } = await record(trade('2026-03-02T08:04:00Z'))
  await keep(AROUND_BOUGHT)
  const counts = async () => (await summary()).counts.measured
  expect(await counts()).toEqual([0, 1])

  await call('accounts.update', { id: account, clock: { zone: 'UTC', shiftHours: 0 } })
  expect([await counts(), (await exits(id)).problem]).toEqual([[1, 0], 'no-bars'])
  await call('accounts.update', { id: account, clock: { zone: 'UTC', shiftHours: 2 } })
  expect(await counts()).toEqual([0, 1])
  await call('trades.update', { id, seen, trade: typed(trade('2026-03-02T09:00:00Z')) })
  expect([await counts(), (await exits(id)).problem]).toEqual([[1, 0], 'incomplete'])
})

test('measuring leaves a trade in Trash, and its figures are erased with it', async () => {
  const { keep, call, trades, rows } = await journalOf()
  await call('trades.delete', await call('trades.get', { id: ID }))
  await keep(AROUND_BOUGHT)
  const stored = () => rows("select fields from records where kind = 'trade'")[0].fields
  expect([await trades(), stored()]).toEqual([[], expect.stringContaining('1.0872')])
  await call('trades.emptyTrash', {})
  expect(stored()).not.toContain('1.0872')
  expect(rows('select * from trade_exits')).toEqual([])
})

test('across trades each figure counts its own, currencies stay apart, and a mark lists its trades', async () => {
  const loser = position(20, {
    openTime: '2026.03.02 10:02:50',
    openPrice: 1.087,
    exits: [exit({ time: '2026.03.02 10:04:30', price: 1.085, profit: -200 })],
  })
  const journal = await journalOf([BOUGHT, loser, position(30, { symbol: 'GBPUSD' })])
  const { keep, summary, trades, importFile } = journal
  await importFile(mt5Html(history({ login: '7', currency: 'EUR', positions: [BOUGHT] })))
  await keep(AROUND_BOUGHT)
  await withBars(journal, 'mt5:7').keep(AROUND_BOUGHT)

  // The loser stood at +$10 and ended at its worst.
  expect(await summary()).toMatchObject({
    unit: 'USD',
    mae: { trades: 2, mean: -140 },
    mfe: { trades: 2, mean: 115 },
    efficiency: { trades: 2, mean: 0.3 },
    potential: { trades: 2, would: 223, did: -107 },
    alone: { trades: 1, would: 393, did: 93 },
    counts: {
      measured: [1, 2],
      efficiency: [1, 0, 0, 0, 0, 0, 1, 0, 0, 0],
      winnersMae: [0, 0, 1, 0, 0, 0],
      losersMfe: [0, 0, 0, 0, 0, 0],
      ending: [0, 1, 0],
      managed: [1, 0, 0],
    },
  })
  expect(await summary({ unit: 'r' })).toMatchObject({
    mae: { trades: 2, mean: -0.4 },
    counts: { measured: [1, 3] },
  })
  expect((await summary({ filter: filterOf({ result: 'LOSS' }) })).mae).toEqual({ trades: 1, mean: -200 })
  const behind = async (exits) =>
    (await trades([...filterOf({ currency: 'USD' }), ...inExitGroup(exits)])).map(({ facts }) => facts.ticket)
  expect(await behind({ by: 'efficiency', place: 0 })).toEqual(['20'])
  expect(await behind({ by: 'winnersMae', place: 2 })).toEqual(['10'])
  expect(await behind({ by: 'measured', place: 0 })).toEqual(['30'])
})

test('a damaged file of bars is cleared, and is not taken for a damaged journal', async () => {
  const { keep, exits, folder } = await journalOf()
  await keep(AROUND_BOUGHT)
  writeFileSync(join(folder, 'journal.bars'), 'x'.repeat(5000))
  await expect(exits()).rejects.toMatchObject({ code: 'storage', message: expect.stringContaining('bars') })
  expect(await exits()).toMatchObject({ measured: { figures: { efficiency: 0.6 } } })
})

test('every closed trade of the sample is measured', async () => {
  const { counts, alone } = await createClient(testJournal().core, 'sample')('exits.analyse', {})
  expect(counts.measured[0]).toBe(0)
  expect(alone.trades).toBeGreaterThan(100)
})
