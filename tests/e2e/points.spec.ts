import { expect, test } from './app.ts'
import { elsewhere, failReads, withTrades } from './journalFile.ts'
import { card, expectFigures, figure, fill, goTo, openTrade, rewardToast } from './steps.ts'

async function openPointsTab(page) {
  await goTo(page, 'Profile')
  await page.getByRole('tab', { name: 'Points & Badges' }).click()
}

test('an import earns nothing, journaling does, and the points refresh as they are earned', async ({
  app,
}) => {
  const { page } = app
  const points = card(page, 'Points')
  await withTrades(app)
  await page.getByRole('link', { name: 'View Points & Badges' }).click()
  await expectFigures(points, { 'Total Points': '0', 'Current Level': '1', 'Points Today': '0' })
  await expect(page.getByText('No points yet')).toBeVisible()
  await expect(card(page, 'Badge Collection').getByRole('heading', { level: 3 })).toHaveText([
    'beginner',
    'discipline',
    'milestone',
  ])

  await openTrade(page, 'EURUSD')
  await fill(page, { Rationale: 'A retest' })
  await page.getByText('Calm').click()
  await expect(rewardToast(page)).toHaveText('+10 points!Journaled a tradeBadge unlocked: First Entry')
  await fill(page, { 'Initial Stop': '1.0825' })
  await expect(rewardToast(page)).toContainText('Recorded its stop')
  await expect(rewardToast(page)).toBeEmpty()

  await openPointsTab(page)
  await expectFigures(points, { 'Total Points': '15' })
  await expect(figure(page, 'First Entry')).toContainText('Unlocked')
  await expect(figure(page, 'Ten on Record')).toContainText('1 / 10')
  await expect(points).not.toHaveAttribute('data-rising')
  await elsewhere(app, (call) => call('challenge.save', { run: 1, day: 1, response: 'To be free' }))
  await expect(points).toHaveAttribute('data-rising')
  await expectFigures(page, { 'Total Points': '40', 'Points Today': '40', Badges: '2 of 20' })
  await expect(points).toContainText('460 points to level 2')
  await expect(card(page, 'Points History').getByRole('listitem')).toHaveText([
    '+25Wrote a reflection Less than an hour ago',
    '+5Recorded its stop EURUSDLess than an hour ago',
    '+10Journaled a trade EURUSDLess than an hour ago',
  ])
})

test('points that cannot be read are not left on screen', async ({ app }) => {
  const { page } = app
  await openPointsTab(page)
  await expect(card(page, 'Badge Collection')).toBeVisible()
  await failReads(app)
  await expect(page.getByText(/Failed to load (points|badges): .*no such table/)).toHaveCount(2)
  for (const name of ['Points', 'Badge Collection', 'Points History'])
    await expect(card(page, name)).toBeHidden()
})
