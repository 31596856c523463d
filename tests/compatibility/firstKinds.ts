// The rest of what release 0.1 could store, on a computer and on the server.
import { expect } from 'vitest'
import { AROUND_BOUGHT, BOUGHT, mt5Bars } from '../support/bars.ts'
import { exit, history, position } from '../support/history.ts'
import { rulesOf } from '../support/limits.ts'
import { talking } from '../support/mentored.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { typedTrade } from '../support/typedTrade.ts'

const [MEASURED, EUROS] = ['mt5:7001', 'mt4:7002']
const WEEK = { kind: 'week', id: '2026-03-01' }
const RULE = { kind: 'stopAfterLosses', count: 2 }
const ORDER = { symbol: 'AUDUSD', entry: '0.65', stop: '0.645', lots: '1', risk: '500' }

const IN_PARTS = position(70, {
  symbol: 'EURGBP',
  openPrice: 0.85,
  exits: [
    exit({ lots: 0.4, price: 0.851, profit: 47, commission: -1.2 }),
    exit({ time: '2026.03.03 14:00:00', lots: 0.6, price: 0.849, profit: -70.5, swap: -0.33 }),
  ],
})

/** 93 dollars, -25.03 and 12.50 euros, and 80 Swiss francs. */
export const FIRST_TRADES = { USD: 93, EUR: -12.53, CHF: 80 }

export async function writeFirstKinds({ call, send, importFile, note }) {
  await importFile(mt5Html(history({ login: '7001', server: 'Other-Live', positions: [BOUGHT] })))
  const job = await send(mt5Bars(AROUND_BOUGHT))
  await call('prices.importFile', { job, account: MEASURED, symbol: 'EURUSD' })
  await call('limits.save', { account: MEASURED, rules: rulesOf('ftmo-2-step-1', { tradesPerDay: 3 }) })
  await call('companion.savePlan', { account: MEASURED, ...ORDER })

  await importFile(mt4Html(history({ login: '7002', currency: 'EUR', positions: [IN_PARTS] })))
  await note(`${EUROS}/70`, { rating: 4, initialStop: '0.848', 'mistake:Moved my stop': true })
  await importFile('Date,Pair,Kept\n2026-02-16 09:00,EURCAD,12.50\n', {
    account: 'Old sheet',
    currency: 'EUR',
    columns: { Date: 'openTime', Pair: 'symbol', Kept: 'net' },
  })

  const francs = await call('accounts.create', { name: 'Francs', currency: 'CHF', startingBalance: '900' })
  await call('accounts.addCash', { account: francs.id, time: '2026-03-03T10:00:00Z', amount: '-50' })
  const closings = [{ time: '2026-03-02T14:00:00Z', lots: '1', net: '80' }]
  await call('trades.create', {
    trade: typedTrade(francs.id, { symbol: 'USDCHF', openPrice: '0.9', closings }),
  })

  await note(WEEK, { review: 'A patient week' })
  await call('analytics.adopt', { rule: RULE })
  await call('settings.update', { chosenZone: 'Europe/London' })
  await call('profile.update', { displayName: 'Ada L' })
}

export async function expectFirstKinds({ call, trades }) {
  const accounts = await call('accounts.figures', {})
  const balanceOf = (wanted) => accounts.find(({ id, name }) => [id, name].includes(wanted))?.balance
  expect([MEASURED, EUROS, 'Old sheet', 'Francs'].map(balanceOf)).toEqual(['10093', '9974.97', '12.5', '930'])
  expect(await trades({ account: EUROS })).toMatchObject([
    { net: '-25.03', notes: { rating: 4, initialStop: '0.848', mistakes: ['Moved my stop'] } },
  ])
  expect((await call('limits.statuses', {})).find(({ account }) => account === MEASURED)).toMatchObject({
    rules: { initialBalance: '100000', dailyLoss: { amount: { value: '5' } }, tradesPerDay: 3 },
  })
  expect(await call('companion.plans', {})).toMatchObject([ORDER])
  expect(await call('notes.get', WEEK)).toMatchObject({ review: [{ value: 'A patient week' }] })
  expect(await call('analytics.commitments', {})).toMatchObject([{ rule: RULE }])
  expect(await call('settings.get', {})).toMatchObject({ zone: 'Europe/London' })
  expect(await call('profile.get', {})).toMatchObject({ displayName: 'Ada L' })
  expect(await call('mentor.turns', { conversation: 'talk' })).toMatchObject([
    { question: { text: 'What is a pip?' }, answer: { text: 'The fourth decimal.' } },
  ])
}

/** Bars stay on their computer. The trade fell 8 pips, on one lot. */
export async function expectBars({ call }) {
  expect((await call('exits.trade', { id: `${MEASURED}/10` })).measured.figures.mae.money).toBe(-80)
}

/** Ada asks the AI, is mentored by Ben, and connects an account that has no trades yet. */
export async function tryServices(ada, ben, { server, metaApi, model }) {
  model.will('The fourth decimal.')
  await talking(ada).ask('What is a pip?')

  await ada.sync()
  const sharing = { accounts: [EUROS], money: true, reflections: false }
  const { id: mentorship } = await ada.call('mentoring.invite', { handle: 'ben', ...sharing })
  await ben.call('mentoring.accept', { mentorship })
  await ben.call('mentoring.comment', { mentorship, subject: WEEK, text: 'Well waited' })
  await ben.call('mentoring.refresh', {})
  await ada.call('mentoring.sendReview', { mentorship, trade: `${EUROS}/70`, plan: 'Range', screenshots: [] })

  await ada.call('brokers.connect', metaApi.addLogin('mt5', history({ login: '7009' })).form)
  await server.catchUp()
}

export async function expectServices({ call }) {
  await call('mentoring.refresh', {})
  expect((await call('mentoring.inbox', {})).mentors).toMatchObject([
    { handle: 'ben', comments: [{ text: 'Well waited' }], reviews: [{ trade: `${EUROS}/70` }] },
  ])
  expect((await call('brokers.list', {})).links).toMatchObject([{ account: 'mt5:7009', status: 'connected' }])
}
