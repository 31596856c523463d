import { exit, position, positionsApart } from '../support/history.ts'
import { expect, test } from './app.ts'
import { withTrades } from './journalFile.ts'
import { button, expectNote, field, goTo, toast, tradeRows } from './steps.ts'

const BASKET = ['10', '11', '12'].map((hour, index) =>
  position(10 + index, {
    openTime: `2026.03.02 ${hour}:00:00`,
    exits: [exit({ profit: [500, -200, 40][index] })],
  }),
)

test('a basket is one row that unfolds, has one note, and can be split and joined', async ({ app }) => {
  const { page } = app
  await withTrades(app, [...BASKET, ...positionsApart(1)])
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(4)
  await page.getByRole('radiogroup', { name: 'Count' }).getByText('Ideas').click()
  await expect(tradeRows(page)).toHaveCount(2)
  await expect(tradeRows(page).nth(1)).toContainText('+$340.00')
  await button(page, '3 positions').click()
  await expect(tradeRows(page)).toHaveCount(5)
  await tradeRows(page).filter({ hasText: '-$200.00' }).getByRole('link').click()

  const idea = (positions) => page.getByRole('region', { name: `One Idea, ${positions} positions` })
  await field(page, 'Rationale').fill('Added twice')
  await idea(3).getByRole('link').first().click()
  await expect(idea(3).getByRole('row').nth(1)).toHaveAttribute('aria-current', 'true')
  await expectNote(field(page, 'Rationale'), 'Added twice')

  await page.getByLabel('Select position 2').check()
  await button(page, 'Split Off Selected').click()
  await expect(idea(2)).toBeVisible()
  await expectNote(field(page, 'Rationale'), '')
  await button(toast(page, 'Idea Split'), 'Undo').click()
  await expectNote(field(page, 'Rationale'), 'Added twice')

  await button(page, 'Join Idea').click()
  await button(page.getByRole('dialog'), 'Join').click()
  await expect(idea(4)).toContainText('+$840.00')
})

test('the queue counts a basket once, and older trades are marked as reviewed, with Undo', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app, [...BASKET, ...positionsApart(2)])
  await goTo(page, 'To Review')
  await expect(page.getByText('3 imported trades with no notes')).toBeVisible()
  await button(page, 'Mark Older as Reviewed').click()
  await field(page, 'Everything before').fill('11 Mar 2026')
  await expect(page.getByRole('dialog').getByText('1 trade will be left')).toBeVisible()
  await field(page, 'Everything before').press('Enter')
  await expect(page.getByText('1 imported trade with no notes')).toBeVisible()
  await button(toast(page, 'Marked as Reviewed'), 'Undo').click()
  await expect(page.getByText('3 imported trades with no notes')).toBeVisible()
})
