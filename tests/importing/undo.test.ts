import { expect, test } from 'vitest'
import { asAt, exit, history, position, randomHistory } from '../support/history.ts'
import { testJournal } from '../support/journal.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { mt5Html } from '../support/mt5Report.ts'

const later = (ticket) =>
  position(ticket, { openTime: '2026.03.09 10:00:00', exits: [exit({ time: '2026.03.09 12:00:00' })] })
const whole = history({ positions: [position(10), later(20), later(30)] })
const undoLatest = async ({ call }) => call('imports.undo', (await call('imports.history', {}))[0])

test('undoing an import removes what it added, and keeps earlier trades and any with notes', async () => {
  const journal = testJournal()
  const { importFile, trades, call } = journal
  await importFile(mt5Html(asAt(whole, '2026.03.05 00:00:00')))
  await importFile(mt5Html(whole))
  await importFile(mt5Html(whole))
  await call('trades.update', { ...(await trades())[2], notes: { emotion: 'Calm' } })

  expect(await undoLatest(journal)).toEqual({ removed: 1, kept: 1 })
  expect((await trades()).map((trade) => trade.facts.ticket)).toEqual(['10', '30'])
  expect(await call('imports.history', {})).toMatchObject([
    { state: 'undone', imported: 2 },
    { state: 'finished', imported: 1, newCashEntries: 1 },
  ])
  expect(await importFile(mt5Html(whole))).toMatchObject({
    imported: 1,
    reconciliation: { verdict: 'matches' },
  })
})

test("an account that the import made goes with it, and a file's own notes do not hold a trade back", async () => {
  const journal = testJournal()
  const file = 'Date,Symbol,Profit,Notes\n2026-03-02,EURUSD,10,From the file\n'
  await journal.importFile(file)
  expect(await undoLatest(journal)).toEqual({ removed: 1, kept: 0 })
  expect(await journal.call('accounts.list', {})).toEqual([])
  await journal.importFile(file)
  expect(await journal.trades()).toMatchObject([
    { accountName: 'Table USD', notes: { rationale: 'From the file' } },
  ])
})

test('an import that was stopped halfway can be undone', async () => {
  const journal = testJournal()
  const job = await journal.send(mt4Html(randomHistory(1, 5000)))
  journal.core.subscribe((event) => event.stage === 'saving' && void journal.call('imports.cancel', { job }))
  await expect(journal.call('imports.commit', { job })).rejects.toThrow('cancelled')
  expect(await journal.call('imports.history', {})).toMatchObject([{ state: 'interrupted' }])
  expect((await undoLatest(journal)).removed).toBeGreaterThan(0)
  expect(await journal.figures()).toMatchObject({ trades: 0 })
})
