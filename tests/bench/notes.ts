// What a keystroke costs the window in a full note and in an empty one, with its saving, layout and painting.
import { randomUUID } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { formatted } from '../../src-shared/platform/markdown/reading.ts'
import { builtWorker } from '../support/folders.ts'
import { withApp, withBrowser } from './browser.ts'
import { median, reportRatio } from './report.ts'

const ROUNDS = 5
const TYPED = 'the retest of the London high held well '
const SENTENCE = 'Price swept the Asian low, came back above the open and held it on the retest. '

async function fullNote(call, browser) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } })
  const sections = []
  for (let index = 0; index < 10; index++) {
    await page.setContent(`<body style="background: linear-gradient(${index * 30}deg, navy, white)">`)
    const { hash } = await call('notes.addPicture', { bytes: new Uint8Array(await page.screenshot()) })
    const list = Array(12).fill(`- [ ] **Wait:** ${SENTENCE}`)
    sections.push(
      formatted(`## Part ${index}`, `![](screenshot:${hash})`, ...list),
      ...Array(10).fill(SENTENCE.repeat(2)),
    )
  }
  await page.close()
  // It reaches the limit with the last keystroke.
  const length = 30_000 - (ROUNDS + 1) * TYPED.length
  return sections.join('\n').padEnd(length, SENTENCE).slice(0, length)
}

async function timeTyping(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000
  async function round(id, pictures) {
    await page.getByRole('button', { name: id }).click()
    await page.locator('[contenteditable=true]').press('ControlOrMeta+End')
    await page.waitForFunction(
      (count) => document.querySelectorAll('[name=text] img[alt][src]').length === count,
      pictures,
    )
    await page.waitForTimeout(500)
    const before = await busy()
    await page.keyboard.type(TYPED, { delay: 60 })
    await page.getByText('Saved', { exact: true }).waitFor()
    return ((await busy()) - before) / TYPED.length
  }
  await page.getByRole('navigation').waitFor()
  await page.goto(new URL('/playbook/notebook', page.url()).href)
  const [full, empty] = [[], []]
  for (let count = 0; count <= ROUNDS; count++) {
    empty.push(await round(`Empty ${count}`, 0))
    full.push(await round('Full', 10))
  }
  // The first round only warms up.
  reportRatio('A keystroke, 30,000 characters', median(full.slice(1)), median(empty.slice(1)), 2)
}

export const benchNotes = (scratch) =>
  withBrowser(async (browser) => {
    const folder = mkdtempSync(join(scratch, 'notes'))
    const core = createCore(systemPorts(folder, builtWorker))
    const call = createClient(core)
    const write = (title, text) =>
      call('notes.save', {
        subject: { kind: 'page', id: randomUUID() },
        edits: Object.entries({ title, text }).map(([field, value]) => ({
          field,
          value,
          seen: [],
          head: randomUUID(),
        })),
      })
    await write('Full', await fullNote(call, browser))
    for (let count = 0; count <= ROUNDS; count++) await write(`Empty ${count}`, null)
    await core.close()
    await withApp(browser, folder, timeTyping)
  })
