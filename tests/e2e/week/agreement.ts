// Every place that gives a total gives the same one, and every text is still as it was typed.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import Papa from 'papaparse'
import { builtCli } from '../../support/folders.ts'
import { cents } from '../../support/history.ts'
import { expect } from '../app.ts'
import { button, card, expectNote, field, figure, heading, tradeRows } from '../steps.ts'
import { amountsIn, CURRENCIES, IMPORTED, TOTALS, totalsOf, TRADES, TYPED, written } from './books.ts'
import { open, pick, pickItem, press, reach, write } from './keyboard.ts'
import { TEXTS, TRADER } from './texts.ts'
import { openLatest } from './trading.ts'
import { filterOf } from '../../support/filters.ts'

const shownIn = async (part) => totalsOf(amountsIn(await part.innerText()))

async function expectTexts(page, ...texts) {
  for (const text of texts) await expect(page.getByRole('main')).toContainText(text)
}

async function expectSummary(page) {
  await expect.poll(() => shownIn(card(page, 'Total P&L'))).toEqual(TOTALS)
  await expect(card(page, 'Total Trades')).toContainText(String(TRADES))
}

/** Analytics and the report show one currency at a time. */
async function expectEachCurrency(page) {
  for (const currency of CURRENCIES) {
    await pick(page.getByRole('radio', { name: currency, exact: true }))
    await expect(card(page, 'Total PnL').getByRole('button')).toHaveText(written(currency, TOTALS[currency]))
  }
}

/** The first of January is typed alike whether the day or the month comes first. */
async function typeFirstDay(box) {
  await reach(box)
  await box.page().keyboard.press('ControlOrMeta+a')
  await box.page().keyboard.type('01012023')
}

export async function checkDashboard(page) {
  await open(page, 'd', 'Welcome back')
  await expectSummary(page)
  await expectTexts(page, TRADER.handle, TEXTS.account)
}

export async function checkHistory(page) {
  await open(page, 't', 'Trading History')
  await expectSummary(page)
  for (const text of [TEXTS.account, TEXTS.setup]) await expect(tradeRows(page).first()).toContainText(text)
  await expect(tradeRows(page).nth(1)).toContainText(TEXTS.tag)
}

/** The week's own closings fall in the month in which the test began or, at a month's end, in the next. */
export async function checkCalendar(page, began) {
  const monthOf = (date) => date.toISOString().slice(0, 7)
  async function totalOf(month) {
    const name = new Date(month).toLocaleString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' })
    await page.getByRole('table', { name }).waitFor()
    return amountsIn(await figure(page, 'Month total').innerText())
  }
  await open(page, 'c', 'Trading Calendar')
  const opensOn = new Date(`${await field(page, 'Date').inputValue()} UTC`).toISOString().slice(0, 7)
  const shown = await totalOf(opensOn)
  if (opensOn !== monthOf(began)) {
    await press(button(page, 'Previous month'))
    shown.push(...(await totalOf(monthOf(began))))
  }

  await typeFirstDay(field(page, 'Date'))
  await reach(button(page, 'Next month'))
  for (const month of new Set(IMPORTED.map((closing) => closing.month))) {
    const amounts = await totalOf(month)
    const expected = totalsOf([...IMPORTED, ...TYPED].filter((closing) => closing.month === month))
    expect(totalsOf(amounts), month).toEqual(expected)
    shown.push(...amounts)
    await page.keyboard.press('Enter')
  }
  expect(totalsOf(shown)).toEqual(TOTALS)
}

export async function checkAnalytics(page) {
  await open(page, 'a', 'Analytics')
  await expectEachCurrency(page)
}

export async function checkReport(page) {
  await open(page, 'e', 'Trading Report')
  await pick(page.getByRole('radio', { name: 'Custom' }))
  await typeFirstDay(field(page, 'First day'))
  await expect(heading(page)).toContainText('1 Jan 2023 to')
  await expectEachCurrency(page)
  await pick(page.getByRole('radio', { name: 'USD', exact: true }))
  await expect(card(page, 'By Setup')).toContainText(TEXTS.setup)
}

export async function checkExport(app) {
  const { page } = app
  await open(page, 't', 'Trading History')
  await press(button(page, 'Export'))
  const file = await app.download(() => pickItem(page.getByRole('menuitem', { name: /^CSV/ })))
  const rows = Papa.parse(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true }).data
  expect(totalsOf(rows.map((row) => ({ currency: row.Currency, net: cents(row['Net P&L']) })))).toEqual(
    TOTALS,
  )

  // The apostrophe keeps a spreadsheet from running the text as a formula.
  const cells = rows.flatMap(Object.values)
  for (const name of ['account', 'setup', 'rule', 'note', 'tag', 'brokerComment'])
    expect(cells).toContain(`'${TEXTS[name]}`)
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([])
}

export async function checkCommandLine({ folder }) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    builtCli,
    'stats',
    '--json',
    '--data',
    folder,
  ])
  const { accounts } = JSON.parse(stdout)
  expect(totalsOf(accounts.map(({ currency, netPnl }) => ({ currency, net: cents(netPnl) })))).toEqual(TOTALS)
  expect(accounts.map(({ name }) => name)).toContain(TEXTS.account)
}

export async function checkLaptop(laptop) {
  const accounts = await laptop('accounts.figures', {})
  expect(totalsOf(accounts.map(({ currency, net }) => ({ currency, net: cents(net) })))).toEqual(TOTALS)
  const [{ notes, otherTexts }] = (await laptop('trades.page', { filter: filterOf({ symbol: 'EURUSD' }) }))
    .trades
  expect(notes.rationale.split('\n\n').toSorted()).toEqual([TEXTS.atDesk, TEXTS.onLaptop])
  expect(otherTexts).toEqual([])
}

export async function checkOtherScreens(page) {
  await openLatest(page, 'GBPUSD')
  await expectNote(field(page, 'Rationale'), TEXTS.note)
  await expectTexts(page, TEXTS.brokerComment, TEXTS.tag)
  await open(page, 'i', 'Imports')
  await expectTexts(page, TEXTS.file)
  await open(page, 'h', '30-Day Trading Challenge')
  await expectTexts(page, TEXTS.reflection)
  await open(page, 'm', 'Community')
  await expectTexts(page, TRADER.handle)
  await page.keyboard.press('/')
  await write(field(page, 'Search notes'), 'שלום')
  await expectTexts(page, TEXTS.dayPlan, TEXTS.weekReview, TEXTS.reflection, TEXTS.note)
}
