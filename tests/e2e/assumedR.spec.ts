import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { withTrades } from './journalFile.ts'
import { button, dismissToast, field, goTo, select, toast, tradeRows } from './steps.ts'

const POSITIONS = [
  position(10, { lastStop: 1.083 }),
  position(20, {
    symbol: 'GBPUSD',
    exits: [exit({ time: '2026.03.03 14:00:00', price: 1.08496, profit: -4 })],
  }),
]

test('R is assumed from a last stop and a usual risk, is marked, and can make a break-even', async ({
  app,
}) => {
  const { page } = app
  const rowOf = (symbol) => tradeRows(page).filter({ hasText: symbol })
  await withTrades(app, POSITIONS)
  await goTo(page, 'Settings')
  await button(page, 'Use on 1 Trade').click()
  await button(toast(page, 'Last Stops Used'), 'Undo').click()
  await button(page, 'Use on 1 Trade').click()
  await field(page, 'Usual risk').fill('100')
  await page.keyboard.press('Enter')
  await expect(page.getByText('R on 2 of 2 closed trades, 2 assumed')).toBeVisible()
  await select(page, 'Break-even band', '-0.1R to +0.1R')

  await goTo(page, 'Trades')
  await expect(rowOf('EURUSD')).toContainText('≈+2.50R')
  await expect(rowOf('GBPUSD')).toContainText(/BREAKEVEN-\$4\.00≈-0\.04R/)
  await expect(page.getByText('From 2 of 2 trades, 2 assumed')).toBeVisible()
})

test('a usual risk with three decimals is not read back as thousands', async ({ app }) => {
  const { page } = app
  await withTrades(app, POSITIONS)
  await goTo(page, 'Settings')
  await field(page, 'Usual risk').fill('12.3450')
  await page.keyboard.press('Enter')
  await expect(page.getByText('R on 2 of 2 closed trades, 2 assumed')).toBeVisible()
  await expect(field(page, 'Usual risk')).toHaveValue('12.3450')
})

test('session hours are saved only in order, and can be reset', async ({ app }) => {
  const { page } = app
  const london = page.getByLabel('London', { exact: true })
  await withTrades(app, POSITIONS)
  await goTo(page, 'Settings')
  await london.fill('09:00')
  await button(page, 'Save Sessions').click()
  await expect(page.getByText('in this order round the clock')).toBeVisible()
  await london.fill('02:30')
  await button(page, 'Save Sessions').click()
  await expect(toast(page, 'Sessions Saved')).toBeVisible()
  await dismissToast(page)
  await button(page, 'Reset').click()
  await expect(london).toHaveValue('03:00')
})
