import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, mt4Bars } from '../support/bars.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, expectFigures, fill, goTo, heading, openTrade } from './steps.ts'

async function withBars(app) {
  const { page } = app
  await withTrades(app, [BOUGHT])
  await openTrade(page, 'EURUSD')
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Add a Bar File').click()
  const bars = [...barsFrom('2026-03-02T09:00:00', flat(60, 50)), ...AROUND_BOUGHT]
  await (
    await chooser
  ).setFiles({ name: 'EURUSD1.csv', mimeType: 'text/csv', buffer: Buffer.from(mt4Bars(bars)) })
  await expect(dialog(page)).toContainText('66')
  await button(page, 'Close dialog').click()
}

test('a replay steps by key with the running result, and blind mode waits for a grade', async ({ app }) => {
  const { page } = app
  const [plot, clock] = [card(page, 'Chart').getByRole('figure'), page.getByRole('timer')]
  const ending = /93\.00|1\.086|1\.0875|1\.0872|Close \d|Last|WIN|Exit Reason/
  await withBars(app)
  await page.getByRole('link', { name: 'Replay' }).click()
  await expect(clock).toContainText('07:30')
  await expect(plot).toHaveAttribute('data-timeframe', 'M5')
  await expect(plot).not.toContainText('Entry')
  await page.keyboard.press('Shift+Digit1')
  await expect(plot).toHaveAttribute('data-timeframe', 'M1')
  for (const key of ['e', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await expectFigures(page, { Together: '-$60.00' })
  await expect(page.getByRole('main')).not.toContainText(ending)
  await expectAccessible(page, 'a replay', 'main')
  await page.keyboard.press('Space')
  await expectFigures(page, { Together: '+$93.00', 'Net P&L': '+$93.00' })
  await expect(button(page, 'Play')).toBeVisible()

  await goTo(page, 'Calendar')
  await page.getByRole('button', { name: /Go to the latest/ }).click()
  await page.getByRole('link', { name: 'Replay' }).click()
  await expect(clock).toContainText('07:30')
  for (const key of ['e', 'e']) await page.keyboard.press(key)
  await expectFigures(page, { Closed: '+$93.00' })
  await expectAccessible(page, "a day's replay", 'main')

  await goTo(page, 'To Review')
  await page.getByRole('link', { name: 'Grade Blind' }).click()
  await expect(plot).toContainText('Entry at 1.085')
  for (const key of ['ArrowRight', 'e', 'Space', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(clock).toContainText('07:55')
  await expect(page.locator('body')).not.toContainText(ending)
  await expect(page).toHaveTitle(/^Blind Replay: .?EURUSD.? · Pipbook$/)
  await page.keyboard.press('4')
  await expectFigures(page, { 'Net P&L': '+$93.00' })
  await page.getByRole('link', { name: 'Open the Trade' }).click()
  await expect(page.getByRole('radiogroup', { name: 'Entry Grade' }).getByLabel('4 of 5')).toBeChecked()
})

test('a missed trade is priced, edited, deleted, and restored from Trash', async ({ app }) => {
  const { page } = app
  const list = page.getByRole('table', { name: 'Missed trades' })
  await withBars(app)
  await goTo(page, 'To Review')
  await page.getByRole('link', { name: 'Missed Trades' }).click()
  await expect(heading(page)).toHaveText('Missed Trades')
  await button(page, "Didn't Take It").click()
  const prices = { Entry: '1.0844', Stop: '1.0834', Target: '1.0864' }
  await fill(dialog(page), { Reason: 'Phone rang', Symbol: 'eurusd', When: '2026-03-02T08:01', ...prices })
  await button(page, 'Save Missed Trade').click()
  await expect(list).toContainText('Phone rangTarget+2.00R')
  await expectAccessible(page, 'Missed Trades', 'main')

  await list.getByRole('button', { name: /^Edit/ }).click()
  await fill(dialog(page), { When: '2026-02-02T08:01' })
  await button(page, 'Save Missed Trade').click()
  await expect(list).toContainText('No one-minute bars')
  await list.getByRole('button', { name: /^Delete/ }).click()
  await expect(page.getByText('No missed trades yet')).toBeVisible()
  await goTo(page, 'Trades')
  await page.getByRole('link', { name: 'Trash' }).click()
  await page.getByRole('button', { name: /^Restore/ }).click()
  await expect(page.getByText('Trash is empty')).toBeVisible()
  await page.goBack()
  await page.goBack()
  await expect(list).toContainText('Phone rang')
})
