import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { elsewhere, failReads, importElsewhere, withTrades } from './journalFile.ts'
import { button, card, expectFigures, expectNote, field, figure, fill, goTo, untilSaved } from './steps.ts'

const summary = (page) => card(page, 'Daily Summary')
const listed = (page) => summary(page).getByRole('link').filter({ hasText: 'Entry' })
const closed = (ticket, time, profit, more) => position(ticket, { exits: [exit({ time, profit })], ...more })

// The broker's clock is UTC+2 until New York moves its own on 8 March, and UTC+3 from then on.
const POSITIONS = [
  closed(1, '2026.03.02 14:00:00', 500),
  closed(2, '2026.03.02 15:30:00', -200.5, { symbol: 'GBPUSD', side: 'sell', openPrice: 1.27 }),
  closed(3, '2026.03.02 16:00:00', 0, { symbol: 'AUDUSD', openPrice: 0.66 }),
  position(4, {
    openTime: '2026.03.03 10:00:00',
    exits: [
      exit({ time: '2026.03.03 14:00:00', lots: 0.4, profit: 40 }),
      exit({ time: '2026.03.10 02:30:00', lots: 0.6, profit: 60 }),
    ],
  }),
  position(5, { symbol: 'NZDUSD', openPrice: 0.6, openTime: '2026.03.03 09:00:00', exits: [] }),
]

test("days and weeks show their net and count, in the trader's zone", async ({ app }) => {
  const { page } = app
  await withTrades(app, POSITIONS)
  await goTo(page, 'Calendar')
  await fill(page, { Date: '2026-03-01' })
  await button(page, '2 Mar 2026, +$299.50, 3 trades').click()
  await expectFigures(summary(page), { 'Total Trades': '3', Wins: '1', Losses: '1', 'P&L': '+$299.50' })
  await expect(summary(page)).toContainText('Win Rate33.3%')
  await expect(listed(page)).toHaveText([
    'AUDUSDBE14:00 · Entry 0.6600$0.00–',
    'GBPUSDLOSS13:30 · Entry 1.2700-$200.50–',
    'EURUSDWIN12:00 · Entry 1.0850+$500.00–',
  ])
  await page.keyboard.press('ArrowRight')
  await expect(listed(page)).toHaveText([/part close\+\$40\.00/, /NZDUSDPENDING07:00.*Pending/])

  await button(page, 'Week of 1 Mar 2026, +$339.50, 4 trades').click()
  await expectFigures(card(page, 'Week of 1 Mar 2026 – 7 Mar 2026'), { 'Net P&L': '+$339.50', Trades: '4' })
  await expect(field(page, 'Weekly review')).toBeFocused()
  await expect(figure(page, 'Month total')).toHaveText('5 trades this month, 1 still open+$399.50')
  await expect(button(page, '9 Mar 2026, +$60.00, 1 trade')).toBeVisible()

  await elsewhere(app, (call) => call('settings.update', { chosenZone: 'Pacific/Auckland' }))
  await button(page, '10 Mar 2026, +$60.00, 1 trade').click()
  await expect(listed(page)).toHaveText([/EURUSDWIN12:30.*\+\$60\.00/])
})

test('a month that changed while it was out of sight never shows its old total', async ({ app }) => {
  const { page } = app
  await withTrades(app, POSITIONS)
  await goTo(page, 'Calendar')
  await fill(page, { Date: '2026-03-01' })
  await expect(figure(page, 'Month total')).toContainText('+$399.50')
  await goTo(page, 'Trades')
  await importElsewhere(app, [...POSITIONS, closed(6, '2026.03.04 14:00:00', 100)])
  await expect(card(page, 'Total P&L')).toContainText('+$499.50')

  const shown = await page.evaluateHandle(() => {
    const totals = new Set()
    const note = () => totals.add(document.querySelector('[aria-label="Month total"]')?.textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true })
    return totals
  })
  await page.goBack()
  await expect(figure(page, 'Month total')).toContainText('+$499.50')
  expect(await shown.evaluate((totals) => [...totals].filter(Boolean))).toEqual([
    '6 trades this month, 1 still open+$499.50',
  ])
})

test('an amount that does not fit its day is rounded, never cut off', async ({ app }) => {
  const { page } = app
  const profits = [-48.08, 190.96, -1288.63, 20_408.08, -107_568.4]
  await withTrades(
    app,
    profits.map((profit, index) => closed(index + 1, `2026.03.0${index + 2} 14:00:00`, profit)),
  )
  await goTo(page, 'Calendar')
  await fill(page, { Date: '2026-03-01' })
  const amounts = page.getByRole('table').locator('[aria-hidden] > span').filter({ hasText: '$' })
  for (const [width, texts] of [
    [1920, '-$48.08 +$190.96 -$1,288.63 +$20,408.08 -$107,568.40 -$88,306.07'],
    [1360, '-$48.08 +$190.96 -$1,288.63 +$20.4K -$108K -$88.3K'],
    [1200, '-$48.08 +$191 -$1.29K +$20.4K -$108K -$88.3K'],
  ]) {
    await page.setViewportSize({ width, height: 880 })
    await expect(amounts).toHaveText(texts.split(' '))
    const cutOff = await amounts.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth))
    expect(cutOff, `at ${width} px`).toEqual([])
  }
})

test('with large text in a small window, amounts stay whole and days are shaded by size', async ({ app }) => {
  const { page } = app
  const profits = [-201.27, 1288.63, -107_568.4]
  await withTrades(
    app,
    profits.map((profit, index) => closed(index + 1, `2026.03.0${index + 2} 14:00:00`, profit)),
  )
  await page.setViewportSize({ width: 800, height: 600 })
  const day = (number) => page.locator(`[data-day="2026-03-0${number}"]`)
  const amount = (number) => day(number).locator('.figure')
  async function expectWhole() {
    await expect(amount(2)).toHaveText(/^-\$?201(\.27)?$/)
    await page.evaluate(() => document.documentElement.style.setProperty('font-size', '150%'))
    await expect(amount(2)).toHaveText(/^-\$?201$/)
    await expect(amount(3)).toHaveText(/^\+\$?1\.(29|3)K$/)
    await expect(amount(4)).toHaveText(/^-\$?108K$/)
    const overflows = (all) =>
      all.filter(({ parentElement: box }) => box.scrollWidth > box.clientWidth).length
    await expect.poll(() => page.locator('td .figure').evaluateAll(overflows)).toBe(0)
  }
  await page.goto(new URL('/dashboard', page.url()).href)
  await expectWhole()
  await page.goto(new URL('/calendar?day=2026-03-02', page.url()).href)
  await expectWhole()

  const shade = (number) =>
    day(number).evaluate((cell) => Number(/([\d.]+)\)$/.exec(getComputedStyle(cell).backgroundColor)?.[1]))
  expect(await shade(4)).toBeGreaterThan(3 * (await shade(2)))
})

test('a busy day lists all its trades, and opens as Today does', async ({ app }) => {
  const { page } = app
  await withTrades(
    app,
    Array.from({ length: 103 }, (_, index) => closed(index + 1, '2026.03.02 14:00:00', 1)),
  )
  await page.goto(new URL('/calendar?day=2026-03-02', page.url()).href)
  await button(page, 'Show all 103 trades').click()
  await expect(listed(page)).toHaveCount(103)

  await expect(page.getByRole('link', { name: 'Open This Day' })).toHaveAttribute('href', '/today/2026-03-02')
  await button(page, '3 Mar 2026').dblclick()
  await expect(page).toHaveURL(/\/today\/2026-03-03$/)
  await goTo(page, 'Today')
  await expect(page).toHaveURL(/\/today$/)
})

test('each day keeps its plan and review, and each week its review', async ({ app: { page } }) => {
  await goTo(page, 'Calendar')
  await fill(page, { Date: '2026-03-02' })
  await expect(summary(page)).toContainText('Mon, 2 Mar 2026')
  await fill(page, {
    Plan: 'London only',
    'Review, afterwards': 'Kept to it',
    'Weekly review': 'A calm week',
  })
  await button(page, '3 Mar 2026').click()
  await expectNote(field(page, 'Plan'), '')
  await fill(page, { Plan: 'No trading' })
  await untilSaved(card(page, 'Plan and Review'))

  await page.reload()
  await expectNote(field(page, 'Plan'), 'No trading')
  await button(page, '2 Mar 2026, planned, reviewed').click()
  await expectNote(field(page, 'Plan'), 'London only')
  await expectNote(field(page, 'Review, afterwards'), 'Kept to it')
  await expectNote(field(page, 'Weekly review'), 'A calm week')
  await button(page, 'Week of 8 Mar 2026').click()
  await expectNote(field(page, 'Weekly review'), '')
})

test('a review that is being typed at midnight stays on its day', async ({ app: { page } }) => {
  await page.clock.install({ time: '2026-03-07T23:50:00Z' })
  await goTo(page, 'Calendar')
  await expect(summary(page)).toContainText('Sat, 7 Mar 2026')
  await field(page, 'Review, afterwards').pressSequentially('Before and')
  await page.clock.fastForward('20:00')
  await expect(button(page, '8 Mar 2026')).toHaveAttribute('aria-current', 'date')
  await page.keyboard.type(' after')
  await expectNote(field(page, 'Review, afterwards'), 'Before and after')
  await untilSaved(card(page, 'Plan and Review'))
  await button(page, '8 Mar 2026').click()
  await field(page, 'Review, afterwards').pressSequentially('A new day')
  await expectNote(field(page, 'Review, afterwards'), 'A new day')
  await button(page, '7 Mar 2026, reviewed').click()
  await expectNote(field(page, 'Review, afterwards'), 'Before and after')
})

test('an empty calendar says so, and one that cannot be read shows no figures', async ({ app }) => {
  const { page } = app
  await goTo(page, 'Calendar')
  await expect(summary(page)).toContainText('No trades on this date')
  await expect(summary(page)).not.toContainText('Win Rate')
  await expect(page.getByText('Days with trades')).toBeVisible()
  await expect(figure(page, 'Month total')).toHaveText('No trades this month.')
  await failReads(app)
  await expect(summary(page).getByText(/Failed to fetch trades: .*no such table/)).toHaveCount(1)
  await expect(figure(page, 'P&L')).toBeHidden()
  await expect(page.getByRole('table')).toBeHidden()
})
