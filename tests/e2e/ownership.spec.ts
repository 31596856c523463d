import {
  ADA,
  addTrade,
  BEN,
  expect,
  link,
  signIn,
  submitSignIn,
  syncState,
  test,
  untilSynced,
} from './online.ts'
import {
  button,
  card,
  dialog,
  EURUSD,
  expectNote,
  field,
  fill,
  goTo,
  heading,
  input,
  openTrade,
  recordTrade,
  toast,
} from './steps.ts'

test("the next trader on a computer sees nothing of the first's trades, drafts or unsaved notes", async ({
  app: { page },
  register,
}) => {
  const laptop = await register(ADA)
  await addTrade(laptop)
  await laptop('sync.now', {})
  await register(BEN)
  await signIn(page, ADA)
  await openTrade(page, 'EURUSD')
  await goTo(page, 'Journal')
  await fill(page, { Symbol: 'XAUUSD' })
  await goTo(page, 'Calendar')
  const plan = page.locator('[name=plan]')
  // Too long to save, so it waits in the window's storage.
  await plan.fill('Secret '.repeat(5000))
  await button(page, 'Sign Out').click()
  await expect(dialog(page)).toContainText('1 change has not reached the server')
  await button(dialog(page), 'Sign Out').click()

  await signIn(page, BEN)
  await expect(heading(page)).toHaveText('Welcome to Pipbook')
  await goTo(page, 'Trades')
  await expect(page.getByText('No trades yet')).toBeVisible()
  await goTo(page, 'Journal')
  await expect(field(page, 'Symbol')).toHaveValue('')
  await goTo(page, 'Calendar')
  await expectNote(plan, '')
  await expect(button(page, 'Unsaved notes')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('sign out\n')

  await signIn(page, ADA)
  await expect(button(page, 'Unsaved notes')).toBeVisible()
  await goTo(page, 'Journal')
  await expect(field(page, 'Symbol')).toHaveValue('XAUUSD')
})

test('a journal that is kept apart stays out of the account, and opens again without one', async ({
  app: { page },
  register,
}) => {
  await register(ADA)
  await button(page, 'Continue without an account').click()
  await recordTrade(page, EURUSD)
  await goTo(page, 'Trades')
  await syncState(page).click()
  await link(page, 'Sign In').click()
  await submitSignIn(page, ADA)
  await button(page, 'Keep It Apart').click()
  await expect(page.getByText('No trades yet')).toBeVisible()
  await button(page, 'Sign Out').click()
  await button(page, 'Continue without an account').click()
  await expect(card(page, 'Total Trades')).toContainText('1 open')
})

const TOO_LONG = 'Unsaved '.repeat(4000)

/** Leaves a half-typed trade, and a plan that is too long to save. */
async function leaveUnfinished(page, symbol) {
  await goTo(page, 'Journal')
  await expect(heading(page)).toHaveText('Journal')
  await fill(page, { Symbol: symbol })
  await goTo(page, 'Calendar')
  await page.locator('[name=plan]').fill(TOO_LONG + symbol)
  await expect(button(page, 'Unsaved notes')).toBeVisible()
}

async function signInBeside(page, answer) {
  await syncState(page).click()
  await link(page, 'Sign In').click()
  await submitSignIn(page, ADA)
  await button(page, answer).click()
  await untilSynced(page)
}

test("a journal that joins the user's own brings its drafts and unsaved notes, and replaces none", async ({
  app: { page },
  register,
}) => {
  await register(ADA)
  await signIn(page, ADA)
  await leaveUnfinished(page, 'XAUUSD')
  await button(page, 'Sign Out').click()
  await button(dialog(page), 'Sign Out').click()
  await button(page, 'Continue without an account').click()
  await recordTrade(page, EURUSD)
  await leaveUnfinished(page, 'USDJPY')
  await signInBeside(page, 'Add to My Account')

  await button(page, 'Unsaved notes').click()
  for (const symbol of ['XAUUSD', 'USDJPY']) await expect(dialog(page)).toContainText(`Unsaved ${symbol}`)
  await page.keyboard.press('Escape')
  await goTo(page, 'Journal')
  await expect(field(page, 'Symbol')).toHaveValue('XAUUSD')
  await recordTrade(page, EURUSD)
  await page.reload()
  await expect(field(page, 'Symbol')).toHaveValue('USDJPY')
})

test('deleting the account brings back the drafts and unsaved notes of the journal that was kept apart', async ({
  app: { page },
  register,
}) => {
  await register(ADA)
  await button(page, 'Continue without an account').click()
  await recordTrade(page, EURUSD)
  await leaveUnfinished(page, 'USDJPY')
  await signInBeside(page, 'Keep It Apart')
  await expect(button(page, 'Unsaved notes')).toBeHidden()
  await goTo(page, 'Profile')
  await button(page, 'Delete Account').click()
  await input(page, 'password').fill(ADA.password)
  await button(dialog(page), 'Delete Account').click()
  await expect(toast(page, 'Account Deleted')).toBeVisible()

  await goTo(page, 'Calendar')
  await expectNote(page.locator('[name=plan]'), `${TOO_LONG}USDJPY`)
  await goTo(page, 'Journal')
  await expect(field(page, 'Symbol')).toHaveValue('USDJPY')
})
