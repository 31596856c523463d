// The part of the week that involves the server, a second computer and the mentors.
import { calling } from '../../support/model.ts'
import { expect, link, syncState, untilSynced } from '../online.ts'
import { button, card, dialog, field, heading, input, untilSaved, wordsIn } from '../steps.ts'
import { amountsIn, TOTALS, totalsOf } from './books.ts'
import { command, open, press, write } from './keyboard.ts'
import { isolated, MENTOR, TEXTS, TRADER } from './texts.ts'
import { openLatest } from './trading.ts'
import { filterOf } from '../../support/filters.ts'

export async function signIn(page) {
  await press(link(page, 'Sign In'))
  await write(field(page, 'Email'), TRADER.email)
  await write(input(page, 'password'), TRADER.password)
  await page.keyboard.press('Enter')
  await expect(heading(page)).toHaveText('Welcome to Pipbook')
}

/** Both computers rewrite the same note, and the laptop records a trade too. */
export async function workOffline(page, laptop, server) {
  await openLatest(page, 'EURUSD')
  await untilSynced(page)
  await laptop('sync.now', {})
  await server.stop()

  await write(field(page, 'Rationale'), TEXTS.atDesk)
  await untilSaved(card(page, 'Your Notes'))
  await expect(syncState(page)).toHaveText(/Offline\d+ waiting/)

  const [{ id }] = (await laptop('trades.page', { filter: filterOf({ symbol: 'EURUSD' }) })).trades
  const subject = { kind: 'trade', id }
  const seen = (await laptop('notes.get', subject)).rationale.flatMap(({ heads }) => heads)
  const edit = { field: 'rationale', value: TEXTS.onLaptop, seen, head: crypto.randomUUID() }
  await laptop('notes.save', { subject, edits: [edit] })

  const euros = (await laptop('accounts.list', {})).find(({ currency }) => currency === 'EUR')
  const opening = {
    symbol: 'EURCHF',
    side: 'LONG',
    lots: '1',
    openTime: '2024-12-10T10:00:00Z',
    openPrice: '0.93',
  }
  const closings = [{ time: '2024-12-10T12:00:00Z', lots: '1', net: '-123.45' }]
  const typed = await laptop('trades.create', { trade: { account: euros.id, ...opening, closings } })
  // The broker's statement covers that day and does not list it.
  await laptop('twins.count', { id: typed.id })
}

export async function sync(page, laptop, server) {
  await server.start()
  await laptop('sync.now', {})
  await command(page, 'Sync now')
  await press(button(page, 'Keep Both'))
  for (const text of [TEXTS.atDesk, TEXTS.onLaptop])
    await expect.poll(() => wordsIn(field(page, 'Rationale'))).toContain(text)
  await untilSaved(card(page, 'Your Notes'))
  await untilSynced(page)
}

export async function payForPremium(page, atCheckout) {
  await command(page, 'Billing and plans')
  await press(button(page, 'Choose Premium'))
  await expect(heading(page)).toHaveText('Processing Payment')
  await (await atCheckout('Pay USD 25')).close()
  await expect(heading(page)).toHaveText('Payment Successful')
  await press(link(page, 'Go to Dashboard'))
  await expect(heading(page)).toContainText('Welcome back')
}

export async function askAiMentor(page, model) {
  await open(page, 'j', 'Journal')
  await press(button(page, 'Mentor Mode'))
  await press(page.getByRole('switch', { name: 'Use my journal' }), 'Space')
  await press(button(dialog(page), 'Allow'))
  await expect(dialog(page)).toBeHidden()

  const lookups = Object.keys(TOTALS).map((currency) => ['statistics', { filter: { currency } }])
  model.will(calling(...lookups), TEXTS.answer)
  await write(field(page, 'Your message'), TEXTS.question)
  await press(button(page, 'Send'))
  await expect(page.getByRole('article', { name: 'Answer' })).toContainText(TEXTS.answer)
  await expect(page.getByRole('log')).toContainText(TEXTS.question)
  const told = model.requests.at(-1).results.flatMap(({ net }) => amountsIn(net))
  expect(totalsOf(told), 'the totals that the model was given').toEqual(TOTALS)
}

export async function askHumanMentor(page, mentor) {
  await open(page, 'v', 'Mentors')
  await press(button(page, 'Invite a Mentor'))
  await write(field(page, "Mentor's handle"), MENTOR.handle)
  await press(page.getByRole('checkbox', { name: TEXTS.account }), 'Space')
  await press(page.getByRole('switch', { name: 'Show money' }), 'Space')
  await press(button(page, 'Send Invitation'))
  await expect(page.getByRole('group', { name: MENTOR.handle })).toContainText(TEXTS.account)

  const [{ id: mentorship }] = await mentor('mentoring.refresh', {})
  const asMentor = (name, more) => mentor(`mentoring.${name}`, { mentorship, ...more })
  await asMentor('accept')
  const { trades } = await asMentor('journal')
  expect(trades).toMatchObject([{ instrument: 'EURUSD', outcome: { money: { net: '161.47' } } }])
  const trade = trades[0].id
  await asMentor('comment', { subject: { kind: 'trade', id: trade }, text: TEXTS.mentorComment })

  await openLatest(page, 'EURUSD')
  await expect(card(page, `With ${isolated(MENTOR.handle)}`)).toContainText(TEXTS.mentorComment)
  await write(field(page, `Reply to ${isolated(MENTOR.handle)}`), TEXTS.reply)
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect
    .poll(async () => (await asMentor('trade', { trade })).comments.map(({ text }) => text))
    .toEqual([TEXTS.mentorComment, TEXTS.reply])
}
