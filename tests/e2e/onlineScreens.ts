// A walk through the screens of access, plans, brokers, mentors, accounts and imports. It calls `look` at each.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AROUND_BOUGHT, BOUGHT, mt5Bars } from '../support/bars.ts'
import { builtCli } from '../support/folders.ts'
import { history, position, randomHistory } from '../support/history.ts'
import { calling } from '../support/model.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { ADA, addTrade, BEN, expect, link, signIn, syncState, visit, writeNotes } from './online.ts'
import { test as base, submitLogin } from './services.ts'
import { button, card, dialog, field, fill, goTo, heading, openTrade, pickFile, select } from './steps.ts'

/** Right-to-left text, and then a word with nowhere to break. */
const awkward = (length) => 'متداول 7 '.padEnd(length, 'W')
const MENTEE = { handle: awkward(30), email: 'mentee@example.com', password: 'Battery2staple' }

const see = (page, text) => expect(page.getByText(text).first()).toBeVisible()
const tab = (page, name) => page.getByRole('tab', { name }).click()

async function shut(page) {
  await button(page, 'Close dialog').click()
  await expect(dialog(page)).toBeHidden()
}

async function open(page, screen, text) {
  await goTo(page, screen)
  await see(page.getByRole('main'), text)
}

async function wayIn({ page, server, register }, look) {
  await register(ADA)
  await see(page, 'Know what your trading')
  await look('landing')
  await link(page, 'See How It Works').click()
  await see(page, 'How to use Pipbook')
  await look('guide')
  await link(page, 'Get Started').click()
  await button(page, 'Create Account').click()
  await page.locator('[name=password]').fill('weak1')
  await look('sign up')
  await link(page, 'Sign in').click()
  await see(page, 'Remember me')
  await expect(field(page, 'Email')).toBeFocused()
  await look('sign in')
  await link(page, 'Forgot password?').click()
  await expect(heading(page)).toHaveText('Forgot Password')
  await fill(page, { Email: ADA.email })
  await look('forgot password')
  await button(page, 'Send Reset Link').click()
  await see(page, 'Check Your Email')
  await look('check your email')
  const { pathname, search } = await server.mailedLink()
  await visit(page, pathname + search)
  await see(page, 'Update Password')
  await look('reset password')
  return pathname + search
}

async function hostedPages({ context, server }, look, resetLink) {
  const page = await context.newPage()
  const pages = {
    'Reset Password': resetLink,
    'Invalid reset link': '/reset-password',
    'Confirm Your Email': '/verify-email',
    'Payment Failed': '/payment/callback',
  }
  for (const [title, path] of Object.entries(pages)) {
    await page.goto(server.address + path)
    await expect(heading(page)).toHaveText(title)
    await look(`hosted ${title}`, page)
  }
  await page.close()
}

async function profileAndBilling({ page, atCheckout }, look) {
  await open(page, 'Profile', 'Display Name')
  await look('profile')
  await button(page, 'Change Password').click()
  await look('change password')
  await shut(page)
  await button(page, 'Delete Account').click()
  await look('delete account')
  await shut(page)
  await button(page, 'Billing').click()
  await button(page, 'Choose Premium').click()
  await see(page, 'Open Payment Page')
  await look('payment')
  await (await atCheckout('Pay USD 25')).close()
  await see(page, 'Payment Successful')
  await link(page, 'Go to Dashboard').click()
  await button(page, 'Billing').click()
  await see(page, 'Premium renews monthly at $25.00')
  await look('billing')
  await shut(page)
}

async function connecting({ page, metaApi }, look) {
  const { form } = metaApi.addLogin(
    'mt5',
    history({ login: '111', positions: [position(10, { symbol: 'AUDUSD' })] }),
  )
  await open(page, 'Connect Account', 'No trading accounts connected yet')
  await look('connect form')
  await submitLogin(page, form)
  await see(page, 'matches its history')
  await look('connected accounts')
}

async function importing({ page }, look) {
  const fifty = randomHistory(1, 50, {
    server: awkward(60),
    company: awkward(90),
    savedAt: '2026.04.01 12:00:00',
  })
  fifty.positions = [...fifty.positions, { ...BOUGHT, symbol: 'NZDUSD' }]
  fifty.cash[0].comment = awkward(120)
  await open(page, 'Imports', 'The files that you have imported')
  await button(page, 'Import Statement').click()
  await look('choose a file')
  await shut(page)
  await pickFile(page, mt5Html(fifty), `${awkward(120)}.html`)
  await see(page, 'Check before importing')
  await look('import preview')
  await button(dialog(page), 'Import').click()
  await see(page, 'Import complete')
  await look('import complete')
  await button(page, 'Done').click()
  await pickFile(page, `When,${awkward(60)},Side,Outcome\n2026-02-03,GBPUSD,Buy,120.50\n`, 'table.csv')
  await expect(page.getByRole('table', { name: 'Columns' })).toBeVisible()
  await look('column mapping')
  await shut(page)
  await look('imports')
}

async function accountsAndLimits({ page }, look) {
  await open(page, 'Accounts', 'Broker clock')
  await look('accounts')
  await page.getByRole('link', { name: '5550001' }).click()
  await button(page, 'Set Limits').click()
  await select(page, 'Preset', 'FTMO 2-Step, phase 1')
  await look('limits dialog')
  await button(page, 'Save Limits').click()
  await see(page, 'Room today')
  await look('account')
  await page.getByRole('button', { name: 'Showing:' }).click()
  await dialog(page)
    .getByRole('button', { name: /^All accounts/ })
    .click()
  await visit(page, '/companion?account=mt5:5550001')
  await page.getByRole('combobox', { name: 'Symbol' }).fill('EURUSD')
  await fill(page, { Entry: '1.085', Stop: '1.083', 'Why this trade': awkward(90) })
  await button(page, 'Save Plan').click()
  await see(page, 'Waiting for a fill')
  await look('companion')
  await visit(page, '/dashboard')
}

async function exitAnalysis({ page }, look) {
  await openTrade(page, 'NZDUSD')
  await button(page, 'Get Price Bars').first().click()
  await see(page, 'From a file')
  await look('price bars')
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Choose Bar Files').click()
  const buffer = Buffer.from(mt5Bars(AROUND_BOUGHT))
  await (await chooser).setFiles({ name: 'NZDUSD_M1.csv', mimeType: 'text/csv', buffer })
  await see(page, 'Read 6 M1 bars')
  await look('imported bars')
  await shut(page)
  await expect(card(page, 'Chart').locator('canvas').first()).toBeVisible()
  await look('exits of a trade')
  await goTo(page, 'Analytics')
  await tab(page, 'Exit Analysis')
  await see(page, 'Where You Exit')
  await look('exit analysis')
}

async function mentorMode({ page, model }, look) {
  await goTo(page, 'Journal')
  await button(page, 'Mentor Mode').click()
  await page.getByRole('switch', { name: 'Use my journal' }).click()
  await button(dialog(page), 'Allow').click()
  await see(page, 'Which habit costs me most?')
  await look('mentor welcome')
  model.will(
    calling(['draft_trade', { symbol: 'XAUUSD', side: 'SHORT', entry: 2410 }]),
    '## Risk\n\nKeep it **small**.\n\n| Lots | Loss |\n|---|---|\n| 1 | $200 |',
  )
  await field(page, 'Your message').fill(awkward(150))
  await button(page, 'Send').click()
  await see(page, 'What was sent')
  await look('mentor answer')
  await button(page, 'What was sent').click()
  await see(page, 'Pipbook answered')
  await look('what was sent')
  await shut(page)
}

async function mentoring({ page, register }, look) {
  const [ben, mentee] = [await register(BEN), await register(MENTEE)]
  const [won, sent] = [await addTrade(mentee), await addTrade(mentee, 'GBPUSD')]
  await writeNotes(mentee, { kind: 'trade', id: won.id }, { rationale: awkward(200), setup: awkward(40) })
  await mentee('sync.now', {})
  const terms = { handle: ADA.handle, accounts: [won.facts.account], money: true, reflections: true }
  const { id: mentorship } = await mentee('mentoring.invite', terms)

  await goTo(page, 'Mentors')
  await button(page, 'Accept').click()
  await button(page, 'Invite a Mentor').click()
  await field(page, "Mentor's handle").fill(BEN.handle)
  await page.getByRole('checkbox', { name: '5550001' }).click()
  await look('invite a mentor')
  await button(page, 'Send Invitation').click()
  await see(page, 'Not accepted yet')
  const [{ id: withBen }] = await ben('mentoring.refresh', {})
  await ben('mentoring.accept', { mentorship: withBen })
  const week = { kind: 'week', id: '2026-03-01' }
  await ben('mentoring.comment', { mentorship: withBen, subject: week, text: awkward(200) })
  await mentee('mentoring.comment', {
    mentorship,
    subject: { kind: 'trade', id: won.id },
    text: awkward(200),
  })
  await see(page, 'Comments and Grades')
  await look('mentors')

  await link(page, 'Open Journal').click()
  await see(page, 'Total Trades')
  await look('mentee trades')
  await link(page, 'EURUSD').click()
  await expect(card(page, 'Notes')).toBeVisible()
  await look('mentee trade')
  await tab(page, 'Weeks')
  await expect(card(page, 'Reflections')).toBeVisible()
  await look('mentee week')
  await tab(page, 'Comments')
  await see(page, 'EURUSD long')
  await look('mentee comments')
  await mentee('mentoring.sendReview', { mentorship, trade: sent.id, plan: awkward(200), screenshots: [] })
  await tab(page, 'Blind Reviews')
  await see(page, 'How good was the decision?')
  await look('mentee reviews')
  await openTrade(page, 'NZDUSD')
  await button(page, 'Send for Blind Review').click()
  await see(page, 'Your plan')
  await look('send for blind review')
  await shut(page)
  await ben('challenge.save', { run: 1, day: 1, response: 'I trade for the freedom to choose my own hours.' })
  await ben('sync.now', {})
  await open(page, 'Community', '25 pts')
  await look('community')
}

async function conflicts({ page, register }, look) {
  const laptop = await register(ADA, { isNew: false })
  const trade = { kind: 'trade', id: 'mt5:111/10' }
  await laptop('sync.now', {})
  // Neither edit has seen the other.
  await writeNotes(laptop, trade, { rationale: awkward(200), setup: awkward(40), rating: 2 })
  await writeNotes(laptop, trade, { rationale: 'On the train', setup: 'Trend', rating: 5 })
  await laptop('sync.now', {})
  await openTrade(page, 'AUDUSD')
  await see(page, 'Keep Both')
  await look('conflict')
}

async function thisComputer({ page, app, server }, look) {
  for (const [command, ...steps] of [
    ['terminal', 'Terminal', awkward(60), 'MQL5'],
    ['watch', awkward(90)],
  ]) {
    const folder = join(app.folder, ...steps)
    mkdirSync(folder, { recursive: true })
    execFileSync(process.execPath, [builtCli, '--data', app.folder, command, folder])
  }
  const table = 'Date,Symbol,Side,Profit\n2026-02-03,GBPUSD,Buy,120.50\n'
  writeFileSync(join(app.folder, awkward(90), `${awkward(90)}.csv`), table)
  await open(page, 'Settings', 'a log of failures')
  await look('settings')
  await open(page, 'MetaTrader', 'Waiting for you')
  await look('metatrader')
  await server.stop()
  await expect(syncState(page)).toContainText('Offline')
  await syncState(page).click()
  await look('sync')
  await shut(page)
}

export const test = base.extend({
  serverSettings: ({ metaApi, flutterwave, model }, provide) =>
    provide({ ...metaApi.env, ...flutterwave.env, ...model.env, DEFAULT_PLAN: 'basic' }),

  /** `look` is given the screen's name, and its page where that is not the app's. */
  walk: ({ app, context, server, register, metaApi, model, atCheckout }, provide) =>
    provide(async (look) => {
      const { page } = app
      const world = { app, page, context, server, register, metaApi, model, atCheckout }
      await hostedPages(world, look, await wayIn(world, look))
      await visit(page, '/')
      await signIn(page, ADA)
      const parts = [
        profileAndBilling,
        connecting,
        importing,
        accountsAndLimits,
        exitAnalysis,
        mentorMode,
        mentoring,
        conflicts,
        thisComputer,
      ]
      for (const part of parts) await part(world, look)
    }),
})
