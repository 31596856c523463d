import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { elsewhere, failReads, withTrades } from './journalFile.ts'
import { test as online } from './online.ts'
import {
  button,
  card,
  dialog,
  EURUSD,
  expectFigures,
  field,
  goTo,
  heading,
  importFile,
  recordTrade,
  select,
  tradeRows,
} from './steps.ts'

const row = (page, table, name) =>
  page.getByRole('table', { name: table, exact: true }).getByRole('row', { name })
const choose = (page, group, label) =>
  page.getByRole('radiogroup', { name: group }).getByText(label, { exact: true }).click()
const tab = (page, name) => page.getByRole('tab', { name }).click()
const showsNoNonsense = (page) => expect(page.getByRole('main')).not.toContainText(/NaN|Infinity|∞|undefined/)

/** Each day from 1 January, EURUSD makes about $100 and then gold loses about $100. */
const LEAKING = Array.from({ length: 50 }, (_, index) => {
  const day = `2026.01.${String(1 + Math.floor(index / 2)).padStart(2, '0')}`
  const [symbol, profit] = index % 2 ? ['XAUUSD', -90 - (index % 3) * 10] : ['EURUSD', 90 + (index % 3) * 10]
  const hour = 10 + (index % 7)
  return position(100 + index, {
    symbol,
    openTime: `${day} ${hour}:00:00`,
    exits: [exit({ time: `${day} ${hour}:30:00`, profit })],
  })
})

test('the figures follow the filter bar, and a row opens its trades', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'Analytics')
  await expect(card(page, 'Total PnL')).toContainText('+$420.00')
  // $200 of the $10,500 that the account then held.
  await expect(card(page, 'Max Drawdown')).toContainText('-$200.001.9%')
  await expectFigures(page, { 'Average Win': '+$310.00', 'Risk/Reward': '1:1.55', 'Profit Factor': '3.10' })
  await expect(row(page, 'Month', 'March 2026')).toContainText('366.7%+$420.00')
  await expect(card(page, 'Findings')).toContainText('It takes at least 40 closed trades')

  await choose(page, 'Group by', 'Weekday')
  await expect(row(page, 'Weekday', 'Tuesday')).toContainText('too few to judge')
  await row(page, 'Weekday', 'Tuesday').click()
  await expect(tradeRows(page)).toHaveText([/GBPUSD.*-\$200\.00/])
  await tradeRows(page).click()
  await expect(heading(page)).toContainText('GBPUSD')
  await page.goBack()
  await expect(dialog(page)).toContainText('Trades opened on a Tuesday')
  await button(page, 'Close list').click()

  await field(card(page, 'Filters'), 'Symbol').fill('eur')
  await expect(card(page, 'Total PnL')).toContainText('+$500.00')
  await expectFigures(page, { 'Profit Factor': '–No losses' })
  await showsNoNonsense(page)
  await select(page, 'Direction', 'SHORT')
  await expect(page.getByText('No trades match')).toBeVisible()
})

test('R and the scores come from the notes', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'Analytics')
  // The dashboard has a switch of the same name.
  await expect(heading(page)).toHaveText('Analytics')
  await choose(page, 'Unit', 'R')
  await expect(page.getByText('No trade has a known risk')).toBeVisible()
  await elsewhere(app, async (call) => {
    const trade = await call('trades.get', { id: 'mt5:5550001/100' })
    await call('trades.update', { ...trade, notes: { risk: '250', emotion: 'Excited' } })
  })
  await expect(card(page, 'Total PnL')).toContainText('+2.00RFrom 1 of 3 trades')
  await button(page, '+2R: 1 trade').click()
  await expect(tradeRows(page)).toHaveText([/EURUSD/])
  await page.keyboard.press('Escape')
  await row(page, 'Month', 'March 2026').click()
  await expectFigures(dialog(page), { Trades: '3', 'Net in R': '+2.00R' })
  await expect(dialog(page)).toContainText('R is known for 1 trade.')
  await page.keyboard.press('Escape')

  await tab(page, 'Psychology Analysis')
  await expect(page.getByText('Based on last 3 trades')).toBeVisible()
  await expect(card(page, 'Emotional State')).toContainText('Excited')
  await expect(card(page, 'Fear & Greed')).toContainText('75/100')
  // Of 13 checks, two trades fail the one for a recorded risk.
  await expect(card(page, 'Discipline')).toContainText('8.5/10')
  await expect(row(page, 'Emotion', 'Excited')).toContainText('+2.00R')
  await showsNoNonsense(page)
})

test('a leak is found, tried as a rule, adopted and tracked', async ({ app }) => {
  const { page } = app
  const claim = 'XAUUSD trades do worse than the rest.'
  await withTrades(app, LEAKING)
  await card(page, 'Trading Insights')
    .getByRole('article')
    .filter({ hasText: claim })
    .getByRole('button')
    .click()
  await expectFigures(dialog(page), { Trades: '25', Net: '-$2,500.00' })
  await page.keyboard.press('Escape')

  await goTo(page, 'Analytics')
  await expect(card(page, 'Is It Skill or Luck?')).toContainText('could still be luck')
  await button(page, 'What if I skipped them?').click()
  await expect(row(page, 'Real and with the rule', 'Net')).toHaveText('Net-$10.00+$2,490.00')
  await expect(card(page, 'What If')).toContainText('Hindsight')
  await button(page, 'Adopt This Rule').click()
  await page.getByRole('link', { name: 'The challenge' }).click()
  await expect(card(page, 'Your Rules')).toContainText('Skip XAUUSDNo trade has opened since')

  await recordTrade(page, { ...EURUSD, Symbol: 'XAUUSD', 'Entry Price': '2400' })
  await goTo(page, 'Challenge')
  await expect(card(page, 'Your Rules')).toContainText('Kept on 0 of 1 trading day')
  await button(page, 'See the 1 trade that broke it').click()
  await expect(tradeRows(page)).toHaveText([/XAUUSD.*Open/])
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /: broken by 1 trade$/ }).click()
  await expect(tradeRows(page)).toHaveText([/XAUUSD.*Open/])
  await page.keyboard.press('Escape')
  await button(page, 'Stop Tracking').click()
  await expect(card(page, 'Your Rules')).toContainText('Try a rule')
})

test('no trades, only open trades, two currencies and a failed read each say what they are', async ({
  app,
}) => {
  const { page } = app
  await goTo(page, 'Analytics')
  await expect(page.getByText('No trades yet')).toBeVisible()
  await elsewhere(app, (call) => call('accounts.create', { name: 'Dollars', currency: 'USD' }))
  await expect(page.getByRole('button', { name: 'Showing:' })).toBeVisible()
  // Analytics has a Symbol field too.
  await goTo(page, 'Journal')
  await expect(heading(page)).toHaveText('Journal')
  await recordTrade(page, EURUSD)
  await goTo(page, 'Analytics')
  await expect(page.getByText('1 trade is still open')).toBeVisible()

  await elsewhere(app, async (call) => {
    const { id: account } = await call('accounts.create', { name: 'Yen', currency: 'JPY' })
    const closings = [{ time: '2026-03-02T14:00:00Z', lots: '1', net: '1500' }]
    const trade = {
      account,
      symbol: 'USDJPY',
      side: 'LONG',
      lots: '1',
      openTime: '2026-03-02T10:00:00Z',
      openPrice: '150',
      closings,
    }
    await call('trades.create', { trade })
  })
  await expect(card(page, 'Total PnL')).toContainText('+¥1,500')
  await expect(page.getByText('they leave out 1 trade in USD')).toBeVisible()
  await showsNoNonsense(page)
  await tab(page, 'Psychology Analysis')
  await expect(card(page, 'Habits')).toBeVisible()
  await showsNoNonsense(page)

  await failReads(app)
  await expect(page.getByText(/Failed to analyse trades: .*no such table/)).toBeVisible()
  await expect(card(page, 'Habits')).toBeHidden()
})

const onBasic = online.extend({ startsAsVisitor: false, serverSettings: { DEFAULT_PLAN: 'basic' } })

onBasic(
  'a report covers a month, a week or any days, and prints without the app around it',
  async ({ app }) => {
    const { page } = app
    await withTrades(app)
    await goTo(page, 'Analytics')
    await page.getByRole('link', { name: 'Reports' }).click()
    await expect(heading(page)).toHaveText('Trading Report: March 2026')
    await expect(row(page, 'Day', 'Tue 3 Mar 2026')).toContainText('-$200.00')

    await choose(page, 'Kind of report', 'Weekly')
    await expect(page.getByText('No trades match')).toBeVisible()
    await expect(button(page, /^Print( or Save as PDF)?$/)).toBeDisabled()
    for (let weeks = 0; weeks < 4; weeks++) await button(page, 'Earlier').click()
    await expect(heading(page)).toHaveText('Trading Report: 1 Mar 2026 to 7 Mar 2026')
    await choose(page, 'Kind of report', 'Custom')
    await field(page, 'First day').fill('2026-03-03')
    await expect(card(page, 'Total PnL')).toContainText('-$80.00')

    await page.emulateMedia({ media: 'print' })
    await expect(page.getByRole('navigation')).toBeHidden()
    await expect(button(page, /^Print( or Save as PDF)?$/)).toBeHidden()
    await expect(card(page, 'By Symbol')).toContainText('AUDUSD')
  },
)

onBasic("a report keeps the page's symbol filter, and says so", async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'Analytics')
  await page.getByRole('textbox', { name: 'Symbol' }).fill('aud')
  await page.getByRole('link', { name: 'Reports' }).click()
  await expect(page.getByText('Symbol: with "aud"')).toBeVisible()
  await expect(card(page, 'By Symbol')).toContainText('AUDUSD')
  await expect(card(page, 'By Symbol')).not.toContainText('EURUSD')
})

onBasic('a report waits for its findings, and Analytics does not', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  const findings = Promise.withResolvers()
  await page.routeWebSocket(/./, (socket) => {
    const core = socket.connectToServer()
    socket.onMessage(async (frame) => {
      if (frame.includes('analytics.findings')) await findings.promise
      core.send(frame)
    })
  })
  await page.reload()
  await goTo(page, 'Analytics')
  await expect(card(page, 'Total PnL')).toBeVisible()
  await page.getByRole('link', { name: 'Reports' }).click()
  await expect(heading(page)).toHaveText('Trading Report: March 2026')
  const print = button(page, /^Print( or Save as PDF)?$/)
  // The figures take far less than this to come.
  await page.waitForTimeout(1000)
  await expect(print).toBeDisabled()
  await expect(card(page, 'Total PnL')).toBeHidden()

  findings.resolve()
  await expect(print).toBeEnabled()
  await expect(card(page, 'Findings')).toContainText('It takes at least 40 closed trades')
})

test('a long breakdown keeps its worst rows in view, and thin figures say so', async ({ app }) => {
  const { page } = app
  const symbols = Array.from({ length: 30 }, (_, index) => {
    const day = `2026.03.${10 + Math.floor(index / 3)}`
    return position(100 + index, {
      symbol: `STOCK${10 + index}`,
      openTime: `${day} 10:00:00`,
      exits: [exit({ time: `${day} 14:00:00`, profit: 15 - index })],
    })
  })
  await withTrades(app, symbols)
  await goTo(page, 'Analytics')
  await expect(row(page, 'Symbol', 'STOCK39')).toContainText('-$14.00')
  await expect(row(page, 'Symbol', 'STOCK25')).toBeHidden()
  await button(page, 'Show 6 more between the best and the worst').click()
  await expect(row(page, 'Symbol', 'STOCK25')).toBeVisible()
  await expect(card(page, 'More figures')).toContainText('From only 10 days')
  await expect(card(page, 'Total PnL')).toContainText('No separate costs on record')
  await expect(card(page, 'Is It Skill or Luck?')).toContainText('drawn 5 in a row')
})

test("a month's list adds up to it", async ({ app }) => {
  const { page } = app
  await elsewhere(app, async (call) => {
    const { id: account } = await call('accounts.create', { name: 'Dollars', currency: 'USD' })
    const closings = [
      { time: '2026-03-20T14:00:00Z', lots: '1', net: '10' },
      { time: '2026-04-10T14:00:00Z', lots: '1', net: '20' },
    ]
    const openTime = '2026-03-02T10:00:00Z'
    await call('trades.create', {
      trade: { account, symbol: 'EURUSD', side: 'LONG', lots: '2', openTime, openPrice: '1.1', closings },
    })
  })
  await goTo(page, 'Analytics')
  await row(page, 'Month', 'April 2026').click()
  await expectFigures(dialog(page), { Net: '+$20.00' })
  await expect(dialog(page).getByRole('row').last()).toContainText('+$20.00+$30.00 in all')
  await button(page, 'Close list').click()
  await row(page, 'Month', 'March 2026').click()
  await expect(dialog(page).getByRole('row').last()).toContainText('+$10.00+$30.00 in allPart close')
})

test('What If says when it has no opening times to judge by', async ({ app }) => {
  const { page } = app
  await importFile(page, 'Date,Symbol,Net USD\n2026-03-02,US30,-5\n2026-03-02,US30,-6\n', 'days.csv')
  await goTo(page, 'Analytics')
  await expect(card(page, 'What If')).toContainText('The rule cannot judge 2 trades with no opening time.')
  await expect(card(page, 'What If')).not.toContainText('None of these trades broke')
})

test("the dashboard's to-dos go when they cannot be read again", async ({ app }) => {
  const insights = card(app.page, 'Trading Insights')
  await withTrades(app)
  await expect(insights).toContainText(/3 imported trades have no notes.*Today has no plan yet/)
  await failReads(app)
  await expect(insights).toContainText('Failed to analyse trades')
  await expect(insights).not.toContainText(/have no notes|no plan yet/)
})

test('huge amounts and long names fit a small window', async ({ app }) => {
  const { page } = app
  await elsewhere(app, async (call) => {
    const { id: account } = await call('accounts.create', { name: 'Rupiah', currency: 'IDR' })
    for (let day = 10; day < 30; day++) {
      const openTime = `2026-03-${day}T10:00:00Z`
      const closings = [
        { time: `2026-03-${day}T11:00:00Z`, lots: '1', net: day % 2 ? '-9000000000' : '21000000000' },
      ]
      await call('trades.create', {
        trade: {
          account,
          symbol: 'VOLATILITY100INDEX',
          side: 'LONG',
          lots: '1',
          openTime,
          openPrice: '1',
          closings,
        },
        notes: { emotion: 'W'.repeat(40), risk: '1000000000' },
      })
    }
  })
  await goTo(page, 'Analytics')
  await page.setViewportSize({ width: 800, height: 600 })
  const spilling = () =>
    page
      .locator('main, main section, main fieldset')
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.ariaLabel),
      )
  await expect(card(page, 'Total PnL')).toContainText('120,000,000,000')
  await expect.poll(spilling).toEqual([])
  await tab(page, 'Psychology Analysis')
  await expect(card(page, 'Habits')).toBeVisible()
  await expect.poll(spilling).toEqual([])
})
