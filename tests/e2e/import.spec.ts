import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtCli } from '../support/folders.ts'
import { asAt, exit, history, position, randomHistory } from '../support/history.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import {
  button,
  card,
  confirmImport,
  dialog,
  expectNote,
  field,
  fill,
  goTo,
  importFile,
  pickFile,
  select,
  tradeRows,
} from './steps.ts'

const whole = history({
  positions: [
    position(10, { firstStop: 1.0825, entryCommission: -3.5, exits: [exit({ commission: -3.5 })] }),
    position(20, { symbol: 'GOLD', exits: [exit({ time: '2026.03.05 10:00:00', profit: -120.45 })] }),
  ],
})

test("a dropped report shows a preview, and then the broker's figures", async ({ app: { page } }) => {
  await expect(page.getByText('Welcome to Pipbook')).toBeVisible()
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], 'ReportHistory.html'))
      return transfer
    },
    [...mt5Html(whole)],
  )
  await page.dispatchEvent('nav', 'dragenter', { dataTransfer })
  await expect(page.getByText('Drop to import')).toBeVisible()
  await page.dispatchEvent('nav', 'drop', { dataTransfer })

  await expect(dialog(page)).toContainText(/Example-Live 5550001.*2 Jan 2026 – 5 Mar 2026.*\+\$372\.55/)
  await expect(field(page, 'Broker clock')).toHaveValue('New York + 7 hours')
  await select(page, 'Broker clock', 'UTC+3')
  await confirmImport(page)
  await expect(card(page, 'Total P&L')).toContainText('+$372.55After costs of $7.00')
  await expect(card(page, 'Win Rate')).toContainText('50.0%')
  await expect(card(page, 'Expectancy (R)')).toContainText('+1.97RFrom 1 of 2 trades')
  await expect(card(page, 'Recent Trades')).toContainText(/XAUUSD.*5 Mar 2026, 07:00/)
})

test('a newer report closes an open trade and keeps its notes', async ({ app: { page } }) => {
  await importFile(page, mt5Html(asAt(whole, '2026.03.03 00:00:00')))
  await goTo(page, 'Trades')
  await button(page, 'Edit XAUUSD').click()
  await fill(page, { Rationale: 'Safe-haven bid' })
  await button(page, 'Save Changes').click()

  await pickFile(page, mt5Html(whole))
  await expect(dialog(page)).toContainText('New0Updated1Already here1')
  await confirmImport(page)
  await expect(tradeRows(page).first()).toContainText('-$120.45')
  await button(page, 'Edit XAUUSD').click()
  await expectNote(field(page, 'Rationale'), 'Safe-haven bid')
})

test('the wrong file says what it is, and a cancelled import changes nothing', async ({ app: { page } }) => {
  await pickFile(page, '%PDF-1.7', 'statement.pdf')
  await expect(dialog(page)).toContainText(/PDF document.*History tab.*Nothing was changed/)
  await button(page, 'Close').click()

  await pickFile(page, mt5Html(randomHistory(1, 6000)))
  await expect(page.getByRole('progressbar')).toBeVisible()
  await button(page, 'Cancel').click()
  await page.reload()
  await expect(page.getByText('Welcome to Pipbook')).toBeVisible()
})

test('a statement with no login goes to the account that the trader names', async ({ app: { page } }) => {
  await pickFile(page, mt4Html({ ...whole, login: '' }))
  await fill(page, { 'Import into': 'Old broker' })
  await expect(dialog(page)).toContainText('Old brokerNew account')
  await confirmImport(page)
  await goTo(page, 'Accounts')
  await expect(page.getByRole('row', { name: 'Old broker' })).toContainText('$10,372.55')
})

test('a doubtful sheet waits for its answers, which are remembered', async ({ app: { page } }) => {
  const sheet = (...rows) => ['Date,Pair,Side,Lots,Entry,Exit,Profit,Levy', ...rows, ''].join('\n')
  const march = ['2026-03-02,EURUSD,Buy,1,1.1,1.102,200,-5', '2026-03-03,EURUSD,Buy,1,1.1,1.0995,50,-5']
  await pickFile(page, sheet(...march), 'sheet.csv')
  await expect(dialog(page)).toContainText('Is "Levy" a cost that is not yet in "Profit"?')
  await expect(dialog(page)).toContainText('Row 3: 2026-03-03, EURUSD buy 1, 1.1 to 1.0995, result 50.00')
  await expect(page.getByRole('radio', { name: 'A minus is missing' })).toBeChecked()
  await expect(page.getByLabel('This file does not name its currency')).toHaveValue('USD')
  await expect(button(dialog(page), 'Import')).toBeDisabled()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Yes, count it as a cost' }).check()
  await expect(dialog(page)).toContainText('+$140.00')
  await confirmImport(page)
  await expect(card(page, 'Total P&L')).toContainText('+$140.00')

  await importFile(page, sheet(...march, '2026-03-04,EURUSD,Buy,1,1.1,1.101,100,-5'), 'sheet.csv')
  await expect(card(page, 'Total P&L')).toContainText('+$235.00')
})

test('an import from the command line appears in the open app', async ({ app: { page, folder } }) => {
  await expect(page.getByText('Welcome to Pipbook')).toBeVisible()
  writeFileSync(join(folder, 'report.html'), mt5Html(whole))
  execFileSync(process.execPath, [builtCli, 'import', join(folder, 'report.html'), '--data', folder])
  await expect(card(page, 'Total P&L')).toContainText('+$372.55')
})
