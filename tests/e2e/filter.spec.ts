import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, field, figure, goTo, heading, select, toast, tradeRows } from './steps.ts'

// Trade N closes on day N % 20 + 1 of March and nets N. They take turns in three symbols.
const numbered = (length) =>
  Array.from({ length }, (_, index) => {
    const day = `2026.03.${String(((index + 1) % 20) + 1).padStart(2, '0')}`
    return position(100 + index, {
      symbol: ['GOLD', 'EURUSD', 'GBPUSD'][index % 3],
      openTime: `${day} 10:00:00`,
      exits: [exit({ time: `${day} 14:00:00`, profit: index + 1 })],
    })
  })

async function filterBy(page, name) {
  await page.keyboard.press('f')
  await field(page, 'Find a field').fill(name)
  await page.keyboard.press('Enter')
}

test('a filter made by keyboard holds across screens, Back and a reload, and is kept as a view', async ({
  app,
}) => {
  const { page } = app
  const total = card(page, 'Total P&L')
  await withTrades(app, numbered(9))
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(9)
  await filterBy(page, 'symbol')
  await expect(page.getByRole('option')).toHaveText(['EURUSD3', 'GBPUSD3', 'XAUUSD3'])
  await expectAccessible(page, 'the values of a field')
  for (const typed of ['gold', 'gbp']) {
    await page.keyboard.type(typed)
    await page.keyboard.press('Enter')
  }
  await page.keyboard.press('Escape')
  await filterBy(page, 'net')
  await page.keyboard.type('4')
  await expect(total).toContainText('+$26.00')
  await page.keyboard.press('Escape')
  await expect(page).toHaveURL(/atLeast/)
  await page.goBack()
  await expect(total).toContainText('+$30.00')
  await page.goForward()

  await goTo(page, 'To Review')
  await expect(page.getByText('4 imported trades with no notes')).toBeVisible()
  await goTo(page, 'Calendar')
  await page.getByRole('button', { name: 'Go to the latest' }).click()
  await expect(page).toHaveURL(/day=.*atLeast/)
  await page.reload()
  await expect(figure(page, 'Month total')).toContainText('4 trades this month+$26.00')

  await button(page, 'Views').click()
  await field(page, 'Save this filter as').fill('Larger wins')
  await page.keyboard.press('Enter')
  await button(page, 'Views: Larger wins').click()
  await button(page, 'Delete Larger wins').click()
  await button(toast(page, 'View Deleted'), 'Undo').click()
  await button(page, 'Clear filters').click()
  await goTo(page, 'Dashboard')
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('larger')
  await button(page, 'Larger wins').click()
  await expect(heading(page)).toHaveText('Trading History')
  await expect(total).toContainText('+$26.00')

  for (const [filter, problem] of [
    ['[{"field":"own:trend","op":"isEmpty","value":true}]', 'needs the field "trend"'],
    ['[{"fi', 'cannot be read'],
  ]) {
    await page.goto(new URL(`/trades?filter=${filter}`, page.url()).href)
    await expect(card(page, 'Filters')).toContainText(problem)
    await expect(total).toHaveCount(0)
    await button(page, 'Go On Without It').click()
    await expect(total).toContainText('+$45.00')
  }
})

test('columns are chosen and remembered, and one list scrolls, selects and keeps its place', async ({
  app,
}) => {
  const { page } = app
  const row = (net) => tradeRows(page).filter({ hasText: `+$${net}.00` })
  const bar = page.getByRole('group', { name: 'Selected trades' })
  await withTrades(app, numbered(400))
  await goTo(page, 'Trades')
  await button(page, 'Columns').click()
  await select(page, 'Add a column', 'Ticket')
  await button(page, 'Move Ticket left').click()
  await button(page, 'Hide Direction').click()
  await page.keyboard.press('Escape')
  await button(page, 'Ticket').click()
  await select(page, 'Rows a page', 'One list')
  await page.reload()
  await expect(tradeRows(page).nth(1)).toHaveText(/XAUUSD.*\+\$1\.00.*100/)
  await expect(button(page, 'Direction')).toHaveCount(0)

  await row(2).getByRole('checkbox').click()
  await page.locator('.trade-frame').evaluate((frame) => frame.scrollTo(0, 297 * 32))
  await row(300)
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] })
  await expect(bar).toContainText('299 selected')
  expect(await tradeRows(page).count()).toBeLessThan(60)
  await button(bar, 'Select all 400').click()
  await row(300).getByRole('checkbox').click()
  await expect(bar).toContainText('399 selected')

  await row(300).getByRole('link').click()
  await expect(page.getByText('300 of 400')).toBeVisible()
  await page.goBack()
  await expect(row(300)).toBeInViewport()
})
