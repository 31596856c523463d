// From starting the app's process to the frame that shows the first screen.
import { firstScreenScripts, gzippedSize } from '../support/scripts.ts'
import { withApp, withBrowser } from './browser.ts'
import { median, report, reportRatio } from './report.ts'

const ROUNDS = 7

async function untilShown(page, selector, text) {
  const isShown = ([where, what]) => document.querySelector(where)?.textContent.includes(what)
  await page.waitForFunction(isShown, [selector, text], { polling: 'raf' })
  await page.evaluate(() => new Promise((resolve) => void requestAnimationFrame(resolve)))
  return performance.now()
}

async function startEmpty(page, startedAt) {
  return (await untilShown(page, 'main', 'Import a statement')) - startedAt
}

async function startFull(page, startedAt) {
  const usable = (await untilShown(page, '[aria-label="Total Trades"]', '100,000')) - startedAt
  await untilShown(page, 'main', 'comparisons were made')
  const whole = (await untilShown(page, 'main .recharts-surface', '$')) - startedAt
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const scripts = loaded.map((address) => new URL(address).pathname).filter((path) => path.endsWith('.js'))
  return { usable, whole, scripts }
}

export function benchStart(full, empty) {
  return withBrowser(async (browser) => {
    const rounds = []
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({
        none: await withApp(browser, empty, startEmpty),
        ...(await withApp(browser, full, startFull)),
      })
    const middle = (name) => median(rounds.map((round) => round[name]))
    reportRatio('Start to the figures, against none', middle('usable'), middle('none'), 1.5)
    reportRatio('  to the curve and insights too', middle('whole'), middle('none'))
    const [first, whole] = [firstScreenScripts(), rounds[0].scripts].map((paths) => gzippedSize(paths) / 1000)
    report("The first screen's JavaScript", `${first.toFixed(0)} KB gzipped`, 'under 350 KB', first < 350)
    report('  with the curve, which follows', `${whole.toFixed(0)} KB gzipped`, '')
  })
}
