// Every place that gives a total gives the same one, and every text is still as it was typed.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import Papa from 'papaparse'
import { builtCli } from '../../support/folders.ts'
import { cents } from '../../support/history.ts'
import { expect } from '../app.ts'
import { button, card, expectNote, field, figure, heading, tradeRows } from '../steps.ts'
import {
  amountsIn,
  CURRENCIES,
  IDEAS,
  IMPORTED,
  resultsOf,
  TOTALS,
  totalsOf,
  TRADES,
  TYPED,
  written,
} from './books.ts'
import { open, pick, pickItem, pickTab, press, reach, write } from './keyboard.ts'
import { TEXTS, TRADER } from './texts.ts'
import { openLatest } from './trading.ts'
import { filterOf } from '../../support/filters.ts'

const shownIn = async (part) => totalsOf(amountsIn(await part.innerText()))

const COUNTS = ['ideas', 'positions']
const countBy = (page, count) =>
  pick(page.getByRole('radiogroup', { name: 'Count' }).getByRole('radio', { name: count }))

async function expectTexts(page, ...texts) {
  for (const text of texts) await expect(page.getByRole('main')).toContainText(text)
}

async function expectSummary(page, trades = TRADES) {
  await expect.poll(() => shownIn(card(page, 'Total P&L'))).toEqual(TOTALS)
  await expect(card(page, 'Total Trades')).toContainText(String(trades))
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
  await countBy(page, 'ideas')
  await expectSummary(page, IDEAS)
  await countBy(page, 'positions')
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

/** The first day of the statements has the basket. The week's own closings may fall on either side of a midnight. */
export async function checkToday(page, began) {
  async function closedOnDay() {
    const curves = card(page, 'Running P&L')
    await expect(curves).toContainText(/Closed in|first closing/)
    return amountsIn((await curves.getByRole('group', { name: /^Closed in/ }).allInnerTexts()).join())
  }
  await open(page, 'c', 'Trading Calendar')
  await typeFirstDay(field(page, 'Date'))
  await page.getByRole('table', { name: 'January 2023' }).waitFor()
  await press(page.getByRole('link', { name: 'Open This Day' }))
  await expect(heading(page)).toHaveText('Sunday, 1 January 2023')
  const firstDay = totalsOf(IMPORTED.filter(({ day }) => day === '2023-01-01'))
  expect(totalsOf(await closedOnDay())).toEqual(firstDay)
  await expect(card(page, 'Closed Ideas')).toContainText('3 positions')
  expect(amountsIn(await card(page, 'Closed Ideas').innerText())).toHaveLength(CURRENCIES.length)
  expect(await shownIn(card(page, 'Closed Ideas'))).toEqual(firstDay)

  await open(page, 'y', 'Today')
  await pick(page.getByRole('radio', { name: 'During' }))
  const shown = await closedOnDay()
  const dayBegun = began.toLocaleString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' })
  if (!(await page.getByRole('main').innerText()).includes(`, ${dayBegun}`)) {
    await press(button(page, 'Previous day'))
    await expect(heading(page)).toContainText(dayBegun)
    shown.push(...(await closedOnDay()))
  }
  expect(totalsOf(shown)).toEqual(totalsOf(TYPED.filter(({ position }) => position === 'planned')))
}

export async function checkAnalytics(page) {
  await open(page, 'a', 'Analytics')
  await expectEachCurrency(page)
}

/** It follows Analytics, which is open. */
export async function checkExplore(page) {
  await pickTab(page.getByRole('tab', { name: 'Explore' }))
  for (const count of COUNTS) {
    await countBy(page, count)
    for (const [currency, { trades, net }] of Object.entries(resultsOf(count))) {
      await pick(page.getByRole('radio', { name: currency, exact: true }))
      await expect(page.getByRole('button', { name: 'All trades:' })).toContainText(
        `${written(currency, net)}${trades} trades`,
      )
    }
  }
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

async function printed(folder, ...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    builtCli,
    ...args,
    '--json',
    '--data',
    folder,
  ])
  return JSON.parse(stdout)
}

/** A query leaves the prop account out unless it is asked for. */
const EVERY_ACCOUNT = 'accountKind=real,evaluation'

const resultsIn = (rows, centsOf) =>
  Object.fromEntries(
    rows.map(({ currency, trades, wins, netPnl }) => [currency, { trades, wins, net: centsOf(netPnl) }]),
  )

export async function checkCommandLine({ folder }) {
  const { accounts } = await printed(folder, 'stats')
  expect(totalsOf(accounts.map(({ currency, netPnl }) => ({ currency, net: cents(netPnl) })))).toEqual(TOTALS)
  expect(accounts.map(({ name }) => name)).toContain(TEXTS.account)
  for (const count of COUNTS) {
    const { rows } = await printed(folder, 'query', '--where', EVERY_ACCOUNT, '--count', count)
    expect(resultsIn(rows, cents), count).toEqual(resultsOf(count))
  }
}

export async function checkMcpServer({ folder }) {
  const client = new Client({ name: 'week', version: '1' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [builtCli, 'mcp', '--data', folder] }),
  )
  try {
    for (const count of COUNTS) {
      const { content } = await client.callTool({
        name: 'query',
        arguments: { where: [EVERY_ACCOUNT], count },
      })
      const { rows } = JSON.parse(content[0].text)
      expect(
        resultsIn(rows, (text) => amountsIn(text)[0].net),
        count,
      ).toEqual(resultsOf(count))
    }
  } finally {
    await client.close()
  }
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
