import { AxeBuilder } from '@axe-core/playwright'
import { expect } from './app.ts'

const GRAVE = ['serious', 'critical']
const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/** As Mantine switches it, so that an open dialog stays open. */
const showTheme = (page, theme) =>
  page.evaluate((name) => void (document.documentElement.dataset.mantineColorScheme = name), theme)

/** A colour that is still fading in would be measured half-way. Spinners never end. */
const finishAnimations = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish()
  })

async function graveFindings(page, theme, within) {
  await showTheme(page, theme)
  await finishAnimations(page)
  // The builder would send and compile all of axe again, twice for each run.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  // The app has no frames, and Electron cannot open the blank page in which axe would join their results.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] })
  if (within) axe.include(within)
  const { violations } = await (theme === 'light' ? axe : axe.withRules(COLOUR_RULES)).analyze()
  return violations
    .filter(({ impact }) => GRAVE.includes(impact))
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html.slice(0, 300)}\n${failureSummary}`),
    )
}

/** Runs every rule of axe on the page, or `within` a selector, and the rules of colour again in the dark theme. */
export async function expectAccessible(page, name, within = undefined) {
  await expect(page.locator('.mantine-Skeleton-root:visible')).toHaveCount(0)
  const theme = await page.locator('html').getAttribute('data-mantine-color-scheme')
  const findings = [
    ...(await graveFindings(page, 'light', within)),
    ...(await graveFindings(page, 'dark', within)),
  ]
  await showTheme(page, theme)
  expect.soft(findings, `serious or critical findings in ${name}`).toEqual([])
}
