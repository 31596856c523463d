import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { rulesOf } from '../support/limits.ts'
import { expect, test } from './app.ts'
import { elsewhere, failSaves } from './journalFile.ts'
import {
  button,
  card,
  expectFigures,
  expectNote,
  field,
  goTo,
  rewardToast,
  toast,
  tradeRows,
} from './steps.ts'

const box = (page) => field(page, 'Your answer')
const log = (page) => page.getByRole('log')
const lastSaid = (page) => log(page).locator('[data-from]').last()

async function openChat(page) {
  await goTo(page, 'Journal')
  await button(page, 'Chat Mode').click()
}

async function say(page, text) {
  await box(page).fill(text)
  await box(page).press('Enter')
}

test('nine questions record a trade, and a wrong answer gets its message and the same question', async ({
  app: { page },
}) => {
  await openChat(page)
  const questions = [
    ['Which symbol', 'eurusd'],
    ['LONG or SHORT on EURUSD', 'buy', "Please enter either 'LONG' or 'SHORT'"],
    ['entry price', '1,0850', 'Please enter a valid number for the entry price'],
    ['stop loss', '1,0820', "Please enter a valid number or 'skip'"],
    ['take profit', '1,0910', "Please enter a valid number or 'skip'"],
    ['How much are you risking', '150', 'Please enter a valid number for risk amount'],
    ['0.50 lots would keep the loss', '0,5', 'Please enter a valid number for position size'],
    ['Why did you take', 'Retest of the range'],
    ['How did you feel', 'calm'],
  ]
  for (const [question, answer, refusal] of questions) {
    if (refusal) {
      await say(page, 'soon')
      await expect(log(page).locator('[data-from]').nth(-2)).toHaveText(refusal)
    }
    await expect(lastSaid(page)).toContainText(question)
    await say(page, answer)
  }
  await expect(rewardToast(page)).toContainText('+15 points!')
  await expect(toast(page, 'Trade Recorded')).toContainText('successfully added to your journal.')
  await expect(log(page)).toContainText(
    'Symbol: EURUSD Direction: LONG Entry: 1.0850 Size: 0.5 lots Risk: $150.00 Potential R-multiple: 2.00R',
  )
  await expect(lastSaid(page)).toContainText('another trade?')

  await page.getByRole('link', { name: 'Open the trade' }).click()
  await expectFigures(page, { Risk: '$150.00', Held: 'Still open' })
  await expectNote(field(page, 'Rationale'), 'Retest of the range')
  await expect(page.getByRole('radio', { name: 'Calm' })).toBeChecked()
})

test('a trade in a line asks only for the rest, and outlives a change of mode and a failed save', async ({
  app,
}) => {
  const { page } = app
  await openChat(page)
  await say(page, 'long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots')
  await button(page, '$150.00').click()
  await box(page).fill('Half a reason')
  await button(page, 'Quick Entry').click()
  await button(page, 'Chat Mode').click()
  await expect(box(page)).toHaveValue('Half a reason')
  await button(page, 'Send').click()

  const mend = await failSaves(app)
  await button(page, 'Patient').click()
  await expect(lastSaid(page)).toHaveText('Sorry, there was an error saving your trade. Please try again.')
  await expect(toast(page, 'Error')).toContainText('no room')
  mend()
  await button(page, 'Try again').click()
  await expect(lastSaid(page)).toContainText('another trade?')
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveText([/EURUSD.*LONG0\.501\.0850.*PENDING.*Patient/])
})

test('going back changes an answer, and loses nothing that was typed after it', async ({ app: { page } }) => {
  await page.setViewportSize({ width: 800, height: 600 })
  await page.getByRole('button', { name: 'Record a trade' }).click()
  await button(page, 'Chat Mode').click()
  await expect(lastSaid(page)).toBeInViewport({ ratio: 1 })
  await button(page, 'GBPUSD').click()
  await button(page, 'LONG').click()
  await say(page, 'back')
  await expect(box(page)).toHaveValue('LONG')
  await button(page, 'SHORT').click()
  await expect(box(page)).toHaveValue('')

  await say(page, '1.27')
  await button(page, 'Skip').click()
  await say(page, 'skip')
  await say(page, '100')
  await say(page, '2')
  await box(page).fill('A long thought, not sent yet')
  await button(page, 'Back').click()
  await page.keyboard.type('1')
  await page.keyboard.press('Enter')
  await expect(box(page)).toHaveValue('A long thought, not sent yet')

  await page.keyboard.press('Enter')
  await button(page, 'Back').click()
  await button(page, 'Back').click()
  await say(page, '0.3')
  await expect(box(page)).toHaveValue('A long thought, not sent yet')
  await page.keyboard.press('Enter')
  await button(page, 'Skip').click()
  await expect(card(page, 'Chat Mode')).toContainText(
    'Direction: SHORT Entry: 1.2700 Size: 0.3 lots Risk: $100.00 Potential R-multiple: N/A',
  )
  await expect(box(page)).toHaveValue('')
})

test('a greeting is no symbol, and a slip in the last answer is mended before the trade is saved', async ({
  app: { page },
}) => {
  await openChat(page)
  await say(page, 'hi')
  await expect(log(page)).toContainText('Please enter a symbol, such as EURUSD')
  await say(page, 'buy eurusd 0.5 @ 1.0850 sl 1.0880 tp 1.0910 risk 150 calm because it broke out')
  await expect(log(page)).toContainText('winning side of the entry. Say "back" if that is a slip.')
  await expect(lastSaid(page)).toHaveText('Save the trade as it is?')
  await say(page, 'back')
  await say(page, '1.0820')
  await expect(log(page)).toContainText('Size: 0.5 lots Risk: $150.00 Potential R-multiple: 2.00R')
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(1)
})

test('the suggested size follows the room that is left', async ({ app }) => {
  const { page } = app
  const account = await elsewhere(app, async (call) => {
    const { id } = await call('accounts.create', {
      name: 'Challenge',
      currency: 'USD',
      startingBalance: '100000',
    })
    await call('limits.save', { account: id, rules: rulesOf('ftmo-2-step-1') })
    return id
  })
  await openChat(page)
  await say(page, 'long eurusd 1.0850 sl 1.0820 tp 1.0910 risk 1000')
  await expect(lastSaid(page)).toContainText('3.33 lots would keep the loss')

  const time = utcTime(Date.now())
  const trade = { account, symbol: 'EURUSD', side: 'LONG', lots: '1', openPrice: '1.1', openTime: time }
  const closings = [{ time, lots: '1', net: '-4500' }]
  await elsewhere(app, (call) => call('trades.create', { trade: { ...trade, closings } }))
  await button(page, '1.66 lots, risking $498.00').click()
  await expect(log(page)).toContainText('Capped by your daily loss limit')
  await say(page, 'skip')
  await say(page, 'skip')
  await expect(log(page)).toContainText('Size: 1.66 lots Risk: $498.00')
})
