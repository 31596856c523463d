import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { withTrades } from './journalFile.ts'
import { button, card, dialog, fill, toast } from './steps.ts'

test('a day says that it has no calendar, and takes a typed event and a dropped file', async ({ app }) => {
  const { page } = app
  const news = card(page, 'News')
  await withTrades(app)
  await page.goto(new URL('/today/2099-03-04', page.url()).href)
  await expect(news).toContainText('no calendar for this day')

  await button(news, 'Add Event').click()
  await fill(dialog(page), { Event: 'Budget speech', Time: '09:15' })
  await button(page, 'Save Event').click()
  await expect(news.getByRole('listitem')).toHaveText(['09:15USDBudget speechHigh'])
  await expect(news).toContainText('no calendar for this day')

  const dataTransfer = await page.evaluateHandle(() => {
    const text =
      'Title,Country,Date,Time,Impact,Forecast,Previous\nClaims,USD,03-04-2099,12:30pm,Medium,219K,'
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'ff_calendar_thisweek.csv'))
    return transfer
  })
  await page.dispatchEvent('nav', 'drop', { dataTransfer })
  await expect(toast(page, 'News Calendar')).toContainText('Read 1 event')
  await expect(news).toContainText('ClaimsForecast 219K')
  await expect(news).not.toContainText('no calendar')
  await expectAccessible(page, "a day's news", '[aria-label=News]')

  await button(news, 'Remove Budget speech').click()
  await expect(news.getByRole('listitem')).toHaveCount(1)
})
