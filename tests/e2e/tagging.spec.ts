import { positionsApart } from '../support/history.ts'
import { expect, test } from './app.ts'
import { failSaves, withTrades } from './journalFile.ts'
import { button, field, goTo, select, toast, tradeRows } from './steps.ts'

test('many trades are tagged at once, across pages too, and a failure keeps the choice', async ({ app }) => {
  const { page } = app
  const bar = page.getByRole('group', { name: 'Selected trades' })
  const tagged = (tag) => tradeRows(page).filter({ hasText: `#${tag}` })
  await withTrades(app, positionsApart(12))
  await goTo(page, 'Trades')
  await tradeRows(page).nth(1).getByRole('checkbox').click()
  await tradeRows(page)
    .nth(3)
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] })
  await button(bar, 'Add').click()
  await expect(toast(page, 'Nothing Changed')).toBeVisible()

  const mend = await failSaves(app)
  await field(bar, 'Tags').fill('news')
  await button(bar, 'Add').click()
  await expect(toast(page, 'Failed to edit the trades')).toContainText('no room')
  await expect(bar).toContainText(/3 selected.*news/)
  mend()
  await button(bar, 'Add').click()
  await expect(tagged('news')).toHaveCount(3)

  await page.getByLabel('Select this page').click()
  await button(bar, 'Select all 12').click()
  await field(bar, 'Tags').fill('NEWS')
  await button(bar, 'Add').click()
  await expect(tagged('news')).toHaveCount(10)
  await button(toast(page, '9 trades changed.'), 'Undo').click()
  await expect(tagged('news')).toHaveCount(3)
  await select(page, 'Tag', 'news')
  await expect(tradeRows(page)).toHaveCount(3)
})
