// The part of the week that needs no server.
import { expect } from '../app.ts'
import {
  button,
  card,
  dialog,
  expectFigures,
  expectNote,
  field,
  figure,
  heading,
  toast,
  tradeRows,
  untilSaved,
} from '../steps.ts'
import { IMPORTED, STATEMENTS, totalsOf, written } from './books.ts'
import { choose, command, open, press, write, writeAll } from './keyboard.ts'
import { isolated, TEXTS } from './texts.ts'

const combobox = (within, name) => within.getByRole('combobox', { name, exact: true })
const limits = (page) => card(page, `Limits of ${isolated(TEXTS.account)}`)

export async function openLatest(page, symbol) {
  await open(page, 't', 'Trading History')
  await press(tradeRows(page).getByRole('link', { name: symbol }).first())
  await expect(heading(page)).toContainText(symbol)
}

export async function importStatements(page) {
  await open(page, 'i', 'Imports')
  for (const { currency, positions, name, buffer } of STATEMENTS) {
    page.once('filechooser', (chooser) =>
      chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' }),
    )
    await page.keyboard.press('i')
    await press(button(page, 'Choose File'))
    await expect(dialog(page)).toContainText(name)
    await expect(dialog(page)).toContainText(written(currency, totalsOf(IMPORTED)[currency]))
    await expect(page.getByRole('status', { name: 'New' })).toHaveText(String(positions))
    await press(button(dialog(page), 'Import'))
    await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText('Matches to the cent.')
    await press(button(page, 'Done'))
    await expect(dialog(page)).toBeHidden()
  }
}

export async function setLimits(page) {
  await open(page, 'u', 'Trading Accounts')
  await press(button(page, 'New Account'))
  await writeAll(dialog(page), { Name: TEXTS.account, 'Starting balance': '100000' })
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toBeHidden()
  await press(page.getByRole('link', { name: TEXTS.account }))
  await expect(heading(page)).toHaveText(isolated(TEXTS.account))
  await press(button(page, 'Set Limits'))
  await choose(combobox(page, 'Preset'), 'FTMO 2-Step, phase 1')
  await press(button(dialog(page), 'Save Limits'))
  await expectFigures(limits(page), { 'Room today': '$5,000.00', 'Room overall': '$10,000.00' })
  // The preset made it a prop account, which is added to the real ones only by choice.
  await press(page.getByRole('button', { name: 'Showing:' }))
  await press(dialog(page).getByRole('button', { name: /^All accounts/ }))
}

export async function plan(page) {
  await open(page, 'b', 'Playbook')
  await press(button(page, 'New Setup'))
  await writeAll(dialog(page), { Name: TEXTS.setup, 'Rule 1': TEXTS.rule })
  await press(button(page, 'Save Setup'))
  await expect(card(page, TEXTS.setup)).toContainText(TEXTS.rule)

  await open(page, 'c', 'Trading Calendar')
  await write(field(page, 'Plan, before you trade'), TEXTS.dayPlan)
  await untilSaved(card(page, 'Plan and Review'))
}

export async function sizeInCompanion(page) {
  await command(page, 'Lot size and plan')
  // Electron gives it a window of its own.
  const find = () =>
    page
      .context()
      .pages()
      .find((one) => one.url().includes('/companion'))
  await expect.poll(() => Boolean(find())).toBe(true)
  const companion = find()
  await expect(combobox(companion, 'Symbol')).toBeFocused()
  await choose(combobox(companion, 'Account'), TEXTS.account)
  await expectFigures(companion, { 'Room today': '$5,000.00' })
  await write(combobox(companion, 'Symbol'), 'EURUSD')
  await writeAll(companion.locator('form'), { Entry: '1.0850', Stop: '1.0825' })
  // 1% of $100,000, over 25 pips at $10 each.
  await expect(card(companion, 'Lot size')).toContainText('4.00 lotsBuy, losing $1,000.00 at the stop')
  await choose(combobox(companion, 'Setup'), TEXTS.setup)
  await press(button(companion, 'Kept them all'))
  await write(field(companion, 'Why this trade'), TEXTS.reason)
  await companion.keyboard.press('ControlOrMeta+Enter')
  await expect(card(companion, 'Waiting for a fill')).toContainText(TEXTS.reason)
  await press(button(companion, 'Open Pipbook'))
  await expect(card(page, 'Prop accounts')).toBeVisible()
}

export async function record(page) {
  await open(page, 'j', 'Journal')
  await choose(combobox(page, 'Trading account'), TEXTS.account)
  await writeAll(page, {
    Symbol: 'EURUSD',
    'Position Size': '4',
    'Entry Price': '1.0850',
    'Stop Loss': '1.0825',
  })
  await press(button(page, 'Use $1,000.00, the loss at the stop'))
  await press(button(page, 'Save Trade'))
  await expect(field(page, 'Entry Price')).toHaveValue('')

  await openLatest(page, 'EURUSD')
  await press(button(page, 'Attach Plan'))
  await expectNote(field(page, 'Rationale'), TEXTS.reason)
  await expect(figure(page, TEXTS.rule)).toBeVisible()
  await expect(page.getByText('Rules: 1 of 1 kept')).toBeVisible()
}

export async function closeInParts(page) {
  await open(page, 't', 'Trading History')
  for (const [closing, row] of [
    [
      { 'Exit Price': '1.08763', 'Lots closed': '1.5', Commission: '10.53' },
      /2\.50 open.*PENDING\+\$383\.97/,
    ],
    [{ 'Exit Price': '1.08411' }, /2 closingsWIN\+\$161\.47\+0\.16R/],
  ]) {
    await press(button(page, 'Close EURUSD'))
    await writeAll(dialog(page), closing)
    await press(button(dialog(page), 'Close Trade'))
    await expect(dialog(page)).toBeHidden()
    await expect(tradeRows(page).first()).toContainText(row)
  }
  await open(page, 'd', 'Welcome back')
  await expect(card(page, 'Prop accounts')).toContainText('$10,161.47')
}

export async function review(page) {
  await open(page, 'r', 'To Review')
  await expect(page.getByRole('link', { name: 'GBPUSD short' })).toBeVisible()
  await expect(page.getByRole('main')).toContainText(TEXTS.brokerComment)
  await page.keyboard.press('5')
  await expect(field(page, 'Rationale')).toBeFocused()
  await page.keyboard.insertText(TEXTS.note)
  await write(field(page, 'Tags'), TEXTS.tag)
  await page.keyboard.press('Enter')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('link', { name: 'EURGBP short' })).toBeVisible()
}

export async function reflect(page) {
  await open(page, 'h', '30-Day Trading Challenge')
  await press(button(page, 'Write Reflection'))
  await write(field(dialog(page), 'Your reflection'), TEXTS.reflection)
  await press(button(dialog(page), 'Save'))
  await expect(toast(page, 'Entry Saved')).toBeVisible()

  await open(page, 'c', 'Trading Calendar')
  await write(field(page, 'Weekly review'), TEXTS.weekReview)
  await untilSaved(page.getByRole('region', { name: /^Week of/ }))
}
