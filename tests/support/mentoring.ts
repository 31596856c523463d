// A mentee and a mentor who speak the server's protocol directly.
import { randomUUID } from 'node:crypto'
import { testServer } from './server.ts'
import { picture, record } from './serverClient.ts'

export const [LIVE, OTHER] = ['mt5:5550001', 'mt5:7770002']
export const SUNDAY = '2026-03-01'

/** By default 1.37 lots of EURUSD that make 685.00, less 9.59 of commission. `exit: null` leaves it open. */
export function tradeRecord(ticket, { account = LIVE, exit = {}, ...facts } = {}, notes = {}) {
  const closing = {
    time: '2026-03-02T14:00:00Z',
    lots: '1.37',
    price: '1.09',
    profit: '685',
    commission: '-9.59',
  }
  const opening = {
    symbol: 'EURUSD',
    side: 'LONG',
    lots: '1.37',
    openTime: '2026-03-02T10:00:00Z',
    openPrice: '1.085',
  }
  const closings = exit ? [{ ...closing, ...exit }] : []
  return record('trade', `${account}/${ticket}`, {
    'facts.statement': { account, ticket: String(ticket), ...opening, closings, ...facts },
    ...notes,
  })
}

export const accountRecord = (id, fields) =>
  record('account', id, {
    'facts.statement': { platform: 'mt5', login: id.slice(4), currency: 'CHF', mode: 'real' },
    ...fields,
  })

export const terms = (changes) => ({
  accounts: [LIVE],
  money: false,
  reflections: false,
  zone: 'UTC',
  ...changes,
})
export const comment = (subject, text, id = randomUUID()) => ({ id, subject, text })
export const onTrade = (id) => ({ kind: 'trade', id })
export const onWeek = (id = SUNDAY) => ({ kind: 'week', id })

export async function upload(trader, filling) {
  const shot = picture(200, filling)
  await trader.call(`PUT ${shot.path}`, shot.bytes)
  return { ...shot, note: { [`screenshot:${shot.hash}`]: { name: 'made 685.png' } } }
}

/** `asMentor('GET /journal')` calls a route of their mentorship. `heard` is every byte that the mentor was sent. */
export async function pair(mentee, mentor, shared, { accepts = true } = {}) {
  const { handle } = mentor.session.user.user_metadata
  const { id } = (await mentee.call('POST /mentoring', { handle, ...terms(shared) })).body
  const as = (trader) => (route, body) => trader.call(route.replace(/ |$/, ` /mentoring/${id}`), body)
  let heard = ''
  async function asMentor(route, body) {
    const answer = await (route === 'overview' ? mentor.call('GET /mentoring') : as(mentor)(route, body))
    heard += `${answer.bytes}\n`
    return answer
  }
  if (accepts) await asMentor('POST /accept')
  const read = async (path) => (await asMentor(`GET ${path}`)).body
  async function readEverything() {
    for (const route of ['overview', 'GET /threads', 'GET /reviews', `GET /week?sunday=${SUNDAY}`])
      await asMentor(route)
    await read(`/journal?period=${SUNDAY}`)
    for (const trade of (await read('/journal')).trades) await read(`/trade?trade=${trade.id}`)
  }
  return { id, as, asMentee: as(mentee), asMentor, read, readEverything, heard: () => heard }
}

export async function mentoring(engine, records, shared, options) {
  const server = await testServer(engine, { DEFAULT_PLAN: 'basic' })
  const [ada, ben] = [await server.signUp('ada'), await server.signUp('ben')]
  await ada.push(
    accountRecord(LIVE, { name: 'Funded 250K' }),
    accountRecord(OTHER, { name: 'PRIVATE' }),
    ...records,
  )
  return { server, ada, ben, ...(await pair(ada, ben, shared, options)) }
}

/** Gives Ada a mentor who sees everything, and the requests with which a third trader could aim at the two. */
export async function mentoredByAnother(server, ada) {
  const trade = tradeRecord(9, {}, { rationale: 'PRIVATE' })
  await ada.push(accountRecord(LIVE, { name: 'PRIVATE' }), trade, tradeRecord(8, { symbol: 'GBPUSD' }))
  const { id, asMentee, read } = await pair(ada, await server.signUp('cyd'), {
    money: true,
    reflections: true,
  })
  const standIn = (await read('/journal')).trades[0].id
  await asMentee('POST /comments', comment(onWeek(), 'PRIVATE'))
  const sent = { trade: `${LIVE}/8`, plan: 'PRIVATE', screenshots: [] }
  const review = (await asMentee('POST /reviews', sent)).body.id
  const strangers = {
    'POST /accept': {},
    'PUT /terms': { body: terms() },
    'GET /journal': {},
    'GET /trade': { query: { trade: standIn } },
    'GET /week': { query: { sunday: SUNDAY } },
    'GET /screenshots/:hash': { query: { trade: standIn } },
    'GET /comments': {},
    'GET /threads': {},
    'POST /comments': { body: comment(onWeek(), 'Forged') },
    'GET /reviews': {},
    'POST /reviews': { body: { ...sent, trade: trade.id } },
    'POST /reviews/:review/grade': { body: { grade: 'F', remark: '' } },
    'DELETE /reviews/:review': {},
    DELETE: {},
  }
  const named = Object.entries(strangers).map(([route, request]) => [
    route.replace(/ |$/, ' /mentoring/:mentorship'),
    { ...request, ben: 404 },
  ])
  return {
    fill: (route) => route.replace(':mentorship', id).replace(':review', review),
    requests: {
      'GET /mentoring': { ben: 200 },
      'POST /mentoring': { body: { handle: 'nobody', ...terms() }, ben: 404 },
      ...Object.fromEntries(named),
    },
  }
}
