// From a click in the browser to the frame that shows its result.
import { withApp, withBrowser } from './browser.ts'
import { median, report } from './report.ts'

/** Runs in the page. `shown` is the element whose text the click changes. */
export async function clickAndWait([clicked, label, shown]) {
  const frame = () => new Promise((resolve) => void requestAnimationFrame(resolve))
  const text = () => document.querySelector(shown)?.textContent
  const before = text()
  const start = performance.now()
  ;[...document.querySelectorAll(clicked)].find((element) => element.textContent === label).click()
  while ((text() === before || !text()) && performance.now() - start < 20_000) await frame()
  await frame()
  return performance.now() - start
}

async function timeClicks(page) {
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
}

export const benchPaint = (folder) => withBrowser((browser) => withApp(browser, folder, timeClicks))
