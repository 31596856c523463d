import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { rulesOf } from '../support/limits.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { elsewhere } from './journalFile.ts'
import { button, card, fill } from './steps.ts'

test('one entry and stop size every chosen account, and the copies are checked', async ({ app }) => {
  const { page } = app
  const ids = await elsewhere(app, async (call) => {
    const made = []
    for (const [name, startingBalance] of [
      ['Own', '10000'],
      ['Challenge', '100000'],
      ['Funded', '50000'],
    ])
      made.push((await call('accounts.create', { name, currency: 'USD', startingBalance })).id)
    const rules = rulesOf('ftmo-2-step-1', {
      dailyLoss: { amount: { unit: 'money', value: '800' }, from: 'balance', of: 'initial' },
      breach: 'below',
    })
    await call('limits.save', { account: made[1], rules })
    return made
  })
  await page.goto(new URL(`/companion?account=${ids[0]}`, page.url()).href)
  await button(page, 'Size other accounts too').click()
  await page.getByRole('checkbox', { name: 'Challenge' }).check()
  await page.getByRole('checkbox', { name: 'Funded' }).check()
  await page.getByRole('combobox', { name: 'Symbol' }).click()
  await page.getByRole('combobox', { name: 'Symbol' }).fill('EURUSD')
  await fill(page.locator('form'), { Entry: '1.1', Stop: '1.098' })

  // A lot loses $200. 1% of the challenge would be 5 lots, but the day has room for only $800.
  const sizes = card(page, 'Sizes by account')
  const line = (name) => sizes.getByRole('rowgroup').filter({ hasText: name })
  await expect(line('Own')).toContainText('0.50-$100.00')
  await expect(line('Challenge')).toContainText('4.00-$800.00Capped by your daily loss limit')
  await expect(sizes).toContainText('Nearest a breach: Challenge, with nothing left today')
  await expectAccessible(page, 'sizes by account')
  await button(sizes, 'Funded').click()
  await expect(card(page, 'Lot size')).toContainText('2.50 lots')
  await page.getByLabel('Risk', { exact: true }).fill('0.5')
  await expect(line('Funded')).toContainText('1.25-$250.00')
  await expect(line('Own')).toContainText('0.50-$100.00')
  await button(page, 'Save Plan in 3 Accounts').click()
  await expect(card(page, 'Waiting for a fill')).toContainText('Buy 4.00 EURUSD')

  await page.goto(new URL('/dashboard', page.url()).href)
  await elsewhere(app, async (call) => {
    const trade = { symbol: 'EURUSD', side: 'LONG', lots: '0.5', openTime: utcTime(Date.now()), closings: [] }
    await call('trades.create', {
      trade: { ...trade, account: ids[0], openPrice: '1.1' },
      notes: { initialStop: '1.098' },
    })
    await call('trades.create', { trade: { ...trade, account: ids[2], openPrice: '1.1005' } })
  })
  await page.goto(new URL('/companion', page.url()).href)
  const copies = card(page, 'Copies')
  await expect(copies).toContainText('Filled in 2 of 3 accounts')
  await expect(copies).toContainText('Funded: no stop, and filled 0.25R worse than the best.')
  await expect(copies).toContainText('Challenge: no copy seen')
  await expect(copies).not.toContainText('Own:')
})
