import { BOUGHT } from '../support/bars.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, field, goTo } from './steps.ts'

test("the sample shows exit rules, a cell opens its trades on the chart, and one's own need Premium", async ({
  app,
}) => {
  test.slow()
  const { page } = app
  const openRules = async () => {
    await goTo(page, 'Analytics')
    await page.getByRole('tab', { name: 'Exit Rules' }).click()
  }
  await page.getByRole('button', { name: 'Look around a sample' }).click()
  await openRules()
  await expect(page.getByText(/Tried on \d{3} of \d{3} closed trades/)).toBeVisible({ timeout: 30_000 })
  await expect(card(page, 'Stop Against Target')).toContainText(/On your earlier \d+ trades/)
  await expectAccessible(page, 'Exit Rules', 'main')

  await button(page, 'Add Rule').click()
  await field(page, 'Target').fill('3')
  await field(page, 'Move to break-even at').fill('4')
  await button(page, 'Try Rule').click()
  await expect(dialog(page)).toContainText('must be below the target')
  await expectAccessible(page, 'an exit rule', '[role=dialog]')
  await field(page, 'Move to break-even at').fill('1,5')
  await button(page, 'Try Rule').click()
  await expect(page.getByRole('row', { name: /^Target 3R, break-even at 1.5R/ })).toContainText('→')

  const name = 'Stop at 1.5× yours, target 1R'
  await page.getByRole('button', { name: `${name}:` }).click()
  await expect(card(dialog(page), 'Chart')).toContainText(name)
  await expectAccessible(page, "a rule's trades", '[role=dialog]')
  await dialog(page).getByRole('link', { name: 'Open' }).nth(1).click()
  await expect(card(page, 'Your Notes')).toBeVisible()
  await expect(card(page, 'Chart')).toContainText(name)

  await button(page, 'Leave sample').click()
  await goTo(page, 'Dashboard')
  await withTrades(app, [BOUGHT])
  await openRules()
  await expect(page.getByText('Exit rules are part of Premium')).toBeVisible()
})
