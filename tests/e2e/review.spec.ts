import { expect, test } from './app.ts'
import { failReads, importElsewhere, withTrades } from './journalFile.ts'
import { button, card, expectNote, field, goTo, tradeRows } from './steps.ts'

const shows = (page, symbol) => expect(page.getByRole('link', { name: `${symbol} long` })).toBeVisible()

test('the queue is worked through by keyboard, and a skipped trade stays in it', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await page.getByRole('link', { name: 'Review them' }).click()
  await expect(page.getByText('3 imported trades with no notes yet')).toBeVisible()
  await shows(page, 'AUDUSD')
  await page.keyboard.type('5Waited for it\n')
  await shows(page, 'GBPUSD')
  await page.keyboard.press('ArrowLeft')
  await expectNote(field(page, 'Rationale'), 'Waited for it')
  await page.keyboard.press('Enter')
  await shows(page, 'GBPUSD')
  await page.keyboard.press('ArrowRight')
  await shows(page, 'EURUSD')
  await page.keyboard.type('tlondon\n')
  await page.keyboard.press('ControlOrMeta+Enter')

  await expect(page.getByText('1 trade still has no notes.')).toBeVisible()
  await button(page, 'Start from the Newest').click()
  await shows(page, 'GBPUSD')
  await page.keyboard.type('tlo\n')
  await page.keyboard.press('Escape')
  await page.keyboard.type('9\n')
  await expect(page.getByText('Nothing to review')).toBeVisible()
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveText([/AUDUSD.*Calm/, /GBPUSD.*#london.*FOMO/, /EURUSD.*#london/])
})

test('notes typed without waiting for the next trade to show all reach their trades', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'To Review')
  await expect(card(page, 'Chart')).toBeVisible()
  await page.keyboard.type('5Waited for it', { delay: 50 })
  await page.keyboard.type('\n9No plan, and in a hurry')
  await shows(page, 'GBPUSD')
  await expectNote(field(page, 'Rationale'), 'No plan, and in a hurry')
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveText([/AUDUSD.*Calm/, /GBPUSD.*FOMO/, /EURUSD/])
})

test('in a small window, a trade and the notes to be written are in view together', async ({ app }) => {
  await withTrades(app)
  await goTo(app.page, 'To Review')
  await app.page.setViewportSize({ width: 800, height: 600 })
  await expect(card(app.page, 'Your Notes').getByRole('radiogroup', { name: 'Emotion' })).toBeInViewport()
  await app.page.keyboard.press('5')
  await expect(field(app.page, 'Rationale')).toBeInViewport({ ratio: 1 })
  await expect(app.page.getByRole('link', { name: 'AUDUSD long' })).toBeInViewport()
  await expect(card(app.page, 'Chart')).toBeInViewport({ ratio: 1 })
})

test('an empty queue fills with an import, and one that cannot be read never passes for empty', async ({
  app,
}) => {
  const { page } = app
  await goTo(page, 'To Review')
  await expect(page.getByText('Nothing to review')).toBeVisible()
  await expect(button(page, 'Import Statement')).toBeVisible()
  const mend = await failReads(app)
  await expect(page.getByText(/Failed to fetch trades: .*no such table/)).toBeVisible()
  await expect(page.getByText('Nothing to review')).toBeHidden()
  mend()
  await expect(page.getByText('Nothing to review')).toBeVisible()
  await importElsewhere(app)
  await shows(page, 'AUDUSD')
})
