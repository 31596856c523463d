import { expect, test } from './app.ts'
import { elsewhere, failReads, withTrades } from './journalFile.ts'
import { dialog, field, fill, goTo, heading, openTrade } from './steps.ts'

const hits = (page) => page.getByRole('main').getByRole('link')

test('search finds a word in every kind of note, and opens where it was written', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await elsewhere(app, async (call) => {
    await call('challenge.save', { run: 1, day: 1, response: 'I chase every breakout' })
    await call('playbook.save', { name: 'Range', rules: [{ text: 'No breakout yet' }] })
  })
  await openTrade(page, 'GBPUSD')
  await fill(page, { Rationale: 'A false <b>breakout</b> at the café' })
  await goTo(page, 'Calendar')
  await fill(page, { Plan: 'Breakouts only' })
  await page.keyboard.press('Escape')
  await page.keyboard.press('/')
  await expect(page.getByText('Search all that you have written')).toBeVisible()

  await page.keyboard.type('break')
  await expect(hits(page)).toHaveCount(4)
  await hits(page).filter({ hasText: 'Challenge 1 · Day 1' }).click()
  await expect(field(dialog(page), 'Your reflection')).toHaveValue('I chase every breakout')
  await page.goBack()
  await expect(field(page, 'Search notes')).toHaveValue('break')
  await fill(page, { 'Search notes': '"unclosed AND (' })
  await expect(page.getByText('No notes match')).toBeVisible()
  await fill(page, { 'Search notes': 'cafe false' })
  await expect(hits(page)).toHaveText([/GBPUSD.*-\$200\.00A false <b>breakout<\/b> at the café/])
  await expect(hits(page).locator('mark')).toHaveText(['false', 'café'])

  const mend = await failReads(app)
  await expect(page.getByText(/Failed to search: .*no such table/)).toBeVisible()
  mend()
  await hits(page).click()
  await expect(heading(page)).toContainText('GBPUSD')
})
