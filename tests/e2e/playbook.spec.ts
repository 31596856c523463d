import { expect, test } from './app.ts'
import { elsewhere, failReads, failSaves, withTrades } from './journalFile.ts'
import {
  button,
  card,
  dialog,
  expectFigures,
  expectNote,
  field,
  figure,
  fill,
  goTo,
  openTrade,
  tradeRows,
  untilSaved,
} from './steps.ts'

test('a trade records which rules were kept, and follows its setup through a new name', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'Playbook')
  await button(page, 'Write Your First Setup').click()
  await fill(page, { Name: 'Breakout', 'Rule 1': 'Trend agrees' })
  await page.keyboard.type('\nNo news')
  await button(page, 'Save Setup').click()
  await expect(dialog(page)).toBeHidden()

  await openTrade(page, 'EURUSD')
  await page.keyboard.type('sbre')
  await page.getByRole('option', { name: 'Breakout' }).click()
  await page.keyboard.press('Escape')
  await page.keyboard.press('a')
  await expect(page.getByText('Rules: 2 of 2 kept')).toBeVisible()
  await openTrade(page, 'GBPUSD')
  await fill(page, { Setup: 'breakout' })
  await page.keyboard.press('Tab')
  await button(figure(page, 'No news'), 'Broken').click()
  await button(page, 'Kept the rest').click()
  await expect(page.getByText('Rules: 1 of 2 kept')).toBeVisible()

  await goTo(page, 'Playbook')
  await expect(card(page, 'Breakout')).toContainText('No newskept 1 of 2')
  await button(page, 'Edit').click()
  await fill(page, { Name: 'London break', 'Rule 2': 'No red news' })
  await button(page, 'Save Setup').click()
  const setup = card(page, 'London break')
  await expectFigures(setup, { Trades: '2', 'Win Rate': '50.0%', 'Net P&L': '+$300.00' })
  await expect(setup.getByRole('listitem')).toHaveText(['Trend agreeskept 2 of 2', 'No red newskept 1 of 2'])
  await setup.getByRole('link').click()
  await expect(tradeRows(page)).toHaveText([/GBPUSD/, /EURUSD/])
})

test("a new setup keeps the name that was typed, and the old one's answers leave and come back with it", async ({
  app,
}) => {
  const { page } = app
  await withTrades(app)
  await elsewhere(app, (call) =>
    call('playbook.save', { name: 'London breakout', rules: [{ text: 'No news' }] }),
  )
  await openTrade(page, 'EURUSD')
  await fill(page, { Setup: 'London breakout' })
  await page.keyboard.press('Tab')
  await button(figure(page, 'No news'), 'Broken').click()
  await untilSaved(card(page, 'Your Notes'))

  await field(page, 'Setup').clear()
  await page.keyboard.type('Breakout')
  await expect(page.getByRole('option', { name: 'London breakout' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(field(page, 'Setup')).toHaveValue('Breakout')
  await expect(figure(page, 'No news')).toBeHidden()

  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Setup')).toHaveValue('London breakout')
  await expect(button(figure(page, 'No news'), 'Broken')).toHaveAttribute('aria-pressed', 'true')
})

test('a setup that is not saved keeps its text, and a playbook that cannot be read says why', async ({
  app,
}) => {
  const { page } = app
  await goTo(page, 'Playbook')
  await expect(page.getByText('No setups yet')).toBeVisible()
  await button(page, 'New Setup').click()
  await fill(page, { Description: 'A long description' })
  await button(page, 'Save Setup').click()
  await expect(dialog(page)).toContainText('Give the setup a name.')
  await failSaves(app)
  await fill(page, { Name: 'Breakout' })
  await button(page, 'Save Setup').click()
  await expect(dialog(page)).toContainText(/Setup Not Saved.*no room/)
  await page.keyboard.press('Escape')
  await button(page, 'New Setup').click()
  await expectNote(field(page, 'Description'), 'A long description')
  await button(page, 'Cancel').click()
  await button(page, 'Undo').click()
  await expectNote(field(page, 'Description'), 'A long description')

  await failReads(app)
  await expect(page.getByText(/Failed to fetch the playbook: .*no such table/)).toBeVisible()
})
