import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, mt4Bars } from '../support/bars.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, dialog, openTrade } from './steps.ts'

test('bar files dropped on a trade reach its chart with no plan, and only a nameless one asks', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app, [BOUGHT])
  await openTrade(page, 'EURUSD')
  await expect(button(page, 'Add a Bar File')).toBeVisible()
  const files = {
    'export.csv': mt4Bars(barsFrom('2026-03-20T10:00:00', flat(5, 50))),
    'EURUSD1.csv': mt4Bars(AROUND_BOUGHT),
  }
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer()
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name))
    return transfer
  }, files)
  await page.dispatchEvent('nav', 'drop', { dataTransfer })

  const file = (name) => dialog(page).getByRole('listitem', { name })
  await expect(file('EURUSD1.csv')).toContainText('Read 6 M1 bars of EURUSD for Example-Live 5550001.')
  await expectAccessible(page, 'a question about bars', '[role=dialog]')
  await file('export.csv').getByRole('combobox', { name: 'Symbol' }).fill('EURCHF')
  await button(file('export.csv'), 'Import').click()
  await expect(file('export.csv')).toContainText('Read 5 M1 bars of EURCHF')
  await button(page, 'Close dialog').click()
  await expect(button(page, 'Add a Bar File')).toBeHidden()
})
