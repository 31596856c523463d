import { typedTrade } from '../support/typedTrade.ts'
import { elsewhere } from './journalFile.ts'
import { expectAccessible } from './axe.ts'
import {
  ADA,
  addTrade,
  expect,
  link,
  signIn,
  submitSignIn,
  syncState,
  test,
  untilSynced,
  writeNotes,
} from './online.ts'
import {
  button,
  card,
  dialog,
  EURUSD,
  expectNote,
  field,
  figure,
  fill,
  goTo,
  heading,
  openTrade,
  recordTrade,
  tradeRows,
  untilSaved,
} from './steps.ts'

test('offline or with an expired session the journal goes on, and what waits is sent afterwards', async ({
  app: { page },
  server,
  register,
}) => {
  const laptop = await register(ADA)
  await signIn(page, ADA)
  await server.stop()
  await expect(syncState(page)).toHaveText('Offline')
  await recordTrade(page, EURUSD)
  await expect(syncState(page)).toHaveText(/Offline\d+ waiting/)
  await button(page, 'Sign Out').click()
  await expect(dialog(page)).toContainText(/\d+ changes have not reached the server/)
  await button(page, 'Cancel').click()

  await page.setViewportSize({ width: 800, height: 600 })
  await button(page.getByRole('banner'), 'Sync: Offline').click()
  await server.start()
  await button(page, 'Sync Now').click()
  await expect(dialog(page)).toContainText('The server has all of your journal')
  await page.keyboard.press('Escape')
  await page.setViewportSize({ width: 1360, height: 880 })

  await laptop('session.signOut', { everywhere: true })
  await expect(syncState(page)).toHaveText('Session expired')
  await recordTrade(page, { ...EURUSD, Symbol: 'GBPUSD' })
  await goTo(page, 'Trades')
  await syncState(page).click()
  await link(page, 'Sign In Again').click()
  await submitSignIn(page, ADA)
  await expect(tradeRows(page)).toHaveCount(2)
  await untilSynced(page)
  await laptop('session.signIn', ADA)
  await laptop('sync.now', {})
  expect(await laptop('trades.page', {})).toMatchObject({ total: 2 })
})

test('what two computers wrote at once is all shown, and the trader keeps either or both', async ({
  app: { page },
  register,
}) => {
  const desktop = await register(ADA)
  const laptop = await register(ADA, { isNew: false })
  const trade = { kind: 'trade', id: (await addTrade(desktop)).id }
  const day = { kind: 'day', id: new Date().toISOString().slice(0, 10) }
  const { id, seen } = await desktop('playbook.save', { name: 'Pullback', rules: [] })
  const syncBoth = async () => {
    for (const call of [desktop, laptop]) await call('sync.now', {})
  }
  await syncBoth()
  for (const [call, place, choices] of [
    [desktop, 'desk', { emotion: 'Calm', setup: 'Range', rating: 2, initialStop: '1.08', risk: '100' }],
    [laptop, 'train', { emotion: 'FOMO', setup: 'Trend', rating: 5, initialStop: '1.07', risk: '200' }],
  ]) {
    await writeNotes(call, trade, { rationale: `Rationale, ${place}`, ...choices })
    await writeNotes(call, day, { plan: `Plan, ${place}`, review: `Review, ${place}` })
    await call('challenge.save', { run: 1, day: 1, response: `Reflection, ${place}` })
    await call('playbook.save', { id, seen, name: 'Pullback', description: `Setup, ${place}`, rules: [] })
  }
  await syncBoth()
  await signIn(page, ADA, '4 conflicts')

  await goTo(page, 'Trades')
  await expect(page.getByLabel('Has two versions')).toBeVisible()
  await syncState(page).click()
  await expectAccessible(page, 'conflicts', '[role=dialog]')
  await card(page, 'Written in two places')
    .getByRole('link', { name: /EURUSD/ })
    .click()
  await button(page, 'Keep This One').click()
  await expectNote(field(page, 'Rationale'), 'Rationale, desk')
  await button(page, 'Undo').click()
  await expectNote(field(page, 'Rationale'), 'Rationale, train')
  await button(page, 'Keep Both').click()
  await expectNote(field(page, 'Rationale'), 'Rationale, train\n\nRationale, desk')
  const kept = {
    Emotion: 'Calm',
    Setup: 'Trend',
    Rating: '2 of 5',
    'Initial Stop': '1.07',
    'Risk Amount': '100',
  }
  for (const [name, value] of Object.entries(kept)) {
    await expect(figure(page, `Versions of ${name}`).getByRole('button')).toHaveCount(2)
    await button(figure(page, `Versions of ${name}`), value).click()
  }
  await untilSaved(card(page, 'Your Notes'))
  await expect(page.getByText('in two places at once')).toBeHidden()

  await goTo(page, 'Calendar')
  await button(page.getByRole('alert').filter({ hasText: 'Plan, desk' }), 'Keep This One').click()
  await button(page.getByRole('alert').filter({ hasText: 'Review, desk' }), 'Discard It').click()

  await goTo(page, 'Challenge')
  await button(page, 'Choose What to Keep').click()
  await button(figure(page, 'Version').filter({ hasText: 'desk' }), 'Keep This One').click()
  await button(dialog(page), 'Save').click()
  await expect(button(page, 'Choose What to Keep')).toBeHidden()

  await goTo(page, 'Playbook')
  await button(page, 'Choose What to Keep').click()
  await button(figure(page, 'Version').filter({ hasText: 'desk' }), 'Keep This One').click()
  await button(page, 'Keep Both').click()
  await button(page, 'Save Setup').click()
  await expect(button(page, 'Choose What to Keep')).toBeHidden()

  async function onLaptop() {
    await laptop('sync.now', {})
    const sheet = { ...(await laptop('notes.get', trade)), ...(await laptop('notes.get', day)) }
    const [{ response }] = (await laptop('challenge.get', {})).current.reflections
    const [{ description, rivals }] = await laptop('playbook.list', {})
    const notes = Object.entries(sheet).map(([name, versions]) => [name, versions.map(({ value }) => value)])
    return { ...Object.fromEntries(notes), response, description, rivals }
  }
  await expect.poll(onLaptop).toEqual({
    rationale: ['Rationale, train\n\nRationale, desk'],
    emotion: ['Calm'],
    setup: ['Trend'],
    rating: [2],
    initialStop: ['1.07'],
    risk: ['100'],
    plan: ['Plan, desk'],
    review: ['Review, train'],
    response: 'Reflection, desk',
    description: 'Setup, train\n\nSetup, desk',
  })
  await untilSynced(page)
})

test('a rule that two computers reworded shows both wordings, which can become two rules', async ({
  app: { page },
  register,
}) => {
  const desktop = await register(ADA)
  const laptop = await register(ADA, { isNew: false })
  const setup = await desktop('playbook.save', { name: 'Pullback', rules: [{ text: 'Trend agrees' }] })
  for (const call of [desktop, laptop]) await call('sync.now', {})
  await desktop('playbook.save', { ...setup, rules: [{ ...setup.rules[0], text: 'H4 agrees' }] })
  await laptop('playbook.save', { ...setup, rules: [{ ...setup.rules[0], text: 'D1 agrees' }] })
  for (const call of [desktop, laptop]) await call('sync.now', {})
  await signIn(page, ADA, '1 conflict')

  await goTo(page, 'Playbook')
  await button(page, 'Choose What to Keep').click()
  await button(page, 'Keep Both').click()
  await button(figure(page, 'Version').filter({ hasText: 'H4' }), 'Keep This One').click()
  await expect(field(page, /^Rule \d/)).toHaveValue('H4 agrees')
  await button(page, 'Keep Both').click()
  await button(page, 'Save Setup').click()
  await expect(card(page, 'Pullback').getByRole('listitem')).toHaveText(['D1 agrees', 'H4 agrees'])
  await expect(button(page, 'Choose What to Keep')).toBeHidden()
})

test('a note on a trade that another computer erased is listed as recovered, until it is discarded', async ({
  app: { page },
  register,
}) => {
  const laptop = await register(ADA)
  const { id } = await addTrade(laptop)
  await laptop('sync.now', {})
  await signIn(page, ADA)
  await openTrade(page, 'EURUSD')
  await field(page, 'Rationale').fill('Worth keeping')
  await untilSaved(card(page, 'Your Notes'))
  await goTo(page, 'Trades')
  await laptop('trades.delete', { id, seen: [] })
  await laptop('trades.emptyTrash', {})
  await laptop('sync.now', {})

  await link(page, 'Recovered notes').click()
  await expect(heading(page)).toHaveText('Trash')
  await expect(card(page, 'Recovered notes')).toContainText('Worth keeping')
  await button(page, 'Discard').click()
  await button(dialog(page), 'Erase').click()
  await expect(card(page, 'Recovered notes')).toBeHidden()
})

test('what the server refuses is listed with its reason, and goes once there is room', async ({
  app,
  server,
  register,
}) => {
  const { page } = app
  await server.stop()
  await server.start({ STORAGE_LIMIT_MB: '1' })
  await register(ADA)
  await signIn(page, ADA)
  await elsewhere(app, async (call) => {
    const text = 'word '.repeat(6000)
    for (let day = 10; day < 30; day++)
      await writeNotes(call, { kind: 'day', id: `2026-03-${day}` }, { plan: text, review: text })
  })
  await expect(syncState(page)).toHaveText(/\d+ refused/)
  await syncState(page).click()
  await expect(card(page, 'Refused by the server')).toContainText(/Notes of \d+ Mar 2026.*1 MB/)
  await expectAccessible(page, 'refusals', '[role=dialog]')
  await server.stop()
  await server.start()
  await button(page, 'Sync Now').click()
  await expect(dialog(page)).toContainText('The server has all of your journal')
})

test('a closing that is being typed outlives one from another computer, and two at once are both offered', async ({
  app: { page },
  register,
}) => {
  const laptop = await register(ADA)
  const { id: account } = await laptop('accounts.create', { name: 'By hand', currency: 'USD' })
  const { id } = await laptop('trades.create', { trade: typedTrade(account) })
  async function closeOnLaptop(...prices) {
    const closings = prices.map((price) => ({ time: '2026-03-02T12:00:00Z', lots: '0.1', price }))
    await laptop('trades.update', {
      ...(await laptop('trades.get', { id })),
      notes: {},
      trade: typedTrade(account, { closings }),
    })
    await laptop('sync.now', {})
  }
  await laptop('sync.now', {})
  await signIn(page, ADA)
  await openTrade(page, 'EURUSD')
  await button(page, 'Close Trade').click()
  await fill(dialog(page), { 'Exit Price': '1.09', Lots: '0.5' })
  await closeOnLaptop('1.086')
  await expect(dialog(page)).toContainText('This trade has changed since you began')
  await expect(field(dialog(page), 'Exit Price')).toHaveValue('1.09')
  await expect(field(dialog(page), 'Lots')).toBeFocused()
  await button(dialog(page), 'Close Trade').click()
  await expect(figure(page, 'Net P&L')).toContainText('+$260.00')
  await untilSynced(page)

  // The laptop has not pulled that closing.
  await closeOnLaptop('1.086', '1.08')
  await expect(page.getByText('These figures were changed in two places at once')).toBeVisible()
  await expectAccessible(page, 'two versions of a trade')
  await button(page, 'Keep Every Closing').click()
  await expect(figure(page, 'Net P&L')).toContainText('+$210.00')
  await expect(page.getByText('0.30 lots are still open.')).toBeVisible()
  await goTo(page, 'Analytics')
  await expect(page.getByRole('main')).toContainText('differs from them by +$210.00')
})
