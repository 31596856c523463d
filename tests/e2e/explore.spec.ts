import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, expectFigures, field, goTo, heading, select, tradeRows } from './steps.ts'

const choose = (page, group, label) =>
  page.getByRole('radiogroup', { name: group }).getByText(label, { exact: true }).click()
const cell = (page, name) => page.getByRole('button', { name: `${name}:` })

/** On each of 25 days, a long in EURUSD makes about $100 and 20 pips, and a short in gold loses about $50. */
const TRADES = Array.from({ length: 50 }, (_, index) => {
  const day = `2026.02.${String(1 + Math.floor(index / 2)).padStart(2, '0')}`
  const swing = (Math.floor(index / 2) % 5) * 10 - 20
  const [facts, closing] =
    index % 2
      ? [
          { symbol: 'XAUUSD', side: 'sell', openPrice: 2400 },
          { price: 2400.5, profit: swing - 50 },
        ]
      : [
          { symbol: 'EURUSD', openPrice: 1.1 },
          { price: 1.102, profit: swing + 100 },
        ]
  return position(100 + index, {
    ...facts,
    openTime: `${day} 12:00:00`,
    exits: [exit({ time: `${day} 12:30:00`, ...closing })],
  })
})

test('a pivot opens its trades, is compared with another view, and stays in the address', async ({ app }) => {
  const { page } = app
  await withTrades(app, TRADES)
  await goTo(page, 'Analytics')
  await page.getByRole('tab', { name: 'Explore' }).click()
  await expect(cell(page, 'XAUUSD · London')).toContainText('-$1,250.0025 trades, worse than the rest')
  await cell(page, 'XAUUSD · London').click()
  await expectFigures(dialog(page), { Trades: '25', Net: '-$1,250.00' })
  await expect(tradeRows(page).first()).toContainText('XAUUSD')
  await page.keyboard.press('Escape')

  await select(page, 'Columns', 'Date, by month')
  await select(page, 'Figure', 'Average trade')
  await button(page, 'Compare').click()
  await page.getByRole('menuitem', { name: 'Longs against shorts' }).click()
  await expect(card(page, 'A Against B')).toContainText('A has the better average trade')
  await expect(page).toHaveURL(/filter=/)
  await page.reload()
  await expect(page.getByRole('row', { name: /^Average trade/ })).toContainText('+$100.00-$50.00+$150.00')
  await expect(cell(page, 'B · XAUUSD · Feb 2026')).toContainText('-$50.00')
  await expectAccessible(page, 'Explore')

  // B follows A's filters, and no short is in EURUSD.
  await field(card(page, 'Filters'), 'Symbol').fill('eur')
  await expect(card(page, 'A Against B')).toContainText('B has no closed trades.')
  await page.getByLabel("B also has A's other filters").uncheck()
  await expect(cell(page, 'B · XAUUSD · Feb 2026')).toBeVisible()
})

test('the unit is remembered across screens, and pips of gold stay apart', async ({ app }) => {
  const { page } = app
  await withTrades(app, TRADES)
  await choose(page, 'Unit', 'Pips')
  await expect(card(page, 'Total P&L')).toContainText('+500.0 pips Forex-125.0 pips XAUUSD')
  await expect(card(page, 'Equity Curve')).toContainText('they leave out 25 trades in XAUUSD')

  await goTo(page, 'Analytics')
  await expect(heading(page)).toHaveText('Analytics')
  await expect(card(page, 'Total PnL')).toContainText('+500.0 pipsFrom 25 of 25 trades')
  await select(page, 'Pips of', 'XAUUSD')
  await expect(card(page, 'Total PnL')).toContainText('-125.0 pips')

  await page.reload()
  await goTo(page, 'Calendar')
  await page.getByRole('button', { name: /^Go to the latest/ }).click()
  await expect(page.getByRole('group', { name: 'Month total' })).toContainText(
    '25 with XAUUSD pips-125.0 pips',
  )
  await choose(page, 'Unit', '%')
  // $80 and then -$70 of a $10,000 account.
  await expect(page.getByRole('button', { name: /^1 Feb 2026/ })).toContainText('+0.11%')
})
