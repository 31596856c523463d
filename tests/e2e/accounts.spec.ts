import { exit, history, position } from '../support/history.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, EURUSD, fill, goTo, importFile, recordTrade, select, toast } from './steps.ts'

const picker = (page) => page.getByRole('button', { name: 'Showing:' })
const report = (labels, profit) =>
  mt5Html(
    history({
      ...labels,
      positions: [position(1, { exits: [exit({ time: '2026.03.09 14:00:00', profit })] })],
    }),
  )

test('a demo is shown once imported, is added to real money only by choice, and the choice is kept', async ({
  app,
}) => {
  let { page } = app
  await withTrades(app)
  await importFile(page, report({ login: '7', server: 'Trial', demo: true }, 80))
  await expect(picker(page)).toHaveText(/Trial 7.*Leaves out 1 real account/)
  await expect(card(page, 'Total P&L')).toContainText('+$80.00')

  page = await app.restart()
  await expect(picker(page)).toHaveText(/Example-Live 5550001.*Leaves out 1 demo account/)
  await expect(card(page, 'Total P&L')).toContainText('+$420.00')
  await picker(page).click()
  await page.getByRole('checkbox', { name: 'Include Trial 7' }).check()
  await expect(card(page, 'Total P&L')).toContainText('+$500.00')
  await expectAccessible(page, 'the account picker')
  await page.reload()
  await expect(picker(page)).toHaveText(/All accounts/)

  await goTo(page, 'Accounts')
  await button(page, 'New Group').click()
  await fill(dialog(page), { Name: 'Both' })
  await button(page, 'Save Group').click()
  await picker(page).click()
  await dialog(page).getByRole('button', { name: 'Both' }).click()
  await expect(picker(page)).toHaveText(/Both/)
  await picker(page).click()
  await button(page, 'Only Example-Live 5550001').click()
  await goTo(page, 'Journal')
  await page.getByRole('combobox', { name: 'Trading account' }).click()
  await page.getByRole('option', { name: 'Trial 7' }).click()
  await recordTrade(page, EURUSD)
  await expect(picker(page)).toHaveText(/Trial 7/)
})

test('an MT4 account is added to real money only once I say that it is real', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  const positions = [position(1, { exits: [exit({ time: '2026.03.09 14:00:00', profit: 80 })] })]
  await importFile(page, mt4Html(history({ login: '7', positions })))
  await expect(picker(page)).toHaveText(/Example Markets Ltd 7.*Leaves out 1 real account/)
  await expect(card(page, 'Total P&L')).toContainText('+$80.00')
  const question = page.getByRole('region', { name: 'Kind of Example Markets Ltd 7' })
  await button(question, 'Real').click()
  await expect(card(page, 'Total P&L')).toContainText('+$500.00')
  await expect(question).toBeHidden()
})

test('the Dashboard keeps to the latest currency, totals at my rates, and a deleted account can be undone', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app)
  await importFile(page, report({ login: '8', currency: 'EUR' }, 100))
  await expect(card(page, 'Equity Curve').getByRole('radio', { name: 'EUR' })).toBeChecked()
  await expect(card(page, 'March 2026')).toContainText('Net of your trades in EUR')
  await expect(card(page, 'Trading Insights')).toContainText('From your trades in EUR')
  await card(page, 'Equity Curve').getByText('USD').click()
  await expect(card(page, 'March 2026')).toContainText('Net of your trades in USD')
  await expect(card(page, 'Trading Insights')).toContainText('From your trades in USD')

  await goTo(page, 'Accounts')
  await select(page, 'Reporting currency', 'USD')
  await fill(page, { '1 EUR in USD': '1.1' })
  await button(page, 'Save Rates').click()
  await goTo(page, 'Dashboard')
  await expect(card(page, 'Total P&L')).toContainText('About +$530.00 at your rates')

  await goTo(page, 'Accounts')
  await page.getByRole('link', { name: 'Example-Live 8' }).click()
  await button(page, 'Delete Account').click()
  const rows = page.getByRole('table', { name: 'Accounts' }).locator('tbody tr')
  await expect(rows).toHaveCount(1)
  await button(toast(page, 'Account Deleted'), 'Undo').click()
  await expect(rows).toHaveCount(2)
})
