import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { builtCli } from '../support/folders.ts'
import { history, position } from '../support/history.ts'
import { compileExporter } from '../support/terminal/compile.ts'
import { startExporter } from '../support/terminal/exporter.ts'
import { expect, test } from './app.ts'
import {
  button,
  card,
  expectFigures,
  expectNote,
  field,
  figure,
  goTo,
  tradeRows,
  untilSaved,
} from './steps.ts'

const written = (instant) =>
  new Date(instant).toISOString().slice(0, 19).replaceAll('-', '.').replace('T', ' ')

test.beforeAll(() => void compileExporter('mt5'))

test('a day is planned, followed while a position floats, and reviewed', async ({ app }) => {
  const { page } = app
  const terminal = join(app.folder, 'Terminal', 'Example MT5', 'MQL5')
  mkdirSync(terminal, { recursive: true })
  execFileSync(process.execPath, [builtCli, '--data', app.folder, 'terminal', terminal], { stdio: 'pipe' })
  const exporter = startExporter('mt5', join(app.folder, 'Terminal', 'Common', 'Files'), 'C:\\Example MT5')
  // Heard a minute ago, so the figure is stale until the terminal speaks again.
  const start = Date.now() - 60_000
  const show = (at, floating) =>
    exporter.show(
      history({
        positions: [position(10, { exits: [], openTime: written(start), floating })],
        savedAt: written(at),
        offsetHours: 0,
      }),
    )
  try {
    await show(start, -120)
    await goTo(page, 'Trades')
    await expect(tradeRows(page)).toHaveText([/PENDING-\$120\.00stale since /])
    await tradeRows(page).getByRole('link').click()
    await expect(figure(page, 'Open P&L')).toContainText('-$120.00stale')

    await page.goto(new URL('/today', page.url()).href)
    await button(card(page, 'Plan'), 'Use template').click()
    await card(page, 'Plan').getByRole('checkbox').first().click()
    await expect(card(page, 'Open Positions')).toContainText('-$120.00stale')
    await show(Date.now(), -300)
    await expect(card(page, 'Open Positions')).toContainText('-$300.00floating')
  } finally {
    await exporter.stop()
  }

  await page.getByText('After', { exact: true }).click()
  await expectFigures(card(page, 'Scorecard'), { Checklist: '1 of 3 ticked' })
  await field(page, 'After you trade').fill('Held a loser')
  await untilSaved(card(page, 'Review'))
  await button(page, 'Next day').click()
  await expectNote(field(page, 'Before you trade'), '')
  await expect(card(page, 'Last Lessons')).toContainText('Held a loser')
})
