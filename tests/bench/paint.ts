// From a click in the browser to the frame that shows its result.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium } from '@playwright/test'
import playwright from '../../playwright.config.ts'
import { builtCli } from '../support/folders.ts'
import { median, report } from './report.ts'

/** Runs in the page. `shown` is the element whose text the click changes. */
async function clickAndWait([clicked, label, shown]) {
  const frame = () => new Promise((resolve) => void requestAnimationFrame(resolve))
  const text = () => document.querySelector(shown)?.textContent
  const before = text()
  const start = performance.now()
  ;[...document.querySelectorAll(clicked)].find((element) => element.textContent === label).click()
  while ((text() === before || !text()) && performance.now() - start < 20_000) await frame()
  await frame()
  return performance.now() - start
}

export async function benchPaint(folder) {
  const args = [builtCli, '--browser', '--no-launch', '--json', '--port', '0', '--data', folder]
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
  const browser = await chromium.launch(playwright.use.launchOptions)
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
    await page.goto(JSON.parse((await once(host.stdout, 'data'))[0]).address)
    await page.getByText('comparisons were made').waitFor()
    const timed = async (...step) => {
      await page.waitForTimeout(1000)
      return page.evaluate(clickAndWait, step)
    }
    const total = '[aria-label="Total PnL"]'
    const times = { 'Opening Analytics': [await timed('nav a', 'Analytics', total)], 'A filter change': [] }
    for (const setup of ['Pullback', 'Breakout', 'Range']) {
      await page.getByRole('combobox', { name: 'Setup' }).click()
      times['A filter change'].push(await timed('[role=option]', setup, total))
    }
    await page.getByRole('combobox', { name: 'Setup' }).click()
    await timed('[role=option]', 'All setups', total)
    times['Money to R'] = [await timed('label', 'R', total)]
    times['Opening Trades'] = [await timed('nav a', 'Trades', '[aria-label=Trades] tbody')]
    for (const [work, own] of Object.entries(times))
      report(`${work}, to the paint`, `${median(own).toFixed(0)} ms`, '')
  } finally {
    await browser.close()
    host.kill()
  }
}
