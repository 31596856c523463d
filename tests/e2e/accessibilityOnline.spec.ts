import { expect } from './app.ts'
import { expectAccessible } from './axe.ts'
import { test } from './onlineScreens.ts'
import { dialog } from './steps.ts'

// The narrowest window that has the sidebar, and so the least room beside it.
test.use({ viewport: { width: 1000, height: 700 } })

const overflowOf = (element) => element.scrollWidth - element.clientWidth

test('the screens around the journal pass axe, and no long name pushes out of one', async ({ app, walk }) => {
  test.slow()
  await walk(async (name, hosted) => {
    const page = hosted ?? app.page
    const isDialog = await dialog(page).isVisible()
    const frame = isDialog ? dialog(page) : page.locator('html')
    expect.soft(await frame.evaluate(overflowOf), `pixels pushed out of ${name}`).toBe(0)
    const hasShell = await page.locator('.mantine-AppShell-root').isVisible()
    await expectAccessible(page, name, isDialog ? '[role=dialog]' : hasShell ? 'main' : undefined)
    if (!hosted) return
    // A page of the server's follows the system's theme alone.
    await page.emulateMedia({ colorScheme: 'dark' })
    await expectAccessible(page, `${name}, dark`)
    await page.emulateMedia({ colorScheme: 'light' })
  })
})
