import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { rulesOf } from '../support/limits.ts'
import { expect, test } from './app.ts'
import { elsewhere } from './journalFile.ts'
import { button, card, dialog, expectFigures } from './steps.ts'

test('what the room assumes is said on its card, and can be settled there', async ({ app }) => {
  const { page } = app
  const time = utcTime(Date.now())
  const { id: account } = await elsewhere(app, (call) =>
    call('accounts.create', { name: 'Challenge', currency: 'USD', startingBalance: '100000' }),
  )
  const trade = { account, symbol: 'EURUSD', side: 'LONG', lots: '1', openPrice: '1.1', openTime: time }
  await elsewhere(app, async (call) => {
    await call('limits.save', { account, rules: rulesOf('ftmo-2-step-1') })
    const lost = await call('trades.create', {
      trade: { ...trade, closings: [{ time, lots: '1', net: '-3000' }] },
    })
    await call('trades.delete', await call('trades.get', { id: lost.id }))
  })
  await page.getByRole('link', { name: 'Room held back' }).click()
  const limits = card(page, 'Limits of Challenge')
  await expectFigures(limits, { 'Room today': '$2,000.00' })
  await expect(limits).toContainText('1 deleted trade still counts, for $3,000.00.')
  await button(limits, 'It Never Happened').click()
  await button(dialog(page), 'Stop Counting').click()
  await expectFigures(limits, { 'Room today': '$5,000.00' })

  await elsewhere(app, (call) =>
    call('trades.create', { trade: { ...trade, outcome: 'LOSS', closings: [{ time, lots: '1' }] } }),
  )
  await expectFigures(limits, { 'Room today': 'Not known' })
  await limits.getByRole('link', { name: 'Open the trade' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('EURUSD')
})
