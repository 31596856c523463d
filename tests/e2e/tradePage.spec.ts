import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { elsewhere, failReads, failSaves, withTrades } from './journalFile.ts'
import {
  button,
  card,
  dialog,
  expectFigures,
  expectNote,
  field,
  fill,
  goTo,
  heading,
  openTrade,
  untilSaved,
} from './steps.ts'

const notes = (page) => card(page, 'Your Notes')

test('a trade shows its closings and costs, and its notes survive a kill a second later', async ({ app }) => {
  const exits = [
    exit({ time: '2026.03.02 11:00:00', lots: 0.4, price: 1.09, profit: 200, commission: -2.8 }),
    exit({
      time: '2026.03.02 13:20:00',
      lots: 0.6,
      price: 1.09,
      profit: 300,
      commission: -4.2,
      swap: -2,
      fee: -1,
    }),
  ]
  await withTrades(app, [position(100, { exits })])
  let { page } = app
  await openTrade(page, 'EURUSD')
  await expectFigures(page, {
    'Net P&L': '+$490.00',
    Costs: '-$10.00',
    'R-Multiple': '–',
    Held: '3 h 20 min',
  })
  await expect(page.getByRole('table', { name: 'Closings' }).locator('tbody tr')).toHaveText([
    /0\.401\.0900\$200\.00.*\+\$197\.20/,
    /0\.601\.0900\$300\.00-\$4\.20-\$2\.00-\$1\.00\+\$292\.80/,
  ])
  await expect(notes(page)).toContainText('Saves as you type')

  await page.getByText('Fearful').click()
  await page.getByRole('radio', { name: '4 of 5' }).press('Space')
  await fill(page, { 'Initial Stop': '1,0825', Mistakes: 'Exited early', Tags: 'london' })
  await field(page, 'Rationale').pressSequentially('Typed, never saved by hand')
  // With the window's own copy gone, only the journal on disk can bring the notes back.
  await page.waitForTimeout(1000)
  await page.evaluate(() => localStorage.clear())

  page = await app.restart()
  await openTrade(page, 'EURUSD')
  await expectNote(field(page, 'Rationale'), 'Typed, never saved by hand')
  await expectFigures(page, { Risk: '$250.00', 'R-Multiple': '+1.96R' })
  await expect(page.getByRole('radio', { name: 'Fearful' })).toBeChecked()
  await expect(page.getByRole('radio', { name: '4 of 5' })).toBeChecked()
  await expect(notes(page)).toContainText(/Exited early.*london/)
})

test('a lesson is written on the trade, and is still there after a restart', async ({ app }) => {
  await withTrades(app)
  await openTrade(app.page, 'EURUSD')
  await fill(app.page, { Lesson: 'Wait for the close' })
  await untilSaved(app.page)
  await app.page.evaluate(() => localStorage.clear())

  const page = await app.restart()
  await openTrade(page, 'EURUSD')
  await expectNote(field(page, 'Lesson'), 'Wait for the close')
  await expectNote(field(page, 'Rationale'), '')
})

test('a note that cannot be saved says so on every screen, and is saved once it can be', async ({ app }) => {
  await withTrades(app)
  await openTrade(app.page, 'EURUSD')
  const mend = await failSaves(app)
  await fill(app.page, { Rationale: 'Do not lose me' })
  await expect(notes(app.page)).toContainText(/Your notes are not saved yet.*no room/)
  await goTo(app.page, 'Dashboard')
  await button(app.page, 'Unsaved notes').click()
  await expect(dialog(app.page)).toContainText('Rationale: Do not lose me')
  await dialog(app.page).getByRole('link', { name: 'Notes on a trade' }).click()
  await expectNote(field(app.page, 'Rationale'), 'Do not lose me')

  const page = await app.restart(mend)
  await openTrade(page, 'EURUSD')
  await untilSaved(notes(page))
  await expectNote(field(page, 'Rationale'), 'Do not lose me')
  await expect(page.getByText('Another version')).toBeHidden()
})

test('one note that is too long holds back no other, and is saved once it is shortened', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await fill(page, { Rationale: 'x'.repeat(30_001), 'Risk Amount': '250' })
  await expect(notes(page)).toContainText('Your notes are not saved yet')
  await expectFigures(page, { 'R-Multiple': '+2.00R' })
  await expectNote(field(page, 'Rationale'), 'x'.repeat(30_001))
  await fill(page, { Rationale: 'Short' })
  await untilSaved(notes(page))
})

test('a note written in two places keeps both, and goes into Trash and out with its trade', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await fill(page, { Rationale: 'Here' })
  await untilSaved(notes(page))
  const edits = [{ field: 'rationale', value: 'There', seen: [], head: 'another-device' }]
  await elsewhere(app, (call) =>
    call('notes.save', { subject: { kind: 'trade', id: 'mt5:5550001/100' }, edits }),
  )
  await button(page, 'Keep Both').click()
  await button(page, 'Delete').click()
  await expect(page.getByText('This trade is in Trash')).toBeVisible()
  await untilSaved(notes(page))
  await button(page, 'Restore').click()
  await expect(field(page, 'Rationale')).toBeEditable()
  await expectNote(field(page, 'Rationale'), 'Here\n\nThere')
  await expect(page.getByText('Another version')).toBeHidden()
})

test('what is written elsewhere never takes the place of the text under the caret', async ({ app }) => {
  const { page } = app
  const subject = { kind: 'trade', id: 'mt5:5550001/100' }
  const rationale = field(page, 'Rationale')
  const overwrite = (value) =>
    elsewhere(app, async (call) => {
      const seen = (await call('notes.get', subject)).rationale.flatMap(({ heads }) => heads)
      await call('notes.save', {
        subject,
        edits: [{ field: 'rationale', value, seen, head: crypto.randomUUID() }],
      })
    })
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await rationale.fill('Here')
  await untilSaved(notes(page))
  await overwrite('There')
  await expect(notes(page).getByRole('alert')).toContainText('There')
  await page.keyboard.type(' and now')
  await untilSaved(notes(page))
  await expectNote(rationale, 'Here and now')
  await expect(notes(page).getByRole('alert')).toContainText('There')

  await overwrite('Settled there')
  await expect(notes(page).getByRole('alert')).toContainText('Settled there')
  await rationale.blur()
  await expectNote(rationale, 'Settled there')
  await expect(page.getByText('Another version')).toBeHidden()
})

test('a note that was typed over is brought back from its earlier texts, with Undo', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await button(page, 'Earlier texts').first().click()
  await expect(card(page, 'Earlier texts')).toContainText('None yet')
  for (const Rationale of ['A retest of the Asian high', 'x']) {
    await fill(page, { Rationale })
    await untilSaved(notes(page))
  }
  await button(card(page, 'Earlier texts'), 'Use This Text').click()
  await expectNote(field(page, 'Rationale'), 'A retest of the Asian high')
  await button(page, 'Undo').click()
  await expectNote(field(page, 'Rationale'), 'x')
  await untilSaved(notes(page))
  await expect(page.getByText('Another version')).toBeHidden()
})

test('a half-typed tag or stop outlives Back and a reload', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await fill(page, { 'Initial Stop': '1.08.25', Tags: 'london' })
  await page.goBack()
  await openTrade(page, 'EURUSD')
  await expect(notes(page)).toContainText('london')
  await expect(field(page, 'Initial Stop')).toHaveValue('1.08.25')
  await fill(page, { Mistakes: 'Hesitated' })
  await page.reload()
  await untilSaved(notes(page))
  await expect(notes(page)).toContainText(/Hesitated.*london/)
})

test('the keyboard goes through the trades, and each note stays with its own', async ({ app }) => {
  const { page } = app
  const shows = async (symbol, place) => {
    await expect(heading(page)).toContainText(symbol)
    await expect(page.getByText(`${place} of 3`)).toBeVisible()
  }
  await withTrades(app)
  await openTrade(page, 'AUDUSD')
  await shows('AUDUSD', 1)
  await expect(button(page, 'Previous trade')).toBeDisabled()
  await page.keyboard.press('ArrowRight')
  await shows('GBPUSD', 2)
  await page.keyboard.type('wjust kept it')
  await page.keyboard.press('Alt+ArrowDown')
  await shows('EURUSD', 3)
  await page.keyboard.type('in at noon')
  await expectNote(field(page, 'Rationale'), 'in at noon')

  await page.keyboard.press('Escape')
  await page.keyboard.press('k')
  await shows('GBPUSD', 2)
  await expectNote(field(page, 'Rationale'), 'just kept it')

  await fill(page, { 'Initial Stop': '1.08' })
  await page.keyboard.press('Alt+ArrowUp')
  await shows('AUDUSD', 1)
  await page.getByText('Calm').click()
  await page.keyboard.press('ArrowRight')
  await shows('GBPUSD', 2)
  await expect(field(page, 'Initial Stop')).toHaveValue('1.0800')
  await page.getByRole('radiogroup', { name: 'Rating' }).locator('label').last().click()
  await page.keyboard.press('ArrowLeft')
  await shows('AUDUSD', 1)
  await expect(page.getByRole('radio', { name: 'Calm' })).toBeChecked()
  await page.keyboard.press('Escape')
  await expect(heading(page)).toHaveText('Trading History')
})

test('a trade that cannot be read says why, and one that does not exist is not found', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  const mend = await failReads(app)
  await expect(page.getByText(/Failed to fetch trades: .*no such table/)).toBeVisible()
  await expect(notes(page)).toContainText('Failed to fetch notes')
  mend()
  await expect(page.getByText('Failed to fetch')).toHaveCount(0)

  await goTo(page, 'Trades')
  const mendAgain = await failReads(app, 'twins')
  await expect(page.getByText(/Failed to look for unmatched trades: .*no such table/)).toBeVisible()
  mendAgain()

  await page.goto(new URL('/trades/gone', page.url()).href)
  await expect(page.getByText('Oops! Page not found')).toBeVisible()
})
