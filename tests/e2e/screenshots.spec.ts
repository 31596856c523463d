import { expect, test } from './app.ts'
import { failSaves, withTrades } from './journalFile.ts'
import { button, card, dialog, heading, openTrade, toast } from './steps.ts'

const pictures = (page) => card(page, 'Screenshots').getByRole('img', { name: /^Screenshot/ })
const widths = (page) => pictures(page).evaluateAll((all) => all.map((image) => image.naturalWidth))

/** A real PNG, told from the others by its width. */
const chart = (page, width) => page.screenshot({ clip: { x: 0, y: 0, width, height: 60 } })

async function pick(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Add Screenshot').click()
  await (await chooser).setFiles({ name, mimeType: 'image/png', buffer })
}

/** A test cannot reach the system's clipboard or drag from outside the window, so it sends what they would. */
function hand(page, how, bytes, padding = 0) {
  return page.evaluate(
    (given) => {
      const data = new DataTransfer()
      const parts = [new Uint8Array(given.bytes), new Uint8Array(given.padding)]
      data.items.add(new File(parts, 'chart.png', { type: 'image/png' }))
      const event = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data }
      document.body.dispatchEvent(
        given.how === 'paste' ? new ClipboardEvent('paste', event) : new DragEvent('drop', event),
      )
    },
    { how, bytes: [...bytes], padding },
  )
}

test('screenshots come by paste, drop and picker, zoom, and come back after a removal', async ({ app }) => {
  const { page } = app
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await expect(card(page, 'Screenshots')).toContainText('Images only, 20 MB each.')
  await hand(page, 'paste', await chart(page, 100))
  await expect(pictures(page)).toHaveCount(1)
  await hand(page, 'drop', await chart(page, 200))
  await expect(pictures(page)).toHaveCount(2)
  await pick(page, 'exit.png', await chart(page, 300))
  await expect.poll(() => widths(page)).toEqual([100, 200, 300])

  await button(page, 'Zoom screenshot 2').click()
  await expect(dialog(page).locator('[data-autofocus]')).toBeFocused()
  await page.keyboard.press('ArrowRight')
  const picture = dialog(page).getByRole('img', { name: 'Screenshot 3' })
  const { width } = await picture.boundingBox()
  await button(page, 'Zoom in').click()
  await page.keyboard.press('+')
  await expect(dialog(page)).toContainText('2×')
  expect((await picture.boundingBox()).width).toBe(width * 2)
  await page.keyboard.press('Escape')
  await expect(dialog(page)).toBeHidden()

  await button(page, 'Remove screenshot 3').click()
  await expect.poll(() => widths(page)).toEqual([100, 200])
  await button(page, 'Undo').click()
  await expect.poll(() => widths(page)).toEqual([100, 200, 300])
  await expect(heading(page)).toContainText('EURUSD')
})

test('a file that is no image, is over 20 MB or cannot be saved is refused by name', async ({ app }) => {
  const { page } = app
  const refusal = toast(page, 'Screenshot Not Added').last()
  await withTrades(app)
  await openTrade(page, 'EURUSD')
  await pick(page, 'notes.png', Buffer.from('Only text, whatever its name says'))
  await expect(refusal).toContainText('notes.png: Only images can be added')
  const png = await chart(page, 100)
  await hand(page, 'drop', png, 20 * 1024 * 1024 + 1 - png.length)
  await expect(refusal).toContainText('chart.png: A screenshot can be 20 MB at most.')
  await failSaves(app)
  await hand(page, 'paste', png)
  await expect(refusal).toContainText(/chart\.png: .*no room/)
  await expect(pictures(page)).toHaveCount(0)
})
