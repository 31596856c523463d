import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { html } from '../support/fileWriters.ts'
import { exit, history, position } from '../support/history.ts'
import { mt5Html, mt5Rows } from '../support/mt5Report.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { failSaves } from './journalFile.ts'
import {
  button,
  card,
  confirmImport,
  dialog,
  dismissToast,
  EURUSD,
  expectNote,
  field,
  fill,
  goTo,
  importFile,
  pickFile,
  recordTrade,
  select,
  toast,
  tradeRows,
} from './steps.ts'

const whole = history({
  positions: [
    position(10),
    position(20, { symbol: 'GOLD', exits: [exit({ time: '2026.03.05 10:00:00', profit: -120 })] }),
    position(30, { symbol: 'US30', entryCommission: -3.5, exits: [] }),
  ],
})
const verdict = (page) => page.getByRole('status', { name: 'Verdict' })

test('an unsure table is mapped with a preview, and the mapping is remembered', async ({ app: { page } }) => {
  const sheet = (row) => `Wann;Was;Alpha;Beta\n${row}\n`
  await pickFile(page, sheet('01/02/2026;EURUSD;-7,00;120,50'), 'sheet.csv')
  await expect(dialog(page)).toContainText('No heading names the result of a trade')
  await expect(button(dialog(page), 'Import')).toBeDisabled()
  await select(page, 'Beta holds', 'Profit before costs')
  await select(page, 'Alpha holds', 'Commission')
  await page.getByRole('radio', { name: 'Day first' }).check()
  await page.getByLabel('This file does not name its currency').selectOption('USD')
  await expect(page.getByRole('table', { name: 'First trades' })).toContainText(
    /EURUSD.*1 Feb 2026.*\+\$113\.50/,
  )
  await button(dialog(page), 'Import').click()
  await expect(verdict(page)).toContainText('nothing to check it against')
  await button(page, 'Done').click()

  await importFile(page, sheet('15/02/2026;GBPUSD;-1,00;11,00'), 'next.csv')
  await expect(card(page, 'Total P&L')).toContainText('+$123.50')
})

test('the columns in doubt are in sight, however wide the table, and none is filled in', async ({
  app: { page },
}) => {
  const extras = Array.from({ length: 12 }, (_, index) => `Extra ${index}`)
  const lines = [
    ['Date', 'Symbol', 'Profit', ...extras, 'Gain'],
    ['2026-02-16', 'EURUSD', 120, ...extras, 45],
  ]
  await pickFile(page, `${lines.join('\n')}\n`, 'wide.csv')
  await expect(dialog(page)).toContainText('Both "Profit" and "Gain" could be the result')
  const rows = page.getByRole('table', { name: 'Columns' }).getByRole('row')
  await expect(rows.filter({ hasText: 'Check' })).toHaveText([/^Profit/, /^Gain/])
  for (const heading of ['Profit', 'Gain'])
    await expect(page.getByLabel(`${heading} holds`)).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)

  await expect(page.getByLabel('Profit holds')).toHaveValue('ignore')
  await select(page, 'Profit holds', 'Profit before costs')
  await expect(page.getByRole('table', { name: 'First trades' })).toContainText('+$120.00')
  await expect(rows.filter({ hasText: 'Check' })).toHaveCount(0)
  await select(page, 'Gain holds', 'Net P&L')
  await expect(page.getByRole('table', { name: 'First trades' })).toContainText('+$45.00')
  await expect(rows.nth(2)).toHaveText(/^Gain/)
})

test("the proof follows an import, and stays on the account's page", async ({ app: { page } }) => {
  await pickFile(page, html([...mt5Rows(whole)].toSpliced(8, 1)))
  await button(dialog(page), 'Import').click()
  await expect(verdict(page)).toContainText(
    /\$120\.00 of the net is unexplained\. The first row that differs is row \d+/,
  )
  await button(page, 'Done').click()

  await importFile(page, mt5Html(whole))
  await goTo(page, 'Accounts')
  await page.getByRole('link', { name: 'Example-Live 5550001' }).click()
  await expect(page.getByRole('table', { name: 'The net, checked' })).toHaveText(
    "Pipbook's net$380.00Commission on positions that are still open-$3.50The broker's net$376.50",
  )
  await expect(verdict(page)).toHaveText('Matches to the cent.')
})

test('an import is undone from its history, but for the trade with a note', async ({ app: { page } }) => {
  await importFile(page, mt5Html(whole), 'March.html')
  await goTo(page, 'Trades')
  await button(page, 'Edit XAUUSD').click()
  await fill(page, { Rationale: 'Keep me' })
  await button(page, 'Save Changes').click()
  await goTo(page, 'Imports')
  await button(page.getByRole('article', { name: 'March.html' }), 'Undo Import').click()
  await expect(dialog(page)).toContainText(
    'removes 2 trades and 1 cash entry. It keeps 1 trade with your notes.',
  )
  await button(page, 'Remove What It Added').click()
  await expect(page.getByText('2 trades removed, and 1 kept for your notes.')).toBeVisible()
})

test('the filtered trades are exported, and come back after a purge', async ({ app }) => {
  const { page } = app
  await importFile(page, mt5Html(whole))
  await goTo(page, 'Trades')
  await select(page, 'Result', 'WIN')
  await button(page, 'Export').click()
  const file = await app.download(() => page.getByRole('menuitem', { name: 'Excel workbook' }).click())
  await button(page, 'Clear filters').click()
  await button(page, 'Purge All').click()
  await button(page, 'Delete All Trades').click()
  await expect(page.getByText('No trades yet')).toBeVisible()

  await pickFile(page, readFileSync(file), 'export.xlsx')
  await confirmImport(page)
  await expect(tradeRows(page)).toHaveText([/EURUSD.*\+\$500\.00/])
})

test('Restore brings back a Purge All, and Trash a deleted trade', async ({ app: { page } }) => {
  await recordTrade(page, { ...EURUSD, Rationale: 'Worth keeping' })
  await goTo(page, 'Trades')
  await button(page, 'Delete EURUSD').click()
  await page.getByRole('link', { name: 'Trash' }).click()
  await button(page, 'Restore EURUSD').click()
  await expect(page.getByText('Trash is empty')).toBeVisible()

  await goTo(page, 'Trades')
  await button(page, 'Purge All').click()
  await button(page, 'Delete All Trades').click()
  await expect(page.getByText('No trades yet')).toBeVisible()
  await goTo(page, 'Settings')
  await button(page.getByRole('row', { name: 'Before Purge All' }), 'Restore').click()
  await button(page, 'Restore Backup').click()
  await expect(page.getByText('1 trade came back.')).toBeVisible()
  await goTo(page, 'Trades')
  await button(page, 'Edit EURUSD').click()
  await expectNote(field(page, 'Rationale'), 'Worth keeping')
})

test('a damaged journal is set aside, and the latest backup is offered', async ({ app }) => {
  await importFile(app.page, mt5Html(whole))
  await goTo(app.page, 'Settings')
  await button(app.page, 'Back Up Now').click()
  await expect(app.page.getByRole('row', { name: 'Made by you' })).toBeVisible()

  const page = await app.restart(() => {
    for (const name of ['journal.db', 'journal.db-wal'])
      writeFileSync(join(app.folder, name), 'junk'.repeat(5000))
  })
  await expect(page.getByRole('heading', { name: 'Your journal file is damaged' })).toBeVisible()
  await button(page, 'Restore Backup').click()
  await expect(card(page, 'Total P&L')).toContainText('+$380.00')
})

test('a hand-entered twin in another account is matched with its import, and two accounts are joined', async ({
  app,
}) => {
  const { page } = app
  await recordTrade(page, { ...EURUSD, Opened: '2026-03-02T08:05', Rationale: 'Typed at the time' })
  await importFile(page, mt5Html(whole))
  await goTo(page, 'Trades')
  await page.getByRole('link', { name: 'Unmatched Trades' }).click()
  await button(page, 'Same Trade').click()
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(3)
  await expect(tradeRows(page).filter({ hasText: 'EURUSD' })).toContainText('+$500.00+2.00R')

  await goTo(page, 'Accounts')
  await page.getByRole('link', { name: 'Example-Live 5550001' }).click()
  await dismissToast(page)
  await select(page, 'Account to join in', 'My account')
  await button(page, 'Join').click()
  await expect(button(page, 'Separate')).toBeVisible()

  await importFile(page, mt5Html({ ...whole, login: '5550002' }))
  await select(page, 'Account to join in', 'Example-Live 5550002')
  await button(page, 'Join').click()
  await expect(dialog(page)).toContainText('Logins 5550001 and 5550002 are separate accounts')
  const mend = await failSaves(app)
  await button(page, 'Join Them').click()
  await expect(toast(page, 'Failed to join the accounts')).toContainText('no room')
  mend()
  await button(page, 'Join').press('Enter')
  await button(page, 'Join Them').click()
  await expect(button(page, 'Separate')).toHaveCount(2)
})
