import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { exit, history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { typedTrade } from '../support/typedTrade.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { elsewhere, withTrades } from './journalFile.ts'
import {
  button,
  card,
  dialog,
  EURUSD,
  fill,
  goTo,
  importFile,
  recordTrade,
  select,
  tradeRows,
} from './steps.ts'

// One a day from 1 to 25 March, netting -50, -40 ... 190. Every fifth is a short on gold.
const positions = Array.from({ length: 25 }, (_, index) => {
  const day = `2026.03.${String(index + 1).padStart(2, '0')}`
  const gold = index % 5 === 0 && { symbol: 'GOLD', side: 'sell' }
  return position(100 + index, {
    ...gold,
    openTime: `${day} 10:00:00`,
    exits: [exit({ time: `${day} 14:00:00`, profit: index * 10 - 50 })],
  })
})
const report = mt5Html(history({ positions }))

test('a trade is part-closed, closed, edited and deleted, and each can be undone', async ({
  app: { page },
}) => {
  await recordTrade(page, EURUSD)
  await goTo(page, 'Trades')
  async function close(values) {
    await button(page, 'Close EURUSD').click()
    await fill(page, values)
    await button(page, 'Close Trade').click()
  }
  await close({ 'Exit Price': '1.09', 'Lots closed': '0,4' })
  await expect(tradeRows(page)).toHaveText([/0\.60 open.*PENDING\+\$200\.00/])
  await close({ 'Exit Price': '1.084', Commission: '7' })
  await expect(tradeRows(page)).toHaveText([/2 closingsWIN\+\$133\.00/])

  await button(page, 'Edit EURUSD').click()
  await fill(page, { 'Entry Price': '1.0870' })
  await button(page, 'Save Changes').click()
  await expect(tradeRows(page)).toHaveText([/LOSS-\$67\.00/])
  await button(page, 'Delete EURUSD').click()
  await expect(page.getByText('No trades yet')).toBeVisible()

  await page
    .getByRole('alert')
    .filter({ hasText: 'Trade Deleted' })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect(tradeRows(page)).toHaveText([/LOSS-\$67\.00/])
  for (const before of [/WIN\+\$133\.00/, /PENDING\+\$200\.00/]) {
    await page.keyboard.press('ControlOrMeta+z')
    await expect(tradeRows(page)).toHaveText([before])
  }
})

test('the history pages, sorts and filters, and a filter goes back to page 1', async ({ app: { page } }) => {
  await importFile(page, report)
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(10)
  await button(page, '2').click()
  await expect(page.getByText('11–20 of 25')).toBeVisible()
  await select(page, 'Direction', 'LONG')
  await expect(page.getByText('1–10 of 20')).toBeVisible()
  await button(page, 'Clear filters').click()

  await fill(page, { Symbol: 'xau' })
  await expect(card(page, 'Total P&L')).toContainText('+$250.00')
  await button(page, 'Net P&L').click()
  await button(page, 'Net P&L').click()
  await expect(tradeRows(page).first()).toContainText('-$50.00')
  await select(page, 'Result', 'BREAKEVEN')
  await expect(tradeRows(page)).toHaveText([/6 Mar 2026.*BREAKEVEN/])

  await button(page, 'Clear filters').click()
  await button(page, 'Period: All time').click()
  await page.getByLabel('From', { exact: true }).fill('2026-03-24')
  await expect(card(page, 'Total P&L')).toContainText('+$370.00')
})

test('Purge All asks first and takes a backup', async ({ app: { page, folder } }) => {
  await importFile(page, report)
  await goTo(page, 'Trades')
  await button(page, 'Purge All').click()
  await expect(dialog(page)).toContainText('Are you absolutely sure?This action cannot be undone.')
  await button(page, 'Cancel').click()
  await expect(card(page, 'Total Trades')).toContainText('25')

  await button(page, 'Purge All').click()
  await button(page, 'Delete All Trades').click()
  await expect(page.getByText('All trades have been successfully deleted.')).toBeVisible()
  await expect(page.getByText('No trades yet')).toBeVisible()
  expect(readdirSync(join(folder, 'backups'))).toContainEqual(expect.stringContaining('before-purge'))
})

test('accounts are created, renamed and picked, and the display zone moves the times', async ({
  app: { page },
}) => {
  await importFile(page, report)
  await goTo(page, 'Accounts')
  await button(page, 'New Account').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Swing')
  await select(page, 'Currency', 'EUR')
  await fill(page, { 'Starting balance': '2.500,50' })
  await expectAccessible(page, 'a new account', '[role=dialog]')
  await button(page, 'Create Account').click()
  await expect(page.getByRole('row', { name: 'Swing' })).toContainText('€2,500.50')
  await page.getByRole('link', { name: 'Swing' }).click()
  await fill(page, { When: '2026-03-03T09:00', Amount: '-500' })
  await button(page, 'Add Entry').click()
  await expect(card(page, 'Balance')).toContainText('Balance€2,000.50')
  await button(page, 'Remove -€500.00').click()
  await expect(card(page, 'Balance')).toContainText('Balance€2,500.50')
  await recordTrade(page, { ...EURUSD, 'Exit Price': '1.09' })

  await goTo(page, 'Accounts')
  await page.getByRole('link', { name: 'Example-Live 5550001' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Funded')
  await select(page, 'Broker clock', 'UTC')
  await button(page, 'Save Changes').click()
  await goTo(page, 'Settings')
  await select(page, 'Display time zone', 'Asia/Tokyo')

  await goTo(page, 'Dashboard')
  await expect(card(page, 'Total P&L')).toContainText('+$1,750.00+€458.72')
  await page.getByRole('button', { name: 'Showing:' }).click()
  await button(page, 'Only Funded').click()
  await expect(card(page, 'Total P&L')).not.toContainText('€')
  await expect(card(page, 'Recent Trades')).toContainText('25 Mar 2026, 23:00')
})

test("a trade's figures need no scrolling sideways, at each width where more columns appear", async ({
  app,
}) => {
  const { page } = app
  async function expectToFit(name, widths) {
    const table = page.getByRole('table', { name })
    await expect(table).toBeVisible()
    for (const width of widths) {
      await page.setViewportSize({ width, height: 880 })
      const hidden = () =>
        table.evaluate(
          (one) =>
            one.offsetWidth -
            one.closest('.trade-frame, .mantine-TableScrollContainer-scrollContainer').clientWidth,
        )
      await expect.poll(hidden, `${name} at ${width} px`).toBeLessThanOrEqual(0)
    }
  }
  const exits = [exit({ profit: 1200.55, commission: -122.8, swap: -13 })]
  await withTrades(app, [position(100, { side: 'sell', exits })])
  await elsewhere(app, async (call) => {
    // In the statement's account, only the broker's trades of that day would count.
    const { id: account } = await call('accounts.create', { name: 'By hand', currency: 'USD' })
    const closings = [{ time: '2026-03-02T14:00:00Z', lots: '1', price: '1.08315', net: '-185' }]
    await call('trades.create', { trade: typedTrade(account, { closings }), notes: { risk: '150' } })
    await call('trades.create', { trade: typedTrade(account) })
  })
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(3)
  await expectToFit('Trades', [800, 992, 1280, 1312, 1344])
  await goTo(page, 'To Review')
  await expectToFit('Closings', [1200])
})
