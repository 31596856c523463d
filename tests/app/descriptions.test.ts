// Screens refresh by what each call is described as reading, so a false description leaves a stale figure on screen.
import { isDeepStrictEqual } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Records } from '../../src-main/core/platform/storage/records.ts'
import { journalHandlers } from '../../src-main/core/app/handlers.ts'
import { contract } from '../../src-shared/app/contract.ts'
import { hasKind } from '../../src-shared/platform/records/kinds.ts'
import { closing, manualJournal, testJournal } from '../support/journal.ts'
import { rulesOf } from '../support/limits.ts'
import { FEE, TWO_STEP } from '../support/programmes.ts'

const DAY = { kind: 'day', id: '2026-03-02' }
const RULE = { kind: 'stopAfterLosses', count: 1 }
const PNG = new Uint8Array(Buffer.alloc(100).fill('\x89PNG\r\n\x1a\n', 0, 8, 'latin1'))

/** These need a server, or a file that has just been made. */
const NOT_TRIED = /^(mentor|mentoring|exports)\.|^(backups.readFile|imports.previewUndo|screenshots.read)$/
const READS = Object.keys(journalHandlers).filter((name) => !contract[name].writes && !NOT_TRIED.test(name))

const inputsFor = (account, id) => ({
  'accounts.cashEntries': { id: account },
  'accounts.overpriced': { id: account },
  'accounts.reconciliation': { id: account },
  'accounts.shownContracts': { id: account },
  'analytics.whatIf': { rule: RULE },
  'calendar.month': { month: '2026-03' },
  'calendar.trades': { day: DAY.id },
  'chart.candles': { account, symbol: 'EURUSD', timeframe: 'M5', at: 0, before: 1, after: 1 },
  'chart.held': { account, symbol: 'EURUSD', from: Date.UTC(2026, 2), to: Date.UTC(2026, 2) },
  'chart.trade': { id },
  'companion.copies': { accounts: [account], symbol: 'EURUSD', side: 'LONG' },
  'companion.copyInputs': { accounts: [account] },
  'companion.planning': { trade: id },
  'companion.word': { account, asked: { symbol: 'EURUSD', lots: '1' } },
  'exitRules.compare': { rules: [{ target: 1 }] },
  'exitRules.trades': { rule: { target: 1 } },
  'exitRules.walk': { id, rule: { target: 1 } },
  'exits.trade': { id },
  'explore.pivot': { by: ['setup', 'session'], against: [] },
  'ideas.get': { id },
  'ideas.nearby': { id },
  'limits.balances': { account },
  'news.list': { from: Date.UTC(2026, 2), to: Date.UTC(2026, 3) },
  'notes.earlier': { ...DAY, field: 'plan' },
  'notes.get': DAY,
  'notes.search': { text: 'patient' },
  'prices.recognise': { bytes: PNG },
  'programmes.chance': { account },
  'replay.day': { day: DAY.id },
  'replay.quotes': { series: [{ account, symbol: 'EURUSD' }], until: 0 },
  'replay.step': { account, symbol: 'EURUSD', timeframe: 'M5', from: 0 },
  'replay.trade': { id },
  'today.figures': { day: DAY.id },
  'today.lessons': { day: '2026-03-03' },
  'trades.get': { id },
  'trades.neighbours': { id },
  'trades.values': { id, fields: ['percent', 'session'] },
  'twins.candidates': { id },
  'twins.of': { id },
})

/** A journal that holds every call to its description, and asks every read again after each write. */
async function checkedJournal() {
  const journal = await manualJournal()
  const { id } = await journal.record({ closings: [closing({ net: '-100' })] })
  const inputs = inputsFor(journal.account, id)
  const faults = new Set()
  const spies = ['find', 'pages'].map((method) => vi.spyOn(Records.prototype, method))
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))

  async function watch(name, work) {
    const changed = []
    const stop = journal.core.subscribe((event) => event.type === 'changed' && changed.push(...event.kinds))
    const answer = await work()
    stop()
    for (const kind of changed)
      if (!hasKind(contract[name].writes ?? [], kind)) faults.add(`${name} writes ${kind}`)
    return { answer, changed }
  }

  const answers = new Map()
  async function readAll(changed) {
    for (const name of READS) {
      const { reads } = contract[name]
      for (const spy of spies) spy.mockClear()
      const { answer } = await watch(name, () => journal.call(name, inputs[name] ?? {}))
      for (const [kind] of spies.flatMap((spy) => spy.mock.calls))
        if (!hasKind(reads, kind)) faults.add(`${name} reads ${kind}`)
      const hasChanged = answers.has(name) && !isDeepStrictEqual(answers.get(name), answer)
      if (hasChanged && !changed.some((kind) => hasKind(reads, kind))) faults.add(`${name} misses ${changed}`)
      answers.set(name, answer)
    }
  }
  await readAll([])

  async function write(name, input, work = () => journal.call(name, input)) {
    const { answer, changed } = await watch(name, work)
    await readAll(changed)
    return answer
  }
  return { ...journal, id, write, faults }
}

test('calls read and write only the kinds that describe them', async () => {
  const { call, write, note, send, typed, account, id, faults } = await checkedJournal()
  const jot = (subject, values) => write('notes.save', null, () => note(subject, values))

  await write('settings.update', { chosenZone: 'Asia/Tokyo' })
  await write('settings.update', { breakEvenBand: 0.1 })
  await write('trades.assumeLastStops', { trades: [id], assume: true })
  await write('profile.update', { displayName: 'Ada' })
  await write('accounts.update', { id: account, startingBalance: '10000' })
  const other = await write('accounts.create', { name: 'Other', currency: 'USD' })
  await write('accounts.saveGroup', { name: 'Both', accounts: [account, other.id] })
  await write('accounts.setReporting', { currency: 'EUR', rates: { USD: '0.9' } })
  await write('accounts.delete', { id: other.id })
  await write('accounts.restore', { id: other.id })
  await write('accounts.join', { id: other.id, into: account })
  await write('accounts.addCash', { account, time: '2026-03-03T10:00:00Z', amount: '-50' })
  const [cash] = await call('accounts.cashEntries', { id: account })
  await write('accounts.sayMoneyOut', { id: cash.id, was: 'charge' })
  await write('accounts.removeCash', { id: cash.id })
  await write('limits.save', { account, rules: rulesOf('ftmo-2-step-1') })
  await write('presets.remove', await write('presets.save', { name: 'Mine', rules: TWO_STEP.phases[0] }))
  const bought = await write('programmes.save', { terms: { ...TWO_STEP, size: '10000' }, fee: FEE })
  await write('programmes.link', { id: bought.id, phase: 2, account })
  await write('accounts.addCash', { account, time: '2026-03-04T10:00:00Z', amount: '-60' })
  const [offer] = await call('ledger.offers', {})
  await write('ledger.decline', offer)
  await write('ledger.save', { entry: FEE, cash: offer.cash })
  await write('ledger.remove', (await call('ledger.list', {})).entries[0])
  await write('programmes.end', { id: bought.id, login: account, outcome: 'failed' })
  await write('programmes.unlink', { id: bought.id, login: account })
  await write('programmes.remove', bought)

  await jot(DAY, { plan: 'Be patient' })
  await jot(DAY, { plan: 'Wait', review: 'I was patient' })
  await jot({ kind: 'week', id: '2026-03-01' }, { review: 'A patient week' })
  await write('challenge.save', { run: 1, day: 1, response: 'To be patient', mood: 'nervous' })
  const setup = await write('playbook.save', { name: 'Breakout', rules: [{ text: 'Wait for the close' }] })
  await jot(id, { rationale: 'Patient entry', setup: 'Breakout' })
  await write('notes.editMany', { trades: [id], edit: { field: 'tags', action: 'add', value: ['news'] } })
  const { id: field } = await write('ownFields.create', { name: 'Trend', type: 'choice' })
  await write('ownFields.update', { id: field, name: 'Bias' })
  await write('choices.add', { field, name: 'Up' })
  await write('choices.retire', { field, name: 'Up' })
  const { hash } = await write('screenshots.add', { trade: id, name: 'chart', bytes: PNG })
  await write('screenshots.remove', { trade: id, hash })
  await write('screenshots.addExample', { setup: setup.id, bytes: PNG })
  await write('screenshots.removeExample', { setup: setup.id, hash })
  await write('notes.addPicture', { bytes: PNG })
  await jot({ kind: 'page', id: 'ideas' }, { text: 'A patient page' })
  for (const step of ['delete', 'restore', 'delete', 'erase'])
    await write(`notebook.${step}`, { id: 'ideas' })
  await write('analytics.adopt', { rule: RULE })
  await write('analytics.drop', (await call('analytics.commitments', {}))[0])

  const order = { symbol: 'EURUSD', entry: '1.085', stop: '1.08', lots: '1', risk: '500', setup: 'Breakout' }
  const { id: plan } = await write('companion.savePlan', { account, ...order })
  await write('missed.save', { missed: { account, ...order, at: Date.UTC(2026, 2), reason: 'Away' } })
  await write('playbook.save', { ...setup, name: 'Break' })
  const [missed] = await call('missed.list', {})
  for (const step of ['delete', 'restore']) await write(`missed.${step}`, missed)
  await write('playbook.retire', { id: setup.id, retired: true })
  await write('companion.decline', { plan, trade: id })
  await write('companion.attach', { plan, trade: id })
  await write('companion.detach', { trade: id })
  await write('companion.discardPlan', { plan: (await call('companion.plans', {}))[0].id })

  const trade = await write('trades.create', { trade: typed({ closings: [closing({ net: '-20' })] }) })
  await write('trades.update', { id: trade.id, seen: trade.seen, notes: { rationale: 'Late' } })
  await write('trades.undo', await write('trades.delete', await call('trades.get', trade)))
  await write('trades.delete', await call('trades.get', trade))
  await write('limits.stopCounting', { account, trade: trade.id })
  await write('trades.restore', trade)
  await write('twins.match', { id: trade.id, other: id })
  await write('twins.part', { id: trade.id, other: id })
  await write('news.add', {
    event: { at: Date.UTC(2026, 2, 2, 10), currency: 'USD', impact: 'high', title: 'CPI' },
  })
  await write('news.remove', (await call('news.list', inputsFor()['news.list'])).events[0])
  await write('news.importFile', { text: 'Title,Country,Date,Time,Impact\nCPI,USD,03-02-2026,10:00am,High' })
  await write('backups.create', {})
  const job = await send('Date,Pair,Profit USD\n2026-03-04 09:00,EURUSD,100\n')
  await write('imports.preview', { job })
  await write('imports.commit', { job })
  await write('imports.undo', (await call('imports.history', {}))[0])

  expect([...faults]).toEqual([])
})

test("typing a day's plan has no figure worked out again", async () => {
  const { call, core, note } = testJournal()
  const changed = []
  core.subscribe((event) => event.type === 'changed' && changed.push(...event.kinds))
  await note(DAY, { plan: 'Be patient' })
  const stale = Object.entries(await call('calls.reads', {}))
    .filter(([, reads]) => changed.some((kind) => hasKind(reads, kind)))
    .map(([name]) => name)
  expect(stale).toEqual(expect.arrayContaining(['notes.get', 'notes.search', 'calendar.month']))
  expect(stale.filter((name) => /^(statistics|analytics|trades|exits|limits)\./.test(name))).toEqual([])
})

test("the AI mentor's tools cannot make a call that writes", async () => {
  const { call } = testJournal()
  const asking = vi.spyOn(journalHandlers, 'mentor.ask')
  onTestFinished(() => asking.mockRestore())
  asking.mockResolvedValue(null)
  await call('mentor.ask', { turn: 'talk/1', text: 'Hello' })
  const [[, { read }]] = asking.mock.calls
  await expect(read('accounts.create', { name: 'Mine', currency: 'USD' })).rejects.toThrow('not a read')
  expect(await read('accounts.list', {})).toEqual([])
})
