// The built app in the browser host.
import { chromium } from '@playwright/test'
import playwright from '../../playwright.config.ts'
import { chooseNoAccount, spawnBrowserHost } from '../support/browserHost.ts'

export async function withBrowser(work) {
  // Without the tests' flags, which turn off the compilers that a trader's window has.
  const browser = await chromium.launch({ ...playwright.use.launchOptions, args: ['--disable-quic'] })
  try {
    return await work(browser)
  } finally {
    await browser.close()
  }
}

/** Starts the app on a folder's journal. `work` gets the loading page, and the time at which the app was started. */
export async function withApp(browser, folder, work) {
  chooseNoAccount(folder)
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  const startedAt = performance.now()
  const host = await spawnBrowserHost({ ...process.env, PIPBOOK_DATA: folder })
  try {
    await page.goto(host.address, { waitUntil: 'commit' })
    return await work(page, startedAt)
  } finally {
    await page.close()
    await host.stop('SIGTERM')
  }
}
