import { expect, test } from 'vitest'
import { ruleFields } from '../../../src-main/core/discipline/limits/storedRules.ts'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { manualJournal, movingClock } from '../../support/journal.ts'

const CALENDAR = `Title,Country,Date,Time,Impact,Forecast,Previous
Payrolls,USD,04-01-2026,12:30pm,High,,
Retail Sales,GBP,04-01-2026,12:31pm,Medium,,
Policy Rate,JPY,04-01-2026,Tentative,High,,`
const newsWindow = { before: 2, after: 5 }
const RULES = {
  initialBalance: '100000',
  reset: { zone: 'UTC', shiftHours: 0 },
  breach: 'touch',
  transfers: 'neutral',
  tradesPerDay: 9,
}

test("no size is given in an account's own news window, for a symbol that the news may concern, or unasked without a calendar", async () => {
  const clock = movingClock('2026-04-01T12:00:00Z')
  const { call, account } = await manualJournal('USD', { now: clock.now })
  const { id: free } = await call('accounts.create', { name: 'Free', currency: 'USD' })
  await call('limits.save', { account, rules: { ...RULES, newsWindow } })
  await call('limits.save', { account: free, rules: RULES })
  async function binding(time, symbol = 'EURUSD', watchesNews = false) {
    clock.set(`2026-04-01T${time}Z`)
    const contract = { size: '100000', currency: 'USD' }
    const order = { symbol, entry: '1.1', stop: '1.099', risk: '100', commission: '0', contract, watchesNews }
    const all = await call('companion.copyInputs', { accounts: [account, free] })
    return [account, free].map((id) => {
      const { market, status } = all.find((inputs) => inputs.account === id)
      const { lots, binds } = lotSize(order, market, status)
      return `${lots} by ${binds}`
    })
  }
  const [open, shut] = [
    ['1 by risk', '1 by risk'],
    ['0 by news', '1 by risk'],
  ]
  expect(await binding('12:00:00')).toEqual(['0 by noCalendar', '1 by risk'])
  expect(await binding('12:00:00', 'EURUSD', true)).toEqual(open)
  await call('news.importFile', { text: CALENDAR })
  expect(await binding('12:30:00', 'EURUSD', true)).toEqual(shut)
  expect(await binding('12:27:59')).toEqual(open)
  expect(await binding('12:28:00')).toEqual(shut)
  expect(await binding('12:35:00')).toEqual(shut)
  expect(await binding('12:35:01')).toEqual(open)
  expect(await binding('12:30:00', 'GBPJPY')).toEqual(open)
  expect(await binding('12:30:00', 'QQXZ')).toEqual(shut)
})

test('the companion is told the coming events, and whether it has a calendar', async () => {
  const clock = movingClock('2026-04-01T12:00:00Z')
  const { call } = await manualJournal('USD', { now: clock.now })
  const news = async () => (await call('companion.inputs', {})).news
  expect(await news()).toMatchObject({ events: [], calendar: 'none' })
  await call('news.importFile', { text: CALENDAR })
  expect(await news()).toMatchObject({
    events: [{ title: 'Payrolls' }, { title: 'Retail Sales' }, { title: 'Policy Rate' }],
    calendar: 'whole',
  })
  clock.set('2026-04-04T12:00:00Z')
  expect(await news()).toMatchObject({ events: [], calendar: 'endsSoon' })
})

test('a news window is kept in a preset, and apart from the rules that release 0.1 saves', async () => {
  const { call } = await manualJournal()
  await call('presets.save', { name: 'Mine', rules: { ...RULES, newsWindow } })
  expect(await call('presets.list', {})).toMatchObject([{ rules: { newsWindow } }])
  expect(ruleFields({ ...RULES, newsWindow })).toEqual({ rules: RULES, holding: { newsWindow } })
})
