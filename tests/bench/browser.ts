// The built app in the browser host.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import playwright from '../../playwright.config.ts'
import { builtCli } from '../support/folders.ts'

export async function withBrowser(work) {
  const browser = await chromium.launch(playwright.use.launchOptions)
  try {
    return await work(browser)
  } finally {
    await browser.close()
  }
}

/** Starts the app on a folder's journal. `work` gets the loading page, and the time at which the app was started. */
export async function withApp(browser, folder, work) {
  writeFileSync(join(folder, 'device.json'), JSON.stringify({ state: 'local' }))
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  const startedAt = performance.now()
  const args = [builtCli, '--browser', '--no-launch', '--json', '--port', '0', '--data', folder]
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
  const exited = once(host, 'exit')
  try {
    await page.goto(JSON.parse((await once(host.stdout, 'data'))[0]).address, { waitUntil: 'commit' })
    return await work(page, startedAt)
  } finally {
    await page.close()
    host.kill()
    await exited
  }
}
