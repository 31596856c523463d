import { calling, NEVER, startModel } from '../support/model.ts'
import {
  ADA,
  addTrade,
  test as base,
  expect,
  link,
  signIn,
  submitSignIn,
  visit,
  writeNotes,
} from './online.ts'
import { standIn } from './services.ts'
import {
  button,
  card,
  dialog,
  expectNote,
  field,
  fill,
  goTo,
  heading,
  toast,
  tradeRows,
  untilSaved,
} from './steps.ts'

const test = base.extend({
  model: standIn(() => startModel('openai-compatible')),
})

const box = (page) => field(page, 'Your message')
const answers = (page) => page.getByRole('article', { name: 'Answer' })
const journalSwitch = (page) => page.getByRole('switch', { name: 'Use my journal' })

async function openMentor(page) {
  await goTo(page, 'Journal')
  await button(page, 'Mentor Mode').click()
}

async function restartWith(server, settings) {
  await server.stop()
  await server.start(settings)
}

async function ask(page, text) {
  await box(page).fill(text)
  await expect(button(page, 'Send')).toBeEnabled()
  await box(page).press('Enter')
}

/** Pastes or drops a picture that the page draws, and gives its bytes. */
function give(page, how, width, height) {
  return page.evaluate(
    async ([type, ...size]) => {
      const canvas = new OffscreenCanvas(...size)
      canvas.getContext('2d').fillRect(5, 5, 20, 20)
      const blob = await canvas.convertToBlob()
      const data = new DataTransfer()
      data.items.add(new File([blob], `${type}.png`, { type: 'image/png' }))
      const event =
        type === 'paste'
          ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
          : new DragEvent(type, { dataTransfer: data, bubbles: true })
      document.activeElement.dispatchEvent(event)
      return [...new Uint8Array(await blob.arrayBuffer())]
    },
    [how, width, height],
  )
}

/** From a JPEG's frame header. */
function sizeOf(jpeg) {
  const frame = jpeg.indexOf('ffc0001108', 'hex')
  return `${jpeg.readUInt16BE(frame + 7)}x${jpeg.readUInt16BE(frame + 5)}`
}

test('the tutor streams Markdown about scaled-down charts, loads nothing, and loses no message', async ({
  app,
  server,
  model,
  register,
}) => {
  let { page } = app
  await restartWith(server, model.env)
  await register(ADA)
  await signIn(page, ADA)
  await openMentor(page)
  await expect(card(page, 'Mentor Mode')).toContainText('10 of 10 messages left today')

  await box(page).fill('Is this')
  await box(page).press('Shift+Enter')
  await page.keyboard.type('a range?')
  const buffer = Buffer.from(await give(page, 'paste', 3136, 1000))
  await expect(page.getByAltText('paste.png')).toBeVisible()
  await give(page, 'drop', 300, 200)
  await expect(page.getByAltText('drop.png')).toBeVisible()
  await page.locator('input[type=file][accept="image/*"]').setInputFiles([
    { name: 'picked.png', mimeType: 'image/png', buffer },
    { name: 'report.png', mimeType: 'image/png', buffer: Buffer.from('<html>') },
  ])
  await expect(toast(page, 'report.png: Only images can be attached')).toBeVisible()

  model.will({ status: 429 })
  await box(page).press('Enter')
  await expect(toast(page, 'Failed to get AI response. Please try again.')).toBeVisible()
  await expect(page.getByRole('log')).toContainText(
    /technical difficulties.*Wait a minute.*AI key configuration/,
  )
  await expect(box(page)).toHaveValue('Is this\na range?')
  await expect(answers(page)).toHaveCount(0)

  const { promise: until, resolve: finish } = Promise.withResolvers()
  const leak = 'http://127.0.0.1:1/leak'
  const text = `A **range**. ![seen](${leak}) [here](${leak}) ${leak} [made up](trade:t1) [out](/settings) <img src="${leak}"><b>raw</b>`
  model.will({ text, until })
  await box(page).press('Enter')
  await expect(answers(page).locator('strong')).toHaveText('range')
  await expect(button(page, 'Stop')).toBeVisible()
  await box(page).fill('Typed ahead')
  await button(page, 'Chat Mode').click()
  finish()
  await button(page, 'Mentor Mode').click()
  await expect(answers(page)).toContainText('What was sent')
  await expect(answers(page)).toContainText('<b>raw</b>')
  await expect(answers(page).locator('a, img, b')).toHaveCount(0)
  await expect(box(page)).toHaveValue('Typed ahead')
  await expect(page.getByAltText('paste.png')).toHaveCount(0)
  await expect(page.getByAltText('Chart 3')).toBeVisible()
  const [asked] = model.requests[1].messages
  expect([asked.text, ...asked.images.map(sizeOf)]).toEqual([
    'Is this\na range?',
    '1568x500',
    '300x200',
    '1568x500',
  ])

  model.will({ text: 'First of all', until: NEVER }, () => NEVER)
  await ask(page, 'Go on')
  await expect(answers(page).last()).toContainText('First of all')
  await button(page, 'Stop').click()
  await expect(answers(page).last()).toContainText(/First of all.*Stopped/)
  await expect(card(page, 'Mentor Mode')).toContainText('8 of 10 messages left today')

  await ask(page, 'Asked as the power went')
  await expect.poll(() => model.requests.length).toBe(4)
  page = await app.restart(() => server.stop())
  await openMentor(page)
  await expect(box(page)).toHaveValue('Asked as the power went')
  await expect(card(page, 'Mentor Mode')).toContainText('The mentor needs a connection')
  await expect(answers(page)).toHaveCount(2)

  await button(page, 'New').click()
  await expect(answers(page)).toHaveCount(0)
  await page.getByRole('combobox', { name: 'Conversations' }).click()
  await page.getByRole('option', { name: 'a range?' }).click()
  await button(page, 'Delete this conversation').click()
  await button(dialog(page), 'Delete').click()
  await expect(page.getByPlaceholder('No conversations yet')).toBeVisible()
  await expect(answers(page)).toHaveCount(0)
})

test('the agent asks first, shows what it sent, links its trades, and only proposes', async ({
  app: { page },
  server,
  model,
  register,
}) => {
  await restartWith(server, { ...model.env, DEFAULT_PLAN: 'premium' })
  const elsewhere = await register(ADA)
  const { id } = await addTrade(elsewhere, 'GBPUSD')
  await writeNotes(elsewhere, { kind: 'trade', id }, { rationale: 'Chased the open' })
  await writeNotes(elsewhere, { kind: 'week', id: '2026-03-01' }, { review: 'My own words' })
  await elsewhere('sync.now', {})
  await signIn(page, ADA)
  await goTo(page, 'Journal')
  await fill(page, { Symbol: 'USDJPY' })
  await button(page, 'Mentor Mode').click()
  await journalSwitch(page).click()
  await button(dialog(page), 'Cancel').click()
  await expect(journalSwitch(page)).not.toBeChecked()
  await journalSwitch(page).click()
  await button(dialog(page), 'Allow').click()
  await expect(journalSwitch(page)).toBeChecked()

  const gold = { symbol: 'XAUUSD', side: 'SHORT', entry: 2410.125, exit: 2400.125, lots: 0.1, risk: 50 }
  model.will(
    calling(
      ['search_notes', { words: 'chased' }],
      ['draft_trade', { ...gold, openedAt: '2026-03-03T09:30' }],
      ['draft_weekly_review', { day: '2026-03-04', text: 'I chased.' }],
    ),
    ({ results }) => `You chased [this trade](trade:${results[0].hits[0].ref}).`,
  )
  await ask(page, 'Log my gold short, and review the week')
  await button(page, 'What was sent').click()
  await expect(dialog(page).getByText('"excerpt": "Chased the open · GBPUSD"')).toBeVisible()
  await page.keyboard.press('Escape')
  await link(page, 'this trade').click()
  await expect(heading(page)).toContainText('GBPUSD')
  await goTo(page, 'Trades')
  await expect(tradeRows(page)).toHaveCount(1)

  await openMentor(page)
  await button(card(page, 'Draft review, week of 1 Mar 2026'), 'Check and Save').click()
  await expectNote(field(dialog(page), 'Weekly review'), 'My own words')
  await button(page, 'Add to My Review').click()
  await expectNote(field(dialog(page), 'Weekly review'), 'My own words\n\nI chased.')
  await untilSaved(dialog(page))
  await page.keyboard.press('Escape')
  await button(card(page, 'Draft trade'), 'Check and Save').click()
  await button(dialog(page), 'Save Trade').click()
  await expect(link(page, 'Open the Trade')).toBeVisible()
  await button(page, 'Quick Entry').click()
  await expect(field(page, 'Symbol')).toHaveValue('USDJPY')
  await goTo(page, 'Trades')
  // 10 dollars an ounce on a tenth of 100 ounces, having risked 50.
  await expect(tradeRows(page).filter({ hasText: 'XAUUSD' })).toContainText(
    /3 Mar 2026.*\+\$100\.00.*\+2\.00R/,
  )
})

test('with no account, no provider or no messages left it says so, and points to the computed insights', async ({
  app: { page },
  server,
  model,
  register,
}) => {
  await register(ADA)
  await page
    .getByRole('button', { name: /without an account/i })
    .first()
    .click()
  await openMentor(page)
  await expect(card(page, 'Mentor Mode')).toContainText('Sign in to ask the mentor')
  await link(card(page, 'Mentor Mode'), 'Sign In').click()
  await submitSignIn(page, ADA)
  await expect(card(page, 'Mentor Mode')).toContainText('This server has no AI provider set up.')
  await box(page).fill('Anyone?')
  await box(page).press('Enter')
  await expect(button(page, 'Send')).toBeDisabled()
  await link(page, 'See your computed insights').click()
  await expect(heading(page)).toHaveText('Analytics')

  await restartWith(server, { ...model.env, AI_MESSAGES_FREE: '1' })
  await visit(page, '/journal?mode=mentor')
  await expect(box(page)).toHaveValue('Anyone?')
  model.will('Here.')
  await button(page, 'Send').click()
  await expect(card(page, 'Mentor Mode')).toContainText("You have used today's 1 message")
  await expect(card(page, 'Mentor Mode').getByText('Premium')).toBeVisible()
})
