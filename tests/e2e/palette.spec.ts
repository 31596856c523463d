import { expect, test } from './app.ts'
import { elsewhere, failReads, withTrades } from './journalFile.ts'
import { button, dialog, expectNote, field, heading, openTrade } from './steps.ts'

async function command(page, text) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type(text)
}

test('the palette takes keys at once, runs commands and finds notes', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await elsewhere(app, (call) => call('playbook.save', { name: 'Pullback', rules: [] }))
  await openTrade(page, 'EURUSD')
  await field(page, 'Rationale').fill('Mine')
  await command(page, 'pull')
  await expect(field(page, 'Command')).toHaveValue('pull')
  await expect(dialog(page)).toContainText('Playbook · Pullback')
  await page.keyboard.press('Escape')
  await expect(field(page, 'Rationale')).toBeFocused()
  await page.keyboard.type(' alone')
  await expectNote(field(page, 'Rationale'), 'Mine alone')

  for (const word of ['pull', 'nowhere']) {
    await command(page, `${word}\n`)
    await expect(field(page, 'Search notes')).toHaveValue(word)
  }
  await command(page, 'chat\n')
  await expect(button(page, 'Chat Mode')).toHaveAttribute('aria-pressed', 'true')

  await failReads(app)
  await command(page, 'cal')
  await expect(dialog(page)).toContainText(/Failed to search: .*no such table/)
  await page.keyboard.press('Enter')
  await expect(heading(page)).toHaveText('Trading Calendar')
})

test('each screen has its keys, which do nothing inside a field', async ({ app: { page } }) => {
  await expect(heading(page)).toHaveText('Welcome to Pipbook')
  const screens = {
    gt: 'Trading History',
    gr: 'To Review',
    gc: 'Trading Calendar',
    gh: '30-Day Trading Challenge',
    gb: 'Playbook',
    gm: 'Community',
    gp: 'Profile',
    go: 'Points & Badges',
    gu: 'Trading Accounts',
    gi: 'Imports',
    gs: 'Settings',
    gj: 'Journal',
    gd: 'Welcome to Pipbook',
    n: 'Journal',
  }
  for (const [keys, title] of Object.entries(screens)) {
    await page.keyboard.press('Escape')
    await page.keyboard.type(keys)
    await expect(heading(page)).toHaveText(title)
  }
  await page.keyboard.press('Escape')
  await page.keyboard.type('/night')
  await expect(field(page, 'Search notes')).toHaveValue('night')
  await page.keyboard.press('Escape')
  await page.keyboard.press('/')
  await expect(field(page, 'Search notes')).toBeFocused()
  await page.keyboard.press('Escape')
  await page.keyboard.press('i')
  await expect(button(dialog(page), 'Choose File')).toBeVisible()
})
