import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { dayOf } from '../../src-shared/platform/time/days.ts'
import { expect, test } from './app.ts'
import { elsewhere } from './journalFile.ts'
import { button, card, dialog, expectFigures, expectNote, field, fill, select, toast } from './steps.ts'

const account = (call) =>
  call('accounts.create', { name: 'Challenge', currency: 'USD', startingBalance: '100000' })

/** A trade that opens and closes now, so that it is today's whenever the test runs. */
function record(call, { id }, changes, closing) {
  const time = utcTime(Date.now())
  const trade = {
    account: id,
    symbol: 'USDJPY',
    side: 'LONG',
    lots: '1',
    openPrice: '150',
    openTime: time,
    ...changes,
  }
  return call('trades.create', {
    trade: { ...trade, closings: closing ? [{ time, lots: trade.lots, ...closing }] : [] },
  })
}

/** In this window, whichever the host. */
const openCompanion = (page, query = '') => page.goto(new URL(`/companion${query}`, page.url()).href)
const prices = (page, values) => fill(page.locator('form'), values)

test("a firm's preset shows the room left, warns at 80%, and caps the lot size", async ({ app }) => {
  const { page } = app
  const made = await elsewhere(app, account)
  await button(page, 'Set Limits').click()
  await button(dialog(page), 'Save Limits').click()
  await expect(dialog(page)).toContainText('Fill in at least one rule')
  await select(page, 'Preset', 'FTMO 2-Step, phase 1')
  await expect(dialog(page)).toContainText(/As of December 2026.*Unverified: the static 10% maximum loss/)
  await dialog(page).getByLabel('Daily loss', { exact: true }).fill('4')
  await button(dialog(page), 'Save Limits').click()

  await card(page, 'Prop accounts').getByRole('link', { name: 'Challenge' }).click()
  const limits = card(page, 'Limits of Challenge')
  await expectFigures(limits, { 'Room today': '$4,000.00', 'Room overall': '$10,000.00' })
  await elsewhere(app, async (call) => {
    await record(call, made, {}, { net: '-3500' })
    await record(call, made, { symbol: 'XAUUSD', lots: '0.5', openPrice: '2400' })
  })
  await expect(toast(page, 'Daily loss limit 80% used')).toContainText('$500.00 of $4,000.00 is left')
  await expectFigures(limits, {
    'Room today': '$500.00',
    'Room overall': '$6,500.00',
    'Trading days': '1 of 4 needed',
  })
  await expect(limits).toContainText('An estimate from closed trades alone')
  await expect(limits).not.toContainText(/safe/i)

  const other = await elsewhere(app, (call) => call('accounts.create', { name: 'Other', currency: 'USD' }))
  await openCompanion(page, `?account=${other.id}`)
  await expect(page.getByText('No balance is known')).toBeVisible()
  await select(page, 'Account', 'Challenge')
  await page.getByRole('combobox', { name: 'Symbol' }).fill('GBPJPY')
  await prices(page, { Entry: '190', Stop: '190.5' })
  const size = card(page, 'Lot size')
  await expect(size).toContainText('Give the USDJPY rate')
  await prices(page, { 'USDJPY rate': '1500' })
  await expect(size).toContainText('– lotsIs USDJPY really at 1500?')
  await button(size, 'Yes, use it').click()
  await expect(size).toContainText('15.00 lots')
  await prices(page, { 'USDJPY rate': '150' })
  await expect(size).toContainText('1.50 lotsSell, losing $500.00 at the stop')
  await expect(size).toContainText(
    'Capped by your daily loss limit, which leaves $500.00. Your risk alone would give 2.89 lots.',
  )
  await expect(size).toContainText('Position value $190,000.00. Margin not checked.')
  await expect(size).toContainText('Unbounded: no stop on XAUUSD 0.50')
  await button(size, "Not your broker's?").click()
  await prices(page, { 'Units in a lot': '1000', 'Lot step': '4' })
  await expect(size).toContainText('148.00 lots')
})

test('a plan typed by keyboard outlives a crash, is offered to its fill, and is compared with it', async ({
  app,
}) => {
  const made = await elsewhere(app, async (call) => {
    await call('playbook.save', { name: 'Breakout', rules: [{ text: 'Trend agrees' }, { text: 'No news' }] })
    return account(call)
  })
  let { page } = app
  await openCompanion(page)
  await page.setViewportSize({ width: 360, height: 600 })
  await expect(page.getByRole('combobox', { name: 'Symbol' })).toBeFocused()
  // Past the risk, which is 1% already, and its unit.
  for (const text of ['usdjpy', '150.00', '149.75', '', '', '7', '150.75']) {
    await page.keyboard.type(text)
    await page.keyboard.press('Tab')
  }
  await field(page, 'Stop').press('Enter')
  await expect(card(page, 'Lot size')).toContainText(
    '5.74 lotsBuy, losing $998.44 at the stop3.00R at the target',
  )
  await select(page, 'Setup', 'Breakout')
  await select(page, 'Emotion', 'Calm')
  await button(page, 'Kept them all').click()
  await fill(page, { 'Why this trade': 'Tokyo high gave way' })
  await expect(card(page, 'Waiting for a fill')).toBeHidden()

  page = await app.restart()
  await expect(page.getByRole('banner')).toBeVisible()
  await openCompanion(page)
  await expect(field(page, 'Why this trade')).toHaveValue('Tokyo high gave way')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(card(page, 'Waiting for a fill')).toContainText('Buy 5.74 USDJPY at 150.00, stop 149.75')
  await expect(card(page, 'Lot size')).toContainText('5.74 lots')

  await page.goto(new URL('/dashboard', page.url()).href)
  const { id } = await elsewhere(app, (call) =>
    record(call, made, { lots: '8.61', openPrice: '150.05' }, { price: '150.25' }),
  )
  await page.goto(new URL(`/trades/${encodeURIComponent(id)}`, page.url()).href)
  await expectNote(field(page, 'Rationale'), '')
  await button(card(page, 'Is this the trade that you planned?'), 'Attach Plan').click()
  await expect(card(page, 'Plan against execution').locator('tbody tr')).toContainText([
    'Entry slip150.00150.05-0.20R',
    'Size5.748.611.50R',
    'Moved stop149.75––No move of the stop was seen',
    'Early exit150.75150.25-2.00R',
    'Result1R = $998.44+$1,146.09+1.15R',
  ])
  await expectNote(field(page, 'Rationale'), 'Tokyo high gave way')
  await expect(page.getByText('Rules: 2 of 2 kept')).toBeVisible()
})

test("a position shows its value, until the account's leverage caps it by margin", async ({ app }) => {
  const { page } = app
  const { id } = await elsewhere(app, account)
  await openCompanion(page)
  await page.getByRole('combobox', { name: 'Symbol' }).fill('BTCUSD')
  await prices(page, { Entry: '88000', Stop: '87912' })
  const size = card(page, 'Lot size')
  await expect(size).toContainText('11.36 lots')
  await expect(size).toContainText('Position value $999,680.00. Margin not checked.')

  await page.goto(new URL(`/accounts/${encodeURIComponent(id)}`, page.url()).href)
  const leverage = card(page, 'Leverage')
  await fill(leverage, { Crypto: 'low' })
  await button(leverage, 'Set Leverage').click()
  await expect(leverage).toContainText('Type it as 1:30')
  await fill(leverage, { Crypto: '1:2' })
  await button(leverage, 'Set Leverage').click()
  await expect(toast(page, 'Leverage Saved')).toBeVisible()

  await openCompanion(page)
  await expect(size).toContainText('2.26 lots')
  await expect(size).toContainText('Capped by your free margin. Your risk alone would give 11.36 lots.')
  await expect(size).toContainText('Margin $99,440.00 of $100,000.00 free.')
})

test('the companion speaks once after a loss without taking the keyboard, and keeps a news window', async ({
  app,
}) => {
  const { page } = app
  const made = await elsewhere(app, account)
  await button(page, 'Set Limits').click()
  await fill(dialog(page), { 'Minutes before high-impact news': '5', 'Minutes after it': '5' })
  await button(dialog(page), 'Save Limits').click()
  await expect(toast(page, 'Limits Saved')).toBeVisible()
  await page.setViewportSize({ width: 376, height: 640 })
  await openCompanion(page)
  await page.getByRole('combobox', { name: 'Symbol' }).fill('USDJPY')
  await prices(page, { Entry: '150', Stop: '149.75' })
  await expect(card(page, 'Lot size')).toContainText('No tradePipbook cannot keep your news window')
  await button(page, 'I Will Watch the News Myself Today').click()
  await expect(card(page, 'Lot size')).toContainText('Sized to your risk')
  await prices(page, { Stop: '149.75' })
  await expect(card(page, 'Next news')).toHaveText(
    'No news calendar for today: check your news window yourself.',
  )

  const ago = (minutes) => utcTime(Date.now() - minutes * 60_000)
  await elsewhere(app, async (call) => {
    const { zone } = await call('settings.get', {})
    const edit = {
      field: 'plan',
      value: 'Longs only above 150.\nTwo trades at most.',
      seen: [],
      head: 'plan-of-the-day',
    }
    await call('notes.save', { subject: { kind: 'day', id: dayOf(zone, Date.now()) }, edits: [edit] })
    await record(call, made, { openTime: ago(300) }, { time: ago(280), net: '-100' })
    await record(call, made, { openTime: ago(200), lots: '2' }, { time: ago(2), net: '-250' })
  })
  const word = card(page, 'Before you trade')
  await expect(word).toContainText('Sizing up after a loss: 1 trade, -$250.00. Unproven')
  await expect(word).toContainText("Today's plan: Longs only above 150.")
  await expect(word).toBeInViewport({ ratio: 1 })
  await expect(page.locator('input:focus')).toHaveValue('149.75')

  const event = { at: Date.now() + 4.9 * 60_000, currency: 'JPY', impact: 'high', title: 'Policy Rate' }
  await page.reload()
  await elsewhere(app, (call) => call('news.add', { event }))
  await expect(card(page, 'Next news')).toContainText(/JPY Policy Rate in [34] min \(high impact\)/)
  await expect(card(page, 'Lot size')).toContainText('No tradeInside your news window for JPY Policy Rate.')
  await expect(word).toBeHidden()
})
