// What a trader does on the screens, in the trader's words.
import { randomUUID } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { expect, test } from './app.ts'

/** By the sidebar, or for Imports by its tab under Accounts. */
export async function goTo(page, name) {
  const isTab = name === 'Imports'
  if (isTab) await goTo(page, 'Accounts')
  await page
    .getByRole(isTab ? 'main' : 'navigation')
    .getByRole('link', { name })
    .click()
}

export const button = (within, name) => within.getByRole('button', { name, exact: true })
export const card = (page, name) => page.getByRole('region', { name, exact: true })
export const dialog = (page) => page.getByRole('dialog')
export const tradeRows = (page) => page.getByRole('table', { name: 'Trades' }).locator('tbody tr')
export const field = (within, name) =>
  within.getByLabel(name).and(within.locator('input, textarea, [role=textbox]'))

/** A note's words, from its editor or from the plain box that stands in while that loads. */
export const wordsIn = (note) =>
  note.evaluate(
    (box) => box.value ?? [...box.querySelectorAll('p, h3')].map((line) => line.textContent).join('\n'),
  )
export const expectNote = (note, text) => expect.poll(() => wordsIn(note)).toBe(text)

export async function fill(within, values) {
  for (const [name, text] of Object.entries(values)) await field(within, name).fill(text)
}

export async function select(page, name, option) {
  const box = page.getByRole('combobox', { name, exact: true })
  if (await box.evaluate((element) => element.tagName === 'SELECT'))
    return box.selectOption({ label: option })
  await box.click()
  if (await box.isEditable()) await box.fill(option)
  await page.getByRole('option', { name: option, exact: true }).click()
}

export async function pickFile(page, bytes, name = 'report.html') {
  await button(page.getByRole('banner'), 'Import').click()
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Choose File').click()
  // Playwright takes many seconds to hand over a large buffer, and none for a path.
  const path = test.info().outputPath(randomUUID(), name)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, bytes)
  await (await chooser).setFiles(path)
}

export async function confirmImport(page) {
  await button(dialog(page), 'Import').click()
  await button(page, 'Done').click()
}

export async function importFile(page, bytes, name) {
  await pickFile(page, bytes, name)
  await confirmImport(page)
}

export const EURUSD = {
  Symbol: 'EURUSD',
  'Position Size': '1',
  'Entry Price': '1.0850',
  'Risk Amount': '250',
}

export async function recordTrade(page, values) {
  await goTo(page, 'Journal')
  // The screen before it may have a Symbol field too.
  await expect(heading(page)).toHaveText('Journal')
  await fill(page, values)
  await button(page, 'Save Trade').click()
  await expect(field(page, 'Entry Price')).toHaveValue('')
}

export const heading = (page) => page.getByRole('heading', { level: 1 })
export const figure = (within, name) => within.getByRole('group', { name, exact: true })
export const toast = (page, title) => page.getByRole('alert').filter({ hasText: title })
/** For a toast that lies over the next control, where a click would wait until it had gone. */
export const dismissToast = (page) => button(page.getByRole('alert'), 'Dismiss').click()
export const rewardToast = (page) => page.getByRole('status', { name: 'Rewards' })

/** Each figure of a card, by its name. */
export async function expectFigures(within, figures) {
  for (const [name, value] of Object.entries(figures))
    await expect(figure(within, name)).toHaveText(name + value)
}

export async function openTrade(page, symbol) {
  await goTo(page, 'Trades')
  await tradeRows(page).filter({ hasText: symbol }).getByRole('link').click()
  await expect(heading(page)).toContainText(symbol)
}

export const untilSaved = (panel) => expect(panel.getByText('Saved', { exact: true })).toBeVisible()
export const input = (within, name) => within.locator(`input[name=${name}]`)
