import { expect, test } from 'vitest'
import { likelyOutcome, nextPhase } from '../../../src-shared/discipline/programmes/programme.ts'
import { testJournal } from '../../support/journal.ts'
import { percent, rulesOf } from '../../support/limits.ts'
import { boughtProgramme, FEE, TWO_STEP } from '../../support/programmes.ts'
import { typedTrade } from '../../support/typedTrade.ts'

async function bought(...given) {
  const journal = testJournal()
  return { ...journal, ...(await boughtProgramme(journal, ...given)) }
}

test('a phase looks passed only with its target and days, and the next login takes the next rules', async () => {
  const { call, programme, link, end, status, close } = await bought()
  const first = await link(0)
  await call('limits.save', { account: first, rules: { ...(await status(first)).rules, tradesPerDay: 3 } })
  await close(first, { 2: 6000, 3: 4000, 4: 10 })
  expect(likelyOutcome(await status(first))).toBeUndefined()
  await close(first, { 5: -10 })
  expect(likelyOutcome(await status(first))).toBe('passed')
  expect(nextPhase(await programme())).toBeUndefined()
  await expect(link(1)).rejects.toThrow('Say first how "FTMO 100K, phase 1" ended.')

  await call('trades.undo', await end(first, 'passed'))
  expect((await status(first)).halt).toBeUndefined()
  await end(first, 'passed')
  expect((await status(first)).halt).toEqual({ cause: 'passed', day: '2026-03-05', isFinal: true })
  expect(nextPhase(await programme())).toBe(1)

  const second = await link(1)
  expect(await status(second)).toMatchObject({ target: { goal: '5000' }, rules: { tradesPerDay: 3 } })
  await end(second, 'passed')
  const funded = await link(2)
  expect(await status(funded)).toMatchObject({ target: undefined, dailyLoss: { room: '5000' } })
  expect((await call('accounts.list', {})).map(({ name, kind }) => [name, kind])).toEqual([
    ['FTMO 100K, funded', 'funded'],
    ['FTMO 100K, phase 1', 'evaluation'],
    ['FTMO 100K, phase 2', 'evaluation'],
  ])
  await expect(end(funded, 'passed')).rejects.toThrow('no target')
})

test("an FTMO export is prop money under any name, and starts at its programme's size", async () => {
  const { call, importFile, id } = await bought()
  const file = [
    'Ticket,Open,Type,Volume,Symbol,Price,Close,Price,Commissions,Profit,Trade duration in seconds',
    '71,2026-03-02 10:00:00,buy,1,EURUSD,1.085,2026-03-02 14:00:00,1.09,-3,500,14400',
  ].join('\n')
  const { account } = await importFile(file, { account: 'Copy', currency: 'USD' })
  expect(account.kind).toBe('evaluation')
  const linked = await call('programmes.link', { id, phase: 0, account: account.id })
  expect(await call('accounts.figures', {})).toMatchObject([{ isFunded: true, balance: '100497' }])
  await call('trades.undo', linked)
  expect(await call('accounts.figures', {})).toMatchObject([{ isFunded: false }])
})

test('an open position keeps a phase from looking passed', async () => {
  const { call, link, status, close } = await bought()
  const account = await link(0)
  await close(account, { 2: 6000, 3: 4000, 4: 10, 5: 10 })
  await call('trades.create', { trade: typedTrade(account) })
  expect(likelyOutcome(await status(account))).toBeUndefined()
})

test('a failure in any phase starts over, and the pass rate counts whole evaluations', async () => {
  const { call, programme, link, end, status, close } = await bought()
  await end(await link(0), 'passed')
  const breached = await link(1)
  await close(breached, { 9: -5001, 10: 12_000, 11: 1, 12: 1 })
  expect(likelyOutcome(await status(breached))).toBe('failed')
  await end(breached, 'failed')
  expect(nextPhase(await programme())).toBe(0)
  await end(await link(0), 'passed')
  await end(await link(1), 'passed')
  // The firm saw a floating loss that the journal did not.
  const funded = await link(2)
  await end(funded, 'failed')
  expect((await status(funded)).dailyLoss.room).toBe('0')

  expect(await call('ledger.list', {})).toMatchObject({
    all: { passed: 1, failed: 1 },
    byMonth: [
      { name: '2026-04', passed: 1, failed: 0 },
      { name: '2026-03', passed: 0, failed: 1 },
    ],
  })
  await expect(end(breached, null)).rejects.toThrow('Unlink the later logins first.')
})

test('an account of another currency, size or programme is refused, and a link can be undone', async () => {
  const journal = await bought()
  const { call, id, link, programme, status } = journal
  const made = async (name, currency, startingBalance) =>
    (await call('accounts.create', { name, currency, startingBalance, kind: 'demo' })).id
  await expect(link(0, await made('Euro', 'EUR', '100000'))).rejects.toThrow('is in EUR')
  await expect(link(0, await made('Large', 'USD', '200000'))).rejects.toThrow('began with $200,000.00')

  const account = await made('Right', 'USD', '100000')
  await call('trades.undo', await call('programmes.link', { id, phase: 0, account }))
  expect([(await programme()).logins, await status(account)]).toEqual([[], undefined])
  expect((await call('accounts.list', {})).map(({ kind }) => kind)).toEqual(['demo', 'demo', 'demo'])
  await link(0, account)
  await expect((await boughtProgramme(journal)).link(0, account)).rejects.toThrow('already a login')
})

test('undoing a link takes away the account that it made, unless a trade has come to it', async () => {
  const { call, id } = await bought()
  await call('trades.undo', await call('programmes.link', { id, phase: 0 }))
  expect(await call('accounts.list', {})).toEqual([])

  const linked = await call('programmes.link', { id, phase: 0 })
  const [account] = await call('accounts.list', {})
  await call('trades.create', { trade: typedTrade(account.id) })
  await call('trades.undo', linked)
  expect(await call('accounts.list', {})).toMatchObject([{ name: 'FTMO 100K, phase 1', kind: 'evaluation' }])
})

test('changed rules reach the running login, and a new name leaves its own edits alone', async () => {
  const { call, id, link, status } = await bought()
  const account = await link(0)
  await call('limits.save', { account, rules: { ...(await status(account)).rules, target: percent(9) } })
  await call('programmes.save', { id, terms: { ...TWO_STEP, name: 'Spring' } })
  expect((await status(account)).target.goal).toBe('9000')
  const phases = TWO_STEP.phases.with(0, { ...TWO_STEP.phases[0], target: percent(8) })
  await call('programmes.save', { id, terms: { ...TWO_STEP, phases } })
  expect((await status(account)).target.goal).toBe('8000')
})

test('a deleted programme leaves its account and its fee, and Undo brings it back whole', async () => {
  const { call, id, link, end, programme, status } = await bought(TWO_STEP, FEE)
  const account = await link(0)
  await end(account, 'failed')
  const before = await programme()
  const removal = await call('programmes.remove', { id })
  expect([await programme(), (await status(account)).halt]).toEqual([undefined, undefined])
  expect((await call('ledger.list', {})).entries).toMatchObject([FEE])
  await call('trades.undo', removal)
  expect(await programme()).toEqual(before)
})

test('a preset is saved over its namesake, and removed with Undo', async () => {
  const { call } = testJournal()
  const { initialBalance: _, ...rules } = rulesOf('ftmo-1-step', { flatOnWeekends: true })
  await call('presets.save', { name: 'acme', rules: TWO_STEP.phases[0] })
  const { id } = await call('presets.save', { name: 'Acme', rules })
  const removal = await call('presets.remove', { id })
  expect(await call('presets.list', {})).toEqual([])
  await call('trades.undo', removal)
  expect(await call('presets.list', {})).toEqual([{ id, name: 'Acme', rules }])
})
