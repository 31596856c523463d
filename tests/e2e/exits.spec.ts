import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, mt5Bars } from '../support/bars.ts'
import { position } from '../support/history.ts'
import { test as offline } from './app.ts'
import { withTrades } from './journalFile.ts'
import { expect, test as online } from './online.ts'
import { button, card, dialog, expectFigures, figure, goTo, openTrade, tradeRows } from './steps.ts'

const onPremium = online.extend({ startsAsVisitor: false, serverSettings: { DEFAULT_PLAN: 'premium' } })

async function importBars(page, bars) {
  await button(page, 'Get Price Bars').first().click()
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Choose Bar Files').click()
  const file = { name: 'EURUSD_M1.csv', mimeType: 'text/csv', buffer: Buffer.from(mt5Bars(bars)) }
  await (await chooser).setFiles(file)
}

onPremium('a bar file gives a trade its candles and figures, and Analytics adds them up', async ({ app }) => {
  const { page } = app
  await withTrades(app, [BOUGHT, position(20, { symbol: 'GBPUSD' })])
  await openTrade(page, 'EURUSD')
  const panel = card(page, 'Exit Analysis')
  await expect(panel).toContainText('no price bars for this trade')

  await importBars(page, barsFrom('2026-03-02T10:00:00', flat(10, 1900), 0.0001))
  await expect(dialog(page)).toContainText('do not fit the prices of your EURUSD trades')
  await button(page, 'Close dialog').click()
  await importBars(page, AROUND_BOUGHT)
  await expect(dialog(page)).toContainText(
    'Read 6 M1 bars of EURUSD for Example-Live 5550001. 1 trade has new figures.',
  )
  await button(page, 'Close dialog').click()
  await expectFigures(panel, {
    'MAE (worst)': '-$80.00-0.40R',
    'MFE (best)': '+$220.00+1.10R',
    'Exit Efficiency': '60.0%$120.00 below its best',
  })
  await expect(figure(panel, 'Max Potential P&L')).toContainText('+$213.00')
  await expect(panel).toContainText(
    'reached its target at 1.0890 on 2 Mar 2026, 08:05. You did $300.00 worse.',
  )
  await expect(card(page, 'Chart').getByRole('figure')).toContainText('Best at 1.0872. Worst at 1.0842')

  await goTo(page, 'Analytics')
  await page.getByRole('tab', { name: 'Exit Analysis' }).click()
  await expect(card(page, 'Average MAE')).toContainText('-$80.00From 1 of 2 trades')
  await expectFigures(page, {
    'Left alone': '+$393.00',
    'Managing made': '-$300.00',
    'At their best': '+$213.00',
  })
  await button(card(page, 'Where You Exit'), '60% to 70%: 1 trade').click()
  await expect(tradeRows(page)).toHaveText([/EURUSD/])
})

offline('without Premium exit analysis is offered, and the sample shows it', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Look around a sample' }).click()
  await goTo(page, 'Analytics')
  await page.getByRole('tab', { name: 'Exit Analysis' }).click()
  await expect(card(page, 'Max Potential P&L')).toContainText(/From \d{3} trades/)
  await button(page, 'Leave sample').click()
  await goTo(page, 'Dashboard')
  await withTrades(app, [BOUGHT])
  await openTrade(page, 'EURUSD')
  await expect(page.getByText('Exit analysis is part of Premium')).toBeVisible()
})
