import { readFileSync } from 'node:fs'
import { exit, position } from '../support/history.ts'
import { expect, test } from './app.ts'
import { expectAccessible } from './axe.ts'
import { elsewhere, withTrades } from './journalFile.ts'
import { button, card, dialog, goTo, openTrade, toast } from './steps.ts'

test('a screenshot is captioned, marked, set beside its After, found in the gallery and made an example', async ({
  app,
}) => {
  const { page } = app
  await withTrades(app)
  const charts = [
    await page.screenshot(),
    await page.screenshot({ clip: { x: 0, y: 0, width: 800, height: 400 } }),
  ]
  await elsewhere(app, async (call) => {
    await call('playbook.save', { name: 'Sweep', rules: [] })
    for (const chart of charts)
      await call('screenshots.add', {
        trade: 'mt5:5550001/100',
        name: 'chart.png',
        bytes: new Uint8Array(chart),
      })
  })
  await openTrade(page, 'EURUSD')
  await button(page, 'Zoom screenshot 2').click()
  await dialog(page).getByLabel('Caption').pressSequentially('Low at 1.08+')
  await dialog(page).getByText('Before', { exact: true }).click()
  for (const [tool, y] of [
    ['Arrow', 300],
    ['Box', 400],
    ['Box', 200],
  ] as const) {
    await dialog(page).getByText(tool, { exact: true }).click()
    await page.mouse.move(300, y)
    await page.mouse.down()
    await page.mouse.move(500, y + 60)
    await page.mouse.up()
  }
  await expect(dialog(page)).toContainText('Fit')
  await dialog(page).getByText('Erase', { exact: true }).click()
  await page.mouse.click(400, 202)
  await expect(dialog(page).locator('[data-shape]')).toHaveCount(2)
  expect(
    await dialog(page)
      .locator('[data-shape=box]')
      .evaluate((box) => box.getBoundingClientRect().toJSON()),
  ).toMatchObject({ y: expect.closeTo(400, -1.5) })
  await button(page, 'Add to Playbook').click()
  await page.getByRole('menuitem', { name: 'Sweep' }).click()
  await expect(toast(page, 'Example Added')).toBeVisible()
  await button(page, 'Next screenshot').click()
  await dialog(page).getByText('After', { exact: true }).click()
  await button(page, 'Side by Side').click()
  await expect(dialog(page).getByRole('img', { name: /^(Before|After)$/ })).toHaveCount(2)
  await expectAccessible(page, 'two screenshots side by side', '[role=dialog]')
  await button(dialog(page), 'Close').click()
  await expect(card(page, 'Screenshots')).toContainText('Before Low at 1.08+After')

  await goTo(page, 'Trades')
  await page.getByRole('link', { name: 'Gallery' }).click()
  await expect(page.getByRole('article')).toHaveText([/EURUSD.*Before Low at 1\.08\+After/])
  await expectAccessible(page, 'Gallery', 'main')
  await page.goto(new URL('/playbook', page.url()).href)
  await expect(card(page, 'Sweep')).toContainText('Low at 1.08+')
  await expect(card(page, 'Sweep').locator('[data-shape]')).toHaveCount(2)
})

/** Collects the text of each picture that is made from the page, and all that is written on a canvas. */
function watchDrawing(page) {
  return page.evaluate(() => {
    const drawn: string[] = []
    const canvas = CanvasRenderingContext2D.prototype
    const { fillText, drawImage } = canvas
    canvas.fillText = function (text, ...rest) {
      if (this.canvas.closest('[role=dialog]')) drawn.push(text)
      fillText.call(this, text, ...rest)
    }
    canvas.drawImage = function (image, ...rest) {
      if (image.src?.startsWith('data:image/svg+xml;charset')) {
        const svg = decodeURIComponent(image.src.slice(image.src.indexOf(',') + 1))
        const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml')
        for (const style of parsed.querySelectorAll('style')) style.remove()
        drawn.push(parsed.documentElement.textContent)
      }
      drawImage.call(this, image, ...rest)
    }
    Object.assign(window, { takeDrawn: () => drawn.splice(0).join('\n') })
  })
}

test('a shared trade, day or month shows money and logins only when they are switched on', async ({
  app,
}) => {
  test.slow()
  const { page } = app
  const closed = (profit) => ({
    lots: 0.37,
    openTime: '2026.03.02 10:00:00',
    exits: [exit({ time: '2026.03.02 14:00:00', lots: 0.37, profit })],
  })
  await withTrades(app, [
    position(100, { symbol: 'EURUSD', ...closed(777) }),
    position(101, { symbol: 'GBPUSD', ...closed(-333) }),
  ])
  await elsewhere(app, async (call) => {
    const edits = [{ field: 'risk', value: '518', seen: [], head: 'a-head-of-its-own' }]
    await call('notes.save', { subject: { kind: 'trade', id: 'mt5:5550001/100' }, edits })
  })
  async function saved() {
    await expect(dialog(page).locator('[aria-busy=true]')).toHaveCount(0)
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()])
    expect(
      readFileSync(await file.path())
        .subarray(1, 4)
        .toString(),
    ).toBe('PNG')
    return `${file.suggestedFilename()} ${await page.evaluate('takeDrawn()')}`
  }
  async function check(kind, always, withMoney) {
    await button(page, `Share the ${kind}`).click()
    await expect(dialog(page)).toContainText('+1.50R')
    const hidden = await saved()
    for (const text of ['+1.50R', ...always]) expect(hidden).toContain(text)
    expect(hidden).not.toMatch(/\$|777|333|444|518|0\.37|5550001/)
    await dialog(page).getByRole('switch', { name: 'Show money' }).check()
    await dialog(page).getByRole('switch', { name: 'Show accounts' }).check()
    await expect(dialog(page)).toContainText(withMoney[0])
    const shown = await saved()
    for (const text of ['5550001', ...withMoney]) expect(shown).toContain(text)
  }
  await openTrade(page, 'EURUSD')
  await watchDrawing(page)
  await check('trade', ['EURUSD', '\nBuy'], ['+$777.00', '\nBuy 0.37'])
  // The one permission that the desktop app gives.
  await page.context().grantPermissions(['clipboard-write'])
  await button(page, 'Copy').click()
  await expect(toast(page, 'Picture Copied')).toBeVisible()

  for (const kind of ['day', 'month']) {
    await page.goto(new URL('/calendar?day=2026-03-02', page.url()).href)
    await watchDrawing(page)
    await check(kind, [kind === 'day' ? 'GBPUSD' : 'March 2026'], ['+$444.00'])
  }
})
