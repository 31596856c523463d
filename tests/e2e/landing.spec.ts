import { expect, test } from './app.ts'
import { link, visit } from './online.ts'
import { button, card, dialog, goTo, heading } from './steps.ts'

test.use({ startsAsVisitor: true })

const HEADLINE = 'Know what your trading really earns.'

test('a visitor reads the plans and the guide, and every link leads somewhere', async ({ app: { page } }) => {
  await expect(heading(page)).toHaveText(HEADLINE)
  await link(page.getByRole('banner'), 'Pricing').click()
  await expect(card(page, 'Pricing').getByRole('heading', { level: 2 })).toBeInViewport()
  await expect(card(page, 'Pricing').getByRole('article')).toHaveText([
    /^Free\$0\/month.*1 connected account, synced by hand/,
    /^Basic\$15\/month.*1 connected account.*Scheduled broker sync/,
    /^PremiumMost Popular\$25\/month.*Unlimited connected accounts/,
  ])
  await expect(page.getByRole('article', { name: 'Forex Tutor Mode' })).toContainText('It gives no signals')
  const targets = await page
    .getByRole('link')
    .evaluateAll((links) => links.map((one) => one.getAttribute('href')))
  expect(new Set(targets)).toEqual(
    new Set([
      '/home',
      '/home#features',
      '/home#pricing',
      '/journal-guide',
      '/login',
      '/signup',
      '/dashboard',
    ]),
  )

  await link(page, 'See How It Works').click()
  await expect(card(page, 'Your data').getByRole('article')).toHaveCount(4)
  await expect(card(page, 'Your data')).toContainText('not end-to-end encrypted')
  await button(page, 'Does it work on mobile?').click()
  await expect(page.getByText('there is no mobile app')).toBeVisible()
  await link(page, 'Open Your Journal').click()
  await expect(heading(page)).toHaveText('Sign In')
  await visit(page, '/no/such/page')
  await expect(heading(page)).toHaveText(HEADLINE)
})

test('with no account, the sample and a journal are a click away, and the choice outlives a restart', async ({
  app,
}) => {
  await button(app.page, 'Explore the sample journal').click()
  await button(app.page, 'Leave sample').click()
  await goTo(app.page, 'Community')
  await expect(app.page.getByText('The leaderboard needs an account')).toBeVisible()
  await goTo(app.page, 'Profile')
  await expect(link(card(app.page, 'Account'), 'Create Account')).toBeVisible()
  await button(app.page, 'Sync: Sign in to sync').click()
  await expect(link(dialog(app.page), 'Sign In')).toBeVisible()

  const page = await app.restart()
  await expect(heading(page)).toHaveText('Welcome to Pipbook')
  await visit(page, '/home')
  await expect(heading(page)).toHaveText(HEADLINE)
})

test('a page of the app waits for a visitor who goes on without an account', async ({ app: { page } }) => {
  await visit(page, '/playbook')
  await expect(heading(page)).toHaveText('Sign In')
  await button(page, 'Continue without an account').click()
  await expect(heading(page)).toHaveText('Playbook')
})
