import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { DAY } from '../../src-shared/platform/time/zones.ts'
import { rulesOf } from '../support/limits.ts'
import { typedTrade } from '../support/typedTrade.ts'
import { expect, test } from './app.ts'
import { elsewhere } from './journalFile.ts'
import { button, card, dialog, expectFigures, fill, goTo, select, toast } from './steps.ts'

const link = (page, name) => page.getByRole('link', { name, exact: true })

function close(call, account, daysAgo, net) {
  const time = utcTime(Date.now() - daysAgo * DAY)
  return call('trades.create', {
    trade: typedTrade(account, { openTime: time, closings: [{ time, lots: '1', net }] }),
  })
}

test('a programme goes from its fee, through a pass, to a payout', async ({ app }) => {
  const { page } = app
  const latest = async (call) => (await call('programmes.list', {}))[0].logins.at(-1).account
  await goTo(page, 'Accounts')
  await link(page, 'Prop Accounts').click()
  await button(page, 'New Programme').click()
  await select(page, 'Programme', 'FundedNext Stellar 1-Step')
  await fill(dialog(page), { 'Account size': '50000', 'Your share of payouts': '80', 'Fee paid': '329.99' })
  await button(page, 'Save as Preset').click()
  await fill(page, { 'Name of the preset': 'My Stellar' })
  await page.keyboard.press('Enter')
  await expect(button(page, 'Delete Preset')).toBeVisible()
  await button(page, 'Save Programme').click()
  await select(page, 'First login', 'A new account, kept by hand')
  await button(page, 'Link Login').click()
  await expect(card(page, 'Prop accounts')).toContainText('$1,500.00$3,000.00')

  await elsewhere(app, async (call) => {
    for (const daysAgo of [5, 3]) await close(call, await latest(call), daysAgo, '2500')
  })
  await button(page, 'Confirm Pass').click()
  await button(toast(page, 'Phase Passed'), 'Undo').click()
  await button(page, 'Confirm Pass').click()
  await select(page, 'Next login', 'A new account, kept by hand')
  await button(page, 'Link Login').click()
  await expect(button(page, 'Add Payout')).toBeVisible()
  await elsewhere(app, async (call) => {
    const account = await latest(call)
    await close(call, account, 2, '2000')
    await call('accounts.addCash', { account, time: utcTime(Date.now() - DAY), amount: '-2000' })
  })
  await button(page, 'Record Payout').click()
  await button(page, 'Save Payout').click()
  await expect(card(page, 'For Your Ledger')).toBeHidden()
  await link(page, 'Fees and Payouts').click()
  await expect(card(page, 'Net')).toContainText('+$1,270.01')
  await expect(card(page, 'Pass rate')).toContainText('100%1 of 1 evaluation')
})

test('a fee typed as a cash entry is led to the ledger, and a breach takes the room', async ({ app }) => {
  const { page } = app
  const account = await elsewhere(app, async (call) => {
    const { id } = await call('accounts.create', { name: 'Acme', currency: 'USD', startingBalance: '100000' })
    await call('limits.save', { account: id, rules: rulesOf('ftmo-2-step-1', { preset: 'ftmo-2-step-1' }) })
    await close(call, id, 4, '772.8')
    return id
  })
  await link(card(page, 'Prop accounts'), /Acme/).click()
  await fill(card(page, 'Cash Entries'), { When: '2026-03-01T10:00', Amount: '-1080' })
  await button(page, 'Add Entry').click()
  await button(page, 'Yes, a Fee').click()
  await fill(dialog(page), { Firm: 'Acme' })
  await button(page, 'Save Fee').click()
  await expect(toast(page, 'Fee Saved')).toContainText('$1,080.00')
  await expectFigures(page, { 'Profit target': '$772.80 of $10,000.00' })

  await elsewhere(app, (call) => close(call, account, 2, '-5200'))
  await expectFigures(page, { 'Room today': '$0.00', 'Room overall': '$0.00' })
  await button(page, 'The Firm Did Not Count It').click()
  await expectFigures(page, { 'Room today': '$5,000.00' })
})
