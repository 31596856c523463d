import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from './app.ts'
import { button, card, EURUSD, goTo, recordTrade } from './steps.ts'

test('a first run offers three ways in, and the sample stays apart from the journal', async ({
  app: { page },
}) => {
  await expect(
    page.getByRole('button', { name: /^(Import a statement|Record a trade|Look around a sample)/ }),
  ).toHaveCount(3)
  await page.getByRole('button', { name: 'Look around a sample' }).click()
  await expect(page.getByRole('banner')).toContainText('Sample journal')
  await expect(card(page, 'Total Trades')).toContainText(/\d\d+1 open/)
  await expect(card(page, 'Equity Curve').locator('.recharts-area-curve')).toBeVisible()
  await recordTrade(page, EURUSD)

  await button(page, 'Leave sample').click()
  await goTo(page, 'Trades')
  await expect(page.getByText('No trades yet')).toBeVisible()
})

test('the theme follows the system until it is chosen, and the choice outlives a restart', async ({
  app,
}) => {
  const scheme = (name) => expect(app.page.locator('html')).toHaveAttribute('data-mantine-color-scheme', name)
  await app.page.emulateMedia({ colorScheme: 'dark' })
  await scheme('dark')
  await app.page.emulateMedia({ colorScheme: 'light' })
  await scheme('light')
  await button(app.page, 'Toggle theme').click()
  await app.restart()
  await scheme('dark')
})

test('in a small window the sidebar is a drawer, and needs no scrolling', async ({ app: { page } }) => {
  await page.setViewportSize({ width: 800, height: 600 })
  await button(page, 'Open menu').click()
  await expect(page.getByRole('navigation')).toBeHidden()
  const entries = page.getByRole('dialog').locator('.sidebar-link, [href="/settings"]')
  await expect(entries.last()).toBeVisible()
  expect(await entries.count()).toBeLessThanOrEqual(17)
  for (const entry of await entries.all()) await expect(entry).toBeInViewport({ ratio: 0.99 })
  await page.getByRole('dialog').getByRole('link', { name: 'Trades' }).click()
  await expect(page.getByRole('heading', { name: 'Trading History' })).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('any other path shows the dashboard, and an account that does not exist is not found', async ({
  app: { page },
}) => {
  await page.goto(new URL('/no/such/page', page.url()).href)
  await expect(page.getByText('Welcome to Pipbook')).toBeVisible()
  await page.goto(new URL('/accounts/gone', page.url()).href)
  await expect(page.getByText('Oops! Page not found')).toBeVisible()
})

test('a journal that cannot be opened says why', async ({ app }) => {
  await expect(app.page.getByText('Welcome to Pipbook')).toBeVisible()
  const page = await app.restart(() =>
    new Sqlite(join(app.folder, 'journal.db')).exec('pragma user_version = 999').close(),
  )
  await expect(page.getByRole('main')).toContainText(
    /Something went wrong.*newer version of Pipbook.*Refresh Page/,
  )
})
