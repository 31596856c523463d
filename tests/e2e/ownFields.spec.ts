import { positionsApart } from '../support/history.ts'
import { expect, test } from './app.ts'
import { withTrades } from './journalFile.ts'
import { button, field, goTo, select, toast, tradeRows } from './steps.ts'

test("a trader's own field is defined, set in bulk and on a trade, and its choices are merged", async ({
  app,
}) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  const row = (name) => page.getByRole('row', { name })
  await withTrades(app, positionsApart(3))
  await goTo(page, 'Playbook')
  await page.getByRole('link', { name: 'Fields & Tags' }).click()
  await page.getByRole('link', { name: 'Emotion' }).click()
  await field(page, 'Find or add').fill('Bored')
  await page.keyboard.press('Enter')
  await button(page, 'New Field').click()
  await field(dialog, 'Name').fill('Trend')
  await field(dialog, 'Choices').pressSequentially('Up,Down,')
  await button(dialog, 'Save Field').click()
  await expect(row('Down')).toBeVisible()

  await goTo(page, 'Trades')
  await page.getByLabel('Select this page').click()
  await select(page, 'Field to edit', 'Trend')
  await select(page, 'Trend', 'Up')
  await button(page, 'Set').click()
  await expect(toast(page, '3 trades changed.')).toBeVisible()

  await tradeRows(page).first().getByRole('link').first().click()
  await expect(field(page, 'Trend')).toHaveValue('Up')
  await field(page, 'Trend').fill('Rising')
  await page.getByText('Bored').click()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()

  await page.getByRole('link', { name: 'Add your own fields' }).click()
  await page.getByRole('link', { name: 'Trend' }).click()
  await button(row('Rising 1'), 'Rename or Merge').click()
  await field(dialog, 'New name').fill('up')
  await button(dialog, 'Merge').click()
  await expect(row('Up 3')).toBeVisible()
  await button(toast(page, 'Merged'), 'Undo').click()
  await expect(row('Rising 1')).toBeVisible()
})
