import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { button, card, dialog, field, goTo, toast, tradeRows } from './steps.ts'

test('axe finds nothing serious on the daily screens, in either theme', async ({ app: { page } }) => {
  test.slow()
  const inspect = async (name, shown, within = 'main') => {
    await expect(shown).toBeVisible()
    await expectAccessible(page, name, within)
  }
  const inspectDialog = async (name) => {
    await inspect(name, dialog(page), '[role=dialog]')
    await page.keyboard.press('Escape')
    await expect(dialog(page)).toBeHidden()
  }
  const tab = (name) => page.getByRole('tab', { name }).click()

  await inspect('the first run', page.getByRole('heading', { name: 'Welcome to Pipbook' }))
  await page.getByRole('button', { name: 'Look around a sample' }).click()
  await inspect('Dashboard', card(page, 'Equity Curve').getByRole('application'), 'html')
  const days = page.getByRole('table').getByRole('button')
  await days.nth(8).press('ArrowDown')
  await expect(days.nth(15)).toBeFocused()
  await page.getByRole('button', { name: 'Period' }).click()
  await inspectDialog('the period picker')

  await goTo(page, 'Journal')
  await field(page, 'Entry Price').fill('much')
  await button(page, 'Save Trade').click()
  await inspect('Quick Entry', toast(page, 'Missing Required Fields'), 'html')
  await button(page, 'Chat Mode').click()
  await inspect('Chat Mode', card(page, 'Chat Mode'))

  await goTo(page, 'Trades')
  await tradeRows(page).first().getByRole('button', { name: 'Delete' }).click()
  await expect(toast(page, 'Trade Deleted')).toBeVisible()
  await tradeRows(page).nth(1).getByRole('checkbox').click()
  await inspect('Trades', button(page, 'Add'), 'html')
  await tradeRows(page).nth(1).getByRole('button', { name: 'Edit' }).click()
  await inspectDialog('the editor of a trade')
  await button(page, 'Purge All').click()
  await inspectDialog('a confirmation')
  await tradeRows(page).nth(2).getByRole('link').click()
  await inspect("a trade's page", card(page, 'Your Notes'))
  await goTo(page, 'Trades')
  await page.getByRole('link', { name: 'Trash' }).click()
  await inspect('Trash', page.getByRole('button', { name: 'Restore' }))

  await goTo(page, 'To Review')
  await inspect('To Review', card(page, 'Your Notes'))
  await goTo(page, 'Calendar')
  await inspect('Calendar', card(page, 'Daily Summary'))
  await goTo(page, 'Challenge')
  await inspect('Challenge', card(page, 'Your 30 Days'))
  await button(page, 'Write Reflection').click()
  await inspectDialog('a reflection')

  await goTo(page, 'Analytics')
  await inspect('PnL Analysis', card(page, 'Is It Skill or Luck?'))
  await tab('Psychology Analysis')
  await inspect('Psychology Analysis', card(page, 'Habits'))
  await page.getByRole('button', { name: 'Based on last' }).click()
  await inspectDialog('the trades behind a figure')
  await tab('Exit Analysis')
  await inspect('Exit Analysis', page.getByRole('tabpanel', { name: 'Exit Analysis' }))
  await page.getByRole('link', { name: 'Reports' }).click()
  await inspect('a report', card(page, 'By Symbol'))

  await goTo(page, 'Playbook')
  await inspect('Playbook', button(page, 'Edit').first())
  await button(page, 'Edit').first().click()
  await inspectDialog('a setup')
  await page.keyboard.type('go')
  await inspect('Points & Badges', card(page, 'Badge Collection'))
  await expect(page.getByRole('main')).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('tooltip')).toContainText('Points reward journaling')

  await page.keyboard.press('ControlOrMeta+k')
  await inspectDialog('the palette')
  await page.keyboard.press('/')
  await field(page, 'Search notes').fill('the')
  await inspect('Search', button(page, 'next page'))

  await page.setViewportSize({ width: 800, height: 600 })
  await button(page, 'Open menu').click()
  await inspectDialog('the menu of a small window')
})
