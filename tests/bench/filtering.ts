// A filter change in a long journal, against the same change in a short one.
import { withApp, withBrowser } from './browser.ts'
import { clickAndWait } from './paint.ts'
import { median, reportRatio } from './report.ts'

const ROUNDS = 3
const SCREENS = { Trades: '[aria-label=Trades]', Analytics: '[aria-label="Total PnL"]' }
// Each choice leaves a filter that has not been asked for before, so no answer comes from the window's cache.
const CHOICES = [
  ['Direction', 'LONG'],
  ['Setup', 'Pullback'],
  ['Direction', 'SHORT'],
  ['Direction', 'All directions'],
  ['Setup', 'Range'],
]

async function timeChanges(page) {
  await page.getByText('comparisons were made').waitFor()
  const times = {}
  for (const [screen, shown] of Object.entries(SCREENS)) {
    await page.getByRole('navigation').getByRole('link', { name: screen }).click()
    await page.locator(shown).waitFor()
    times[screen] = []
    for (const [name, option] of CHOICES) {
      await page.getByRole('combobox', { name }).click()
      await page.waitForTimeout(700)
      times[screen].push(await page.evaluate(clickAndWait, ['[role=option]', option, shown]))
    }
    await page.getByRole('button', { name: 'Clear filters' }).click()
  }
  return times
}

export function benchFiltering(small, large) {
  return withBrowser(async (browser) => {
    const rounds = []
    for (let round = 0; round < ROUNDS; round++)
      rounds.push([await withApp(browser, large, timeChanges), await withApp(browser, small, timeChanges)])
    for (const screen of Object.keys(SCREENS)) {
      const [inLarge, inSmall] = [0, 1].map((size) => median(rounds.flatMap((round) => round[size][screen])))
      reportRatio(`Filtering ${screen}, against 1,000`, inLarge, inSmall, 1.5)
    }
  })
}
