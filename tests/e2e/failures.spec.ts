import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { chooseNoAccount, spawnBrowserHost } from '../support/browserHost.ts'
import { temporaryFolder } from '../support/folders.ts'
import { expect, test } from './app.ts'
import { withTrades } from './journalFile.ts'
import { button, card, expectNote, field, fill, goTo, heading, openTrade, untilSaved } from './steps.ts'

test('a journal that cannot be opened says why and opens by itself, and damage that a save meets loses no text', async ({
  app,
}) => {
  await withTrades(app)
  const [file, away] = [join(app.folder, 'journal.db'), join(app.folder, 'away.db')]
  const page = await app.restart(() => {
    new Sqlite(file).exec('pragma wal_checkpoint(TRUNCATE)').close()
    renameSync(file, away)
    mkdirSync(file)
  })
  await expect(page.getByRole('main')).toContainText('Pipbook cannot write to its data folder')
  rmSync(file, { recursive: true })
  renameSync(away, file)
  await expect(card(page, 'Total P&L')).toContainText('+$420.00')

  await openTrade(page, 'EURUSD')
  await expectNote(field(page, 'Rationale'), '')
  // Only a save reads the search index.
  new Sqlite(file).unsafeMode().exec("update note_search_data set block = x'ffffffffffff'").close()
  await fill(page, { Rationale: 'Typed into the damage' })
  await expect(heading(page)).toHaveText('Your journal file is damaged')
  await button(page, 'Go On Without a Backup').click()
  await untilSaved(card(page, 'Your Notes'))
  await expectNote(field(page, 'Rationale'), 'Typed into the damage')
})

test("with no room in the window's storage, a half-typed trade still outlives a change of screen", async ({
  app: { page },
}) => {
  await goTo(page, 'Journal')
  await fill(page, { Rationale: 'Stored' })
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key}`, 'x'.repeat(size))
        key += 1
      } catch {
        size /= 2
      }
    }
  })
  const typed = 'Stored, and then a thought that the storage has no room for'
  await fill(page, { Rationale: typed })
  await goTo(page, 'Playbook')
  await expect(heading(page)).toHaveText('Playbook')
  await goTo(page, 'Journal')
  await expectNote(field(page, 'Rationale'), typed)
  expect(await page.evaluate(() => JSON.stringify(localStorage).includes('no room for'))).toBe(false)
})

test('a screen that crashes says so, and the log has its place but not its words', async ({ app }) => {
  const { page, folder } = app
  app.muteLog()
  await expect(heading(page)).toBeVisible()
  await page.evaluate(() => {
    Intl.supportedValuesOf = function listZones() {
      throw new TypeError('PRIVATE')
    }
  })
  await goTo(page, 'Settings')
  await expect(page.getByRole('main')).toContainText('We encountered an unexpected error')
  const log = () => readFileSync(join(folder, 'logs', 'pipbook.log'), 'utf8')
  await expect(() => expect(log()).toMatch(/"kind":"TypeError","code":"SCREEN".*listZones/)).toPass({
    timeout: 15_000,
  })
  expect(log()).not.toContain('PRIVATE')
  await button(page, 'Refresh Page').click()
  await expect(heading(page)).toHaveText('Settings')
})

// The fixture closes the page with its host, and here the page must outlive it.
test('a tab whose core has died says so, keeps what is typed, and saves it once the core is back', async ({
  page,
}) => {
  const folder = temporaryFolder()
  chooseNoAccount(folder.path)
  const env = { ...process.env, PIPBOOK_DATA: folder.path, PIPBOOK_TOKEN: 'the-same-each-time' }
  let host = await spawnBrowserHost(env)
  try {
    await page.goto(host.address)
    await withTrades({ page, folder: folder.path })
    await openTrade(page, 'EURUSD')
    await expectNote(field(page, 'Rationale'), '')
    await host.stop()
    await fill(page, { Rationale: 'Typed with no core' })
    await expect(card(page, 'Your Notes')).toContainText('Pipbook is not answering')
    await goTo(page, 'Playbook')
    await expect(heading(page)).toHaveText('Something went wrong')
    await expect(page.getByRole('main')).toContainText('Pipbook is not answering')

    host = await spawnBrowserHost(env, { port: host.port })
    await expect(heading(page)).toHaveText('Playbook')
    await openTrade(page, 'EURUSD')
    await untilSaved(card(page, 'Your Notes'))
    await expectNote(field(page, 'Rationale'), 'Typed with no core')
  } finally {
    await host.stop()
    folder.remove()
  }
})
