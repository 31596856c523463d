// A trader with no mouse. Only keys move the focus, so a control that they cannot reach fails the test.
import { expect } from '../app.ts'
import { field, heading } from '../steps.ts'

const MOST_TABS = 250
const MOST_ARROWS = 12

/** In order, and like a typist, without waiting for the screen between them. */
const pressAtOnce = (page, keys) => Promise.all(keys.map((key) => page.keyboard.press(key)))

/** Runs in the page: about how many Tabs lead to `target`, negative for Shift+Tab, and 0 once it has the focus. */
async function tabsTo(target) {
  // A dialog that has just opened moves the focus from a timer.
  await new Promise((resolve) => setTimeout(resolve))
  const from = document.activeElement
  const groupOf = (control) => (control.type === 'radio' && control.name) || control
  if (groupOf(from) === groupOf(target)) return 0
  if (from === document.body) return 1
  const precedes = (a, b) => Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING)
  const [first, last, direction] = precedes(from, target) ? [from, target, 1] : [target, from, -1]
  const between = [...document.querySelectorAll('a[href], button, input, select, textarea, [tabindex]')]
    .filter((control) => precedes(first, control) && precedes(control, last))
    .filter((control) => control.tabIndex >= 0 && !control.disabled)
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  return direction * new Set([target, ...between].map(groupOf).filter((stop) => stop !== groupOf(from))).size
}

/** Tabs to a control, or to the group of a radio button. The page is asked only after each run of Tabs. */
export async function reach(control) {
  const { keyboard } = control.page()
  await expect(control).toBeEnabled()
  for (let pressed = 0; pressed < MOST_TABS;) {
    const tabs = await control.evaluate(tabsTo)
    if (tabs === 0) return
    if (tabs < 0) await keyboard.down('Shift')
    await pressAtOnce(control.page(), Array(Math.abs(tabs)).fill('Tab'))
    if (tabs < 0) await keyboard.up('Shift')
    pressed += Math.abs(tabs)
  }
  throw new Error(`Tab does not reach ${control}`)
}

export async function press(control, key = 'Enter') {
  await reach(control)
  await control.page().keyboard.press(key)
}

/** Replaces a field's text, which arrives whole, as from an input method. */
export async function write(control, text) {
  await press(control, 'ControlOrMeta+a')
  await control.page().keyboard.insertText(text)
}

export async function writeAll(within, values) {
  for (const [name, text] of Object.entries(values)) await write(field(within, name), text)
}

async function pressUntil(page, key, isThere) {
  for (let pressed = 0; !(await isThere()); pressed++) {
    if (pressed === MOST_ARROWS) throw new Error(`${key} does not get there: ${isThere}`)
    await page.keyboard.press(key)
  }
}

/** Checks a radio button. */
export async function pick(radio) {
  await reach(radio)
  await pressUntil(radio.page(), 'ArrowRight', () => radio.isChecked())
}

export async function pickTab(tab) {
  await reach(tab.page().getByRole('tab', { selected: true }).first())
  await pressUntil(tab.page(), 'ArrowLeft', () => tab.evaluate((one) => one === document.activeElement))
}

/** From a menu that is open. */
export async function pickItem(item) {
  await pressUntil(item.page(), 'ArrowDown', () => item.evaluate((one) => one === document.activeElement))
  await item.page().keyboard.press('Enter')
}

/** From a list: the browser's own by typing the name, and any other with the arrows. */
export async function choose(box, name) {
  const page = box.page()
  await reach(box)
  if (await box.evaluate((one) => one.tagName === 'SELECT')) {
    await page.keyboard.type(name.slice(0, 6))
    return expect(box.locator('option:checked')).toContainText(name)
  }
  await page.keyboard.press('ArrowDown')
  const id = await page.getByRole('option', { name }).getAttribute('id')
  await pressUntil(page, 'ArrowDown', async () => (await box.getAttribute('aria-activedescendant')) === id)
  await page.keyboard.press('Enter')
  await expect.poll(() => box.inputValue()).toContain(name)
}

export async function command(page, name) {
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+k')
  await expect(page.getByLabel('Command', { exact: true })).toBeFocused()
  await page.keyboard.insertText(name)
  await page.keyboard.press('Enter')
}

/** By the screen's shortcut, G and a letter. Escape first leaves any field. */
export async function open(page, letter, title) {
  await expect(page.getByRole('dialog')).toBeHidden()
  const isInField = await page.evaluate(() =>
    document.activeElement.matches('input, textarea, [role=textbox]'),
  )
  await pressAtOnce(page, [...(isInField ? ['Escape'] : []), 'g', letter])
  await expect(heading(page)).toContainText(title)
}
