import { formatted } from '../../src-shared/platform/markdown/reading.ts'
import { expect, test } from './app.ts'
import { elsewhere, withTrades } from './journalFile.ts'
import { button, card, expectNote, field, goTo, heading, openTrade, untilSaved } from './steps.ts'

const TRADE = { kind: 'trade', id: 'mt5:5550001/100' }
const PLAIN = '# not a heading\n1. *two* <b>stars</b>\n\n    C:\\data\\ - [ ] box '
const stored = (app, subject, name) =>
  elsewhere(app, async (call) => (await call('notes.get', subject))[name]?.[0])

/** A test cannot reach the system's clipboard, so it sends what that would. */
const paste = (note, { texts = {}, png }) =>
  note.evaluate(
    (box, given) => {
      const clipboardData = new DataTransfer()
      for (const [type, text] of Object.entries(given.texts)) clipboardData.setData(type, text)
      if (given.png) clipboardData.items.add(new File([new Uint8Array(given.png)], 'chart.png'))
      box.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }))
    },
    { texts, png: png && [...png] },
  )

test('a plain note opens as it was, takes typing while the editor loads, and markup stays text', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app)
  const edits = [{ field: 'lesson', value: PLAIN, seen: [], head: 'written-elsewhere' }]
  await elsewhere(app, (call) => call('notes.save', { subject: TRADE, edits }))
  const editor = Promise.withResolvers()
  await page.route(/RichEditor/, (route) => editor.promise.then(() => route.continue()))
  await openTrade(page, 'EURUSD')
  const [rationale, lesson] = [field(page, 'Rationale'), field(page, 'Lesson')]
  await rationale.pressSequentially('Early end')
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft')
  editor.resolve()
  await expect(rationale).toHaveAttribute('contenteditable', 'true')
  await page.keyboard.type('**and**\n# late ')
  const html = '<h1>Big</h1><img src="https://example.com/x.png">'
  await paste(rationale, { texts: { 'text/html': html, 'text/plain': '- <i>a</i>\n\nb ' } })
  await lesson.click()
  await expectNote(lesson, PLAIN)
  await untilSaved(card(page, 'Your Notes'))
  expect((await stored(app, TRADE, 'rationale')).value).toBe('Early **and**\n# late - <i>a</i>\n\nb end')
  expect((await stored(app, TRADE, 'lesson')).heads).toEqual(['written-elsewhere'])
})

test("a page starts from the trader's template, and keeps its ticks, picture and link", async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await goTo(page, 'Playbook')
  await page.getByRole('main').getByRole('link', { name: 'Notebook' }).click()
  await button(page, 'Templates').click()
  await button(page, 'Notebook page').click()
  await field(page, 'Template').click()
  await button(page, 'Heading').click()
  await page.keyboard.type('Rules\n')
  await button(page, 'Checkboxes').click()
  await page.keyboard.type('Wait\nSize')
  await untilSaved(card(page, 'Notebook page'))
  expect((await stored(app, { kind: 'template', id: 'page' }, 'text')).value).toBe(
    formatted('## Rules', '- [ ] Wait', '- [ ] Size'),
  )

  await button(page, 'New Page').click()
  await button(page, 'Use template').click()
  const text = field(page, 'Text')
  await page.getByRole('checkbox', { name: 'Wait' }).check()
  await text.getByRole('paragraph').last().click()
  await page.keyboard.press('End')
  await page.keyboard.type('\n\n')
  await paste(text, { png: await page.screenshot({ clip: { x: 0, y: 0, width: 120, height: 60 } }) })
  await expect(text.getByRole('img', { name: 'Pasted chart' })).toBeVisible()
  await button(page, 'Link to a trade').click()
  await page.getByRole('option', { name: /GBPUSD/ }).click()
  // With no wait for the save.
  await page.reload()
  await expect(page.getByRole('checkbox', { name: 'Wait' })).toBeChecked()
  await expect(text.getByRole('img', { name: 'Pasted chart' })).toHaveJSProperty('naturalWidth', 120)
  await text.getByRole('link', { name: /GBPUSD/ }).click()
  await expect(heading(page)).toContainText('GBPUSD')
})
