import { barsFrom, BOUGHT, flat, mt4Bars } from '../support/bars.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, expectFigures, field, openTrade, untilSaved } from './steps.ts'

test('a trade is drawn to scale, then on its bars in any timeframe, and keeps what is drawn on it', async ({
  app,
}) => {
  const { page } = app
  await page.setViewportSize({ width: 1280, height: 800 })
  await withTrades(app, [BOUGHT])
  await openTrade(page, 'EURUSD')
  const chart = card(page, 'Chart')
  const plot = chart.getByRole('figure')
  await expect(chart).toContainText('No price bars: drawn to scale')
  await expect(plot).toContainText('Entry at 1.0850. Stop at 1.0830. Target at 1.0890')
  await expect(chart).toBeInViewport({ ratio: 1 })
  await expect(field(page, 'Tags')).toBeInViewport({ ratio: 1 })
  await expectFigures(page, { Pips: '+10.0', 'Of Account': '+0.93%', Session: 'London', 'In Its Day': '1st' })

  const chooser = page.waitForEvent('filechooser')
  await button(chart, 'Add a Bar File').click()
  // More than five hours before the trade, bars are missing.
  const bars = [
    ...barsFrom('2026-02-26T12:00:00', flat(30, 55)),
    ...barsFrom(
      '2026-03-02T05:00:00',
      Array.from({ length: 330 }, () => [50, 62, 48, 60]),
    ),
  ]
  await (
    await chooser
  ).setFiles({ name: 'EURUSD1.csv', mimeType: 'text/csv', buffer: Buffer.from(mt4Bars(bars)) })
  await expect(dialog(page)).toContainText('360')
  await button(page, 'Close dialog').click()
  await expect(plot).toHaveAttribute('data-timeframe', 'M1')
  await expect(plot).not.toContainText('No bars')

  const { x, y } = await plot.boundingBox()
  async function drag(from, to) {
    await page.mouse.move(x + from, y + 100)
    await page.mouse.down()
    await page.mouse.move(x + to, y + 100, { steps: 8 })
    await page.mouse.up()
  }
  await drag(10, 540)
  await drag(10, 540)
  await expect(plot).toContainText('No bars')
  await page.keyboard.press('Shift+Digit3')
  await expect(plot).toHaveAttribute('data-timeframe', 'M15')

  await page.keyboard.press('x')
  await page.mouse.click(x + 200, y + 100)
  await field(page, 'Text on the chart').fill('Swept the low')
  await page.keyboard.press('Enter')
  await untilSaved(card(page, 'Your Notes'))
  await expectAccessible(page, 'a chart with a drawing in hand', 'main')
  await page.keyboard.press('Delete')
  await expect(plot).not.toContainText('Swept the low')
  await button(page, 'Undo').click()
  await expect(plot).toContainText('Swept the low')
  await untilSaved(card(page, 'Your Notes'))
  await page.reload()
  await expect(plot).toContainText('Swept the low')
})
