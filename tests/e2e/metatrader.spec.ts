import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtCli } from '../support/folders.ts'
import { history, position } from '../support/history.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { compileExporter } from '../support/terminal/compile.ts'
import { startExporter } from '../support/terminal/exporter.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { button, card, confirmImport, goTo, heading, toast, tradeRows } from './steps.ts'

/** A test cannot answer the system's folder dialog, so it names folders on the command line. */
function giveFolder(app, command, ...steps) {
  const folder = join(app.folder, ...steps)
  mkdirSync(folder, { recursive: true })
  execFileSync(process.execPath, [builtCli, '--data', app.folder, command, folder], { stdio: 'pipe' })
  return folder
}

const written = (instant) =>
  new Date(instant).toISOString().slice(0, 19).replaceAll('-', '.').replace('T', ' ')

test.beforeAll(() => void compileExporter('mt5'))

test("a terminal is set up, and a fill's notification opens its notes, beside its stops", async ({ app }) => {
  const { page } = app
  giveFolder(app, 'terminal', 'Terminal', 'Example MT5', 'MQL5')
  await goTo(page, 'MetaTrader')
  const terminal = card(page, 'Terminals').getByRole('listitem', { name: 'Example MT5' })
  await expect(terminal).toContainText('Not heard from yet')
  const steps = terminal.getByRole('list', { name: 'Remaining steps' })
  await expect(steps).toContainText('PipbookService.mq5')
  await terminal.getByText('Expert Advisor', { exact: true }).click()
  await expect(steps).toContainText('Pipbook.mq5')

  const exporter = startExporter('mt5', join(app.folder, 'Terminal', 'Common', 'Files'), 'C:\\Example MT5')
  const start = Date.now()
  const show = (second, positions) =>
    exporter.show(history({ positions, savedAt: written(start + second * 1000), offsetHours: 0 }))
  const open = (lastStop) => [position(10, { exits: [], openTime: written(start + 1000), lastStop })]
  try {
    await show(0, [])
    await expect(card(page, 'Captured Accounts')).toContainText('Balance $10,000.00')
    await expect(terminal).not.toContainText('Not heard from yet')
    await expectAccessible(page, 'a terminal that is heard', 'main')
    await show(1, open(1.08))
    await button(toast(page, 'Opened EURUSD long'), 'Open').click()
    await expect(heading(page)).toHaveText('EURUSD long, 1.00 lots')
    await expect(page.locator('[name=rationale]')).toBeFocused()
    await show(2, open(1.0825))
    await expect(page.getByRole('table', { name: 'Stops' }).locator('tbody tr')).toHaveText([
      /1\.0800Initial stop/,
      /1\.0825Tightened/,
    ])
  } finally {
    await exporter.stop()
  }
})

test("a prop firm's rule is named before the exporter is installed, with watched statements offered", async ({
  app,
}) => {
  const { page } = app
  const steps = ['Terminal', 'FundedNext MT5', 'MQL5']
  expect(() => giveFolder(app, 'terminal', ...steps)).toThrow(/bans Expert Advisors.*--firm-allows/)
  await goTo(page, 'MetaTrader')
  const terminal = card(page, 'Terminals').getByRole('listitem', { name: 'FundedNext MT5' })
  await button(terminal, 'Install Exporter').click()
  await expect(terminal).toContainText('accounts of $50,000 and up')
  await expect(button(terminal, 'Watch Statements Instead')).toBeVisible()
  expect(readdirSync(join(app.folder, ...steps))).toEqual([])
  await expectAccessible(page, "a firm's rule", 'main')
  await button(terminal, 'My Firm Allows It').click()
  await expect(terminal.getByRole('list', { name: 'Remaining steps' })).toBeVisible()
})

test('a statement in a watched folder imports itself, and a table with no account waits to be reviewed', async ({
  app,
}) => {
  const { page } = app
  const folder = giveFolder(app, 'watch', 'Statements')
  writeFileSync(join(folder, 'Statement.htm'), mt4Html(history({ positions: [position(10)] })))
  writeFileSync(join(folder, 'table.csv'), 'Date,Symbol,Side,Profit\n2026-02-03,GBPUSD,Buy,120.50\n')
  await goTo(page, 'MetaTrader')
  const file = (name) => page.getByRole('group', { name })
  await expect(file('Statement.htm')).toContainText('1 new trade', { timeout: 20_000 })
  await button(file('table.csv'), 'Review').click()
  await page.getByRole('combobox', { name: 'does not name its currency' }).selectOption('USD')
  await confirmImport(page)
  await expect(file('table.csv')).toContainText('You imported it.')
  // Neither file says whether its account is real.
  await goTo(page, 'Dashboard')
  const questions = page.getByRole('region', { name: /^Kind of/ })
  for (const left of [1, 0]) {
    await button(questions.first(), 'Real').click()
    await expect(questions).toHaveCount(left)
  }
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(2)
})
