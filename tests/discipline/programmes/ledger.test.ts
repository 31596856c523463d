import { expect, test } from 'vitest'
import { shareOf } from '../../../src-shared/discipline/programmes/ledger.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { history } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { boughtProgramme, FEE, TWO_STEP } from '../../support/programmes.ts'
import { restorableServer } from '../../support/restorableServer.ts'

const PAYOUT = { ...FEE, kind: 'payout', day: '2026-03-20', amount: '1600', gross: '2000', split: '80' }
const DEPOSIT = {
  ticket: 1,
  time: '2026.03.01 09:00:00',
  type: 'balance',
  amount: 100_000,
  comment: 'Deposit',
}
const TAKEN = { ticket: 2, time: '2026.03.20 12:00:00', type: 'balance', amount: -2000, comment: 'adj' }
const report = (...cash) => mt5Html(history({ savedAt: '2026.03.31 20:00:00', positions: [], cash }))

async function funded() {
  const journal = testJournal()
  const bought = await boughtProgramme(journal)
  const account = await bought.link(2, (await journal.importFile(report(DEPOSIT))).account.id)
  return { ...journal, ...bought, account, offers: () => journal.call('ledger.offers', {}) }
}

test('totals are exact, by firm and by month, and currencies are never added', async () => {
  const { call } = testJournal()
  for (const changes of [
    { amount: '540.1', currency: 'EUR' },
    { kind: 'reset', amount: '0.2', currency: 'EUR', firm: 'ftmo' },
    { kind: 'refund', amount: '540.1', currency: 'EUR', day: '2026-03-20' },
    { ...PAYOUT },
    { amount: '299.99', firm: 'Acme' },
  ])
    await call('ledger.save', { entry: { ...FEE, ...changes } })
  const euros = { currency: 'EUR', spent: '540.3', received: '540.1', net: '-0.2' }
  expect(await call('ledger.list', {})).toMatchObject({
    all: { money: [euros, { currency: 'USD', spent: '299.99', received: '1600', net: '1300.01' }] },
    byFirm: [{ name: 'Acme', money: [{ net: '-299.99' }] }, { money: [euros, { net: '1600' }] }],
    byMonth: [
      { name: '2026-03', money: [{ net: '540.1' }, { net: '1600' }] },
      { name: '2026-02', money: [{ net: '-540.3' }, { net: '-299.99' }] },
    ],
  })
  await expect(call('ledger.save', { entry: { ...FEE, amount: '1.005' } })).rejects.toThrow('more decimals')
  expect([shareOf('1234.57', '85', 'USD'), shareOf('1001', '80', 'JPY')]).toEqual(['1049.38', '801'])
})

test('a fee that was typed as a cash entry moves to the ledger, and progress is what was traded', async () => {
  const journal = testJournal()
  const { call } = journal
  const { link, close, status } = await boughtProgramme(journal)
  const account = await link(0)
  await close(account, { 2: 772.8 })
  await call('accounts.addCash', { account, time: '2026-02-27T10:00:00Z', amount: '-1080' })
  const progress = async () => (await status(account)).target.profit
  expect(await progress()).toBe('-307.2')

  const [offer] = await call('ledger.offers', {})
  expect(offer).toMatchObject({ kind: 'fee', amount: '1080', day: '2026-02-27' })
  const move = await call('ledger.save', { entry: FEE, cash: offer.cash })
  expect([await progress(), await call('ledger.offers', {})]).toEqual(['772.8', []])
  expect((await call('ledger.list', {})).all.money).toMatchObject([{ spent: '1080' }])
  await call('trades.undo', move)
  expect([await progress(), (await call('ledger.list', {})).entries]).toEqual(['-307.2', []])
})

test('a reset that was typed as a cash entry leaves the balance too', async () => {
  const { call, account, offers } = await funded()
  await call('accounts.addCash', { account, time: '2026-03-02T10:00:00Z', amount: '-80', comment: 'Reset' })
  const balance = async () => (await call('accounts.figures', {})).find(({ id }) => id === account).balance
  expect(await balance()).toBe('99920')
  const [{ cash }] = await offers()
  await call('ledger.save', { entry: { ...FEE, kind: 'reset', amount: '80' }, cash })
  expect(await balance()).toBe('100000')
})

test('a withdrawal is offered as a payout once, and is then no loss', async () => {
  const { call, id, account, importFile, offers, status } = await funded()
  await importFile(report(DEPOSIT, TAKEN))
  const [{ cash, ...offer }] = await offers()
  expect(offer).toMatchObject({ account, kind: 'payout', amount: '2000', day: '2026-03-20' })
  await expect(call('ledger.save', { entry: FEE, cash })).rejects.toThrow('that you typed')
  await call('ledger.save', { entry: { ...PAYOUT, programme: id }, cash })
  await call('ledger.save', { entry: { ...PAYOUT, programme: id }, cash })
  expect((await call('accounts.cashEntries', { id: account }))[0].kind).toBe('transfer')
  expect((await status(account)).funds.balance).toBe('98000')

  await importFile(report(DEPOSIT, TAKEN, { ...TAKEN, ticket: 3, time: '2026.03.21 12:00:00' }))
  const { entries } = await call('ledger.list', {})
  expect([entries, await offers()]).toMatchObject([[PAYOUT], [{ day: '2026-03-21' }]])
  await call('ledger.remove', entries[0])
  await call('ledger.decline', (await offers())[0])
  expect(await offers()).toEqual([])
})

test("a typed withdrawal that gives way to the broker's is not offered again", async () => {
  const { call, account, importFile, offers } = await funded()
  await call('accounts.addCash', { account, time: '2026-03-19T10:00:00Z', amount: '-2000' })
  await call('ledger.save', { entry: PAYOUT, cash: (await offers())[0].cash })
  await importFile(report(DEPOSIT, TAKEN))
  expect(await offers()).toEqual([])
})

test.each([PAYOUT, { ...PAYOUT, gross: undefined, split: undefined, day: '2026-03-24' }])(
  'nor is one whose payout was typed in the ledger',
  async (entry) => {
    const { call, importFile, offers } = await funded()
    await call('ledger.save', { entry })
    await importFile(report(DEPOSIT, TAKEN))
    expect(await offers()).toEqual([])
  },
)

test('a payout from an account kept by hand takes its withdrawal from the room, once', async () => {
  const journal = testJournal()
  const { call } = journal
  const { link, close, status } = await boughtProgramme(journal)
  const account = await link(2)
  await close(account, { 4: 2500 })
  const room = async () => (await status(account)).maxLoss.room
  const payout = await call('ledger.save', { entry: PAYOUT, withdrawFrom: account })
  expect([await room(), await call('ledger.offers', {})]).toEqual(['10500', []])
  await call('trades.undo', payout)
  expect(await room()).toBe('12500')

  await call('accounts.addCash', { account, time: '2026-03-18T10:00:00Z', amount: '-2000' })
  await call('ledger.save', { entry: PAYOUT, withdrawFrom: account })
  expect([await room(), await call('ledger.offers', {})]).toEqual(['10500', []])
})

test('the next payout is counted from the first funded trade, and then from the last payout', async () => {
  const journal = testJournal()
  const { id, link, close, programme } = await boughtProgramme(journal)
  const account = await link(2)
  expect((await programme()).nextPayout).toBeUndefined()
  await close(account, { 4: 1500, 9: 500 })
  expect((await programme()).nextPayout).toBe('2026-03-18')
  await journal.call('ledger.save', { entry: { ...PAYOUT, programme: id } })
  expect((await programme()).nextPayout).toBe('2026-04-03')
})

test('programmes, the ledger and presets travel in the JSON export, and outlast Purge All', async () => {
  const journal = testJournal()
  const { link, end } = await boughtProgramme(journal, TWO_STEP, FEE)
  await end(await link(0), 'failed')
  await journal.call('presets.save', { name: 'Mine', rules: TWO_STEP.phases[0] })
  const held = ({ call }) =>
    Promise.all(['programmes', 'ledger', 'presets'].map((one) => call(`${one}.list`, {})))
  const before = await held(journal)
  const other = testJournal()
  await other.importFile((await journal.call('exports.create', { format: 'json' })).bytes)
  await journal.call('trades.purge', {})
  expect([await held(other), await held(journal)]).toEqual([before, before])
})

test('two computers that record the same payout count it once, and share presets and programmes', async () => {
  const both = await devicesOfAda(await restorableServer('sqlite'), 2)
  const [desk, laptop] = both
  const { link, programme } = await boughtProgramme(desk)
  await link(2, (await desk.importFile(report(DEPOSIT, TAKEN))).account.id)
  await desk.call('presets.save', { name: 'Mine', rules: TWO_STEP.phases[0] })
  await syncAll(both)
  for (const { call } of both)
    await call('ledger.save', { entry: PAYOUT, cash: (await call('ledger.offers', {}))[0].cash })
  await syncAll(both)
  expect((await laptop.call('ledger.list', {})).all.money).toMatchObject([{ received: '1600' }])
  expect(await laptop.call('programmes.list', {})).toEqual([await programme()])
  expect(await laptop.call('presets.list', {})).toMatchObject([{ name: 'Mine' }])
})
