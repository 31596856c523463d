// Each kind of record and field that release 0.2 added.
import { expect } from 'vitest'
import { formatted } from '../../src-shared/platform/markdown/reading.ts'
import { exit, history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { FEE, TWO_STEP } from '../support/programmes.ts'
import { picture } from '../support/serverClient.ts'
import { typedTrade } from '../support/typedTrade.ts'

export const BASKETS = 'mt5:7003'
/** The first two are one idea, and the third was split from them. The last two were joined by hand. */
export const [NOTED, ADDED, SPLIT, ALONE, JOINED] = [31, 32, 33, 41, 42].map(
  (ticket) => `${BASKETS}/${ticket}`,
)
export const LATER_TRADES = { USD: 110 }

export const DAY = { kind: 'day', id: '2026-02-10' }
const [IN_NOTE, CAPTIONED, EXAMPLE, IN_PLAN] = ['note', 'caption', 'example', 'plan'].map((filling) =>
  picture(200, filling),
)
const showing = ({ hash }) => `![](screenshot:${hash})`
export const RICH = formatted('## Range low', '- [x] **Swept** first', showing(IN_NOTE))
export const PLAN = formatted('- [ ] Two trades at most', showing(IN_PLAN))
const DIARY = [
  [DAY, { plan: PLAN }],
  [{ kind: 'month', id: '2026-02' }, { review: 'A quiet month' }],
  [
    { kind: 'page', id: 'reading' },
    { title: 'Reading', text: 'Start with tape reading' },
  ],
  [{ kind: 'template', id: 'review' }, { text: 'What did I skip?' }],
]

const DRAWING = JSON.stringify({ shape: 'text', points: [{ at: 1770717600000, price: 1.27 }], text: 'Sweep' })
const MARKS = {
  'drawing:sweep': DRAWING,
  [`caption:${CAPTIONED.hash}`]: 'The sweep',
  [`stage:${CAPTIONED.hash}`]: 'before',
  [`shape:${CAPTIONED.hash}:low`]: 'arrow red 0.1 0.2 0.5 0.25',
}
const VIEW = { name: 'Longs', filter: [{ field: 'side', op: 'anyOf', value: ['LONG'] }] }
const MISSED = {
  symbol: 'GBPUSD',
  at: Date.UTC(2026, 1, 11),
  entry: '1.27',
  stop: '1.26',
  reason: 'Hesitated',
}
const NEWS = { at: Date.UTC(2026, 1, 10, 13), currency: 'GBP', impact: 'high', title: 'GDP' }
const HOLDING = { flatOnWeekends: true, newsWindow: { before: 2, after: 2 } }
const PHASE = { ...TWO_STEP.phases[0], ...HOLDING }

const pound = (ticket, opened, profit) =>
  position(ticket, {
    symbol: 'GBPUSD',
    openTime: `2026.02.${opened}:00`,
    openPrice: 1.27,
    exits: [exit({ time: `2026.02.${opened.slice(0, 2)} 14:00:00`, price: 1.27 + profit / 1e5, profit })],
  })
const POSITIONS = [
  pound(31, '10 10:00', 100),
  pound(32, '10 10:30', -40),
  pound(33, '10 11:00', 25),
  pound(41, '12 10:00', 10),
  pound(42, '13 10:00', 15),
]

async function writeOnTrades({ call, importFile, note }) {
  // The second statement lists what the first brought.
  for (const positions of [POSITIONS.slice(0, 2), POSITIONS])
    await importFile(mt5Html(history({ login: '7003', positions })))
  await call('ideas.split', { ids: [SPLIT] })
  await call('ideas.join', { ids: [ALONE, JOINED] })

  const { id: bias } = await call('ownFields.create', { name: 'Bias', type: 'choice', choices: ['Up'] })
  await call('notes.addPicture', { bytes: IN_NOTE.bytes })
  await call('screenshots.add', { trade: NOTED, name: 'sweep.png', bytes: CAPTIONED.bytes })
  await note(NOTED, { rationale: RICH, lesson: 'Add later', [bias]: 'Up', 'tag:swep': true, ...MARKS })
  await call('choices.rename', { field: 'tags', from: 'swep', to: 'sweep' })

  // One file is both a trade's screenshot and a setup's example.
  await call('screenshots.add', { trade: SPLIT, name: 'example.png', bytes: EXAMPLE.bytes })
  const setup = await call('playbook.save', { name: 'Sweep', rules: [{ text: 'Wait for the low' }] })
  const notes = { caption: 'Textbook', shapes: [] }
  await call('screenshots.addExample', { setup: setup.id, bytes: EXAMPLE.bytes, notes })
}

export async function writeLaterKinds(journal) {
  const { call, note } = journal
  await writeOnTrades(journal)
  await call('notes.addPicture', { bytes: IN_PLAN.bytes })
  for (const [subject, texts] of DIARY) await note(subject, texts)
  await call('views.create', VIEW)
  await call('missed.save', { missed: { account: BASKETS, ...MISSED } })
  await call('news.add', { event: NEWS })

  await call('presets.save', { name: 'Mine', rules: PHASE })
  const terms = { ...TWO_STEP, size: '10000', phases: [PHASE] }
  const { id } = await call('programmes.save', { terms, fee: FEE })
  await call('programmes.link', { id, phase: 0, account: BASKETS })
  await call('accounts.saveGroup', { name: 'Props', accounts: [BASKETS] })
  await call('accounts.setReporting', { currency: 'EUR', rates: { USD: '0.9' } })

  const given = await call('accounts.create', { name: 'Given up', currency: 'USD', kind: 'demo' })
  await call('trades.create', { trade: typedTrade(given.id, { symbol: 'NZDUSD', openPrice: '0.6' }) })
  await call('accounts.delete', { id: given.id })
}

async function expectPictures({ call }, ...pictures) {
  for (const { hash, bytes } of pictures)
    expect(bytes.equals((await call('screenshots.read', { hash })).bytes)).toBe(true)
}

async function expectSheet({ call }, subject, values) {
  const versions = Object.entries(values).map(([field, value]) => [field, [{ value }]])
  expect(await call('notes.get', subject)).toMatchObject(Object.fromEntries(versions))
}

/** What was written on the idea, as a position of it shows it. */
export async function expectIdeaNotes(journal, id, { pictures = true } = {}) {
  const notes = { rationale: RICH, lesson: 'Add later', 'own:bias': 'Up', 'tag:sweep': true, ...MARKS }
  await expectSheet(journal, { kind: 'trade', id }, notes)
  if (pictures) await expectPictures(journal, IN_NOTE, CAPTIONED)
}

/** All that is no trade. */
export async function expectBesideTrades(journal, { pictures = true } = {}) {
  const { call } = journal
  for (const [subject, texts] of DIARY) await expectSheet(journal, subject, texts)
  expect(Object.values(await call('screenshots.examples', {}))).toContainEqual({
    [EXAMPLE.hash]: { caption: 'Textbook', shapes: [] },
  })
  if (pictures) await expectPictures(journal, EXAMPLE, IN_PLAN)
  expect((await call('ownFields.list', {})).flatMap(({ own }) => own?.name ?? [])).toEqual(['Bias'])
  expect(await call('views.list', {})).toMatchObject([VIEW])
  expect(await call('missed.list', {})).toMatchObject([MISSED])
  expect((await call('news.list', { from: NEWS.at, to: NEWS.at + 1 })).events).toMatchObject([NEWS])
  expect(await call('presets.list', {})).toMatchObject([{ name: 'Mine', rules: HOLDING }])
  expect(await call('programmes.list', {})).toMatchObject([{ logins: [{ account: BASKETS }] }])
  expect((await call('ledger.list', {})).entries).toMatchObject([FEE])
  const of = (all, key) => all.find((one) => one[key] === BASKETS)
  expect(of(await call('limits.statuses', {}), 'account')).toMatchObject({ rules: HOLDING })
  expect(of(await call('accounts.list', {}), 'id')).toMatchObject({ kind: 'evaluation', groups: ['Props'] })
  expect(await call('accounts.reporting', {})).toMatchObject({ currency: 'EUR', rates: { USD: '0.9' } })
  expect(await call('accounts.deleted', {})).toMatchObject([{ name: 'Given up', kind: 'demo' }])
}

export async function expectLaterKinds(journal, options) {
  const positionsWith = async (id) => (await journal.call('ideas.get', { id })).positions.map((one) => one.id)
  expect(await Promise.all([NOTED, SPLIT, ALONE].map(positionsWith))).toEqual([
    [NOTED, ADDED],
    [SPLIT],
    [ALONE, JOINED],
  ])
  expect(await journal.figures({ account: BASKETS })).toMatchObject({ trades: 5, net: 110 })
  await expectIdeaNotes(journal, ADDED, options)
  await expectBesideTrades(journal, options)
}
