import { closing, testJournal } from './journal.ts'
import { typedTrade } from './typedTrade.ts'

/** `10:00` is on 2 March 2026, and `4 10:00:30` on the 4th. */
function inMarch(time) {
  const [clock, day = '2'] = time.split(' ').reverse()
  return `2026-03-${day.padStart(2, '0')}T${`${clock}:00`.slice(0, 8)}Z`
}

/** A way to record a lot of EURUSD that was held from one time to another, or with no `until` is still open. */
export function trader(call) {
  return async (account, from, until, { net = '10', notes, ...changes } = {}) => {
    const closings = until ? [closing({ time: inMarch(until), net })] : []
    const trade = typedTrade(account, { openTime: inMarch(from), closings, ...changes })
    return (await call('trades.create', { trade, notes })).id
  }
}

/** A journal with two accounts in dollars and one in euros. */
export async function copyingJournal(ports) {
  const journal = testJournal(undefined, ports)
  const { call } = journal
  const open = async (name, currency) => (await call('accounts.create', { name, currency })).id
  return {
    ...journal,
    own: await open('Own', 'USD'),
    prop: await open('Prop', 'USD'),
    euro: await open('Euro', 'EUR'),
    hold: trader(call),
    ideaOf: async (id) => (await call('ideas.get', { id })).positions.map((position) => position.id),
    texts: async (id, field = 'rationale') =>
      (await call('notes.get', { kind: 'trade', id }))[field]?.map(({ value }) => value) ?? [],
    discard: async (id) => call('trades.delete', await call('trades.get', { id })),
  }
}
