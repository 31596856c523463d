import { ADA, BEN, expect, signIn, test } from './online.ts'
import { button, card, goTo, toast } from './steps.ts'

const rows = (page) => card(page, 'Leaderboard').getByRole('listitem')
const optIn = (page) => page.getByRole('switch', { name: 'Show me on the leaderboard' })

test('the leaderboard is live, lets a trader opt out, and keeps its last copy for when the server is away', async ({
  app: { page },
  server,
  register,
}) => {
  await register(ADA)
  await signIn(page, ADA)
  await server.stop()
  await goTo(page, 'Community')
  await expect(toast(page, 'Failed to load leaderboard data')).toContainText('cannot be reached')
  await expect(button(page, 'Try Again')).toBeVisible()
  await server.start()

  await expect(optIn(page)).toBeChecked()
  await optIn(page).click()
  await expect(optIn(page)).not.toBeChecked()
  await expect(page.getByText('No leaderboard data available yet')).toBeVisible()
  await expect(card(page, 'Your Rank')).toContainText('You have opted out')
  await optIn(page).click()
  await expect(optIn(page)).toBeChecked()
  await expect(card(page, 'Your Rank')).toHaveText('Your Rank#1')

  const ben = await register(BEN)
  await ben('challenge.save', { run: 1, day: 1, response: 'I trade for the freedom to choose my own hours.' })
  await ben('sync.now', {})
  await expect(rows(page)).toHaveText(['#1BBenLevel 125 pts', '#2AAdaYouLevel 10 pts'])
  for (const [name, value] of Object.entries({
    'Total Traders': 2,
    'Active This Week': 1,
    'Top Score': 25,
    'Your Rank': '#2',
  }))
    await expect(card(page, name)).toHaveText(name + value)

  await server.stop()
  await expect(page.getByRole('main')).toContainText(/Last updated .*minutes? ago.*cannot be reached/)
  await expect(rows(page)).toHaveCount(2)
  await optIn(page).click()
  await expect(toast(page, 'Failed to update profile')).toBeVisible()
  await expect(optIn(page)).toBeChecked()
})
