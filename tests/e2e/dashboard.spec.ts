import { expect, test } from './app.ts'
import { elsewhere, failReads, withTrades } from './journalFile.ts'
import { button, card, dialog, expectFigures, heading } from './steps.ts'

test("the dashboard shows today's prompt and the latest trades, and each link leads where it says", async ({
  app,
}) => {
  const { page } = app
  const link = (name) => page.getByRole('main').getByRole('link', { name })
  await withTrades(app)
  await expect(card(page, 'Total P&L')).toContainText('+$420.00')
  await expect(card(page, 'Win Rate')).toContainText(/66\.7%.*Excellent!/)
  await expect(card(page, 'Recent Trades')).toContainText(/AUDUSD.*GBPUSD.*EURUSD/)
  await expect(card(page, '30-Day Challenge')).toContainText('Day 1 of 300% completeWhy do you trade?')
  await expect(card(page, 'Points')).toBeHidden()

  const links = [
    [/^Calendar/, 'Trading Calendar'],
    [/^Challenge/, '30-Day Trading Challenge'],
    ['View All', 'Trading History'],
    ['GBPUSD', 'GBPUSD long, 1.00 lots'],
    ['Chat with AI Tutor', 'Journal'],
    ['View Points & Badges', 'Points & Badges'],
  ]
  for (const [name, screen] of links) {
    await link(name).click()
    await expect(heading(page)).toHaveText(screen)
    await page.goBack()
  }
  await button(page, '3 Mar 2026, -$200.00, 1 trade').click()
  await expect(card(page, 'Daily Summary')).toContainText('GBPUSD')
  await page.goBack()
  await link('Continue Challenge').click()
  await expect(dialog(page)).toContainText('Why do you trade?')
})

test('a dashboard with points and no trades offers the first, and one that cannot be read says why', async ({
  app,
}) => {
  const { page } = app
  await elsewhere(app, async (call) => {
    await call('profile.update', { displayName: 'Ada' })
    await call('challenge.save', { run: 1, day: 1, response: 'To be free' })
  })
  await expect(heading(page)).toHaveText('Welcome back, Ada')
  await expectFigures(card(page, 'Points'), { 'Total Points': '25' })
  await expect(card(page, '30-Day Challenge')).toContainText(/Day 2 of 303% complete.*Done for today/)
  await expect(card(page, 'Recent Trades')).toContainText('No trades yet')
  await expect(page.getByRole('link', { name: 'Record Trade' })).toHaveAttribute('href', '/journal')

  await failReads(app)
  await expect(card(page, 'Recent Trades')).toContainText(/Failed to fetch trades: .*no such table/)
  await expect(card(page, '30-Day Challenge')).toContainText('Failed to fetch challenge progress')
  await expect(card(page, 'Total P&L')).toBeHidden()
})
