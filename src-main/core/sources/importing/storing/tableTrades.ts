import { factsOf } from '#shared/journal/trades/ranking.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { Journal } from '../../../platform/storage/journal.ts'

// The trades that earlier imports made of a table's rows.

export const tableTrades = ({ db }: Journal, account: string) =>
  db.query.selectFrom('trades').select('key').where('account', '=', account).where('source', '=', 'table')

/** Those that opened in a period, with two days to spare for another clock. */
export function tableTradesIn(
  journal: Journal,
  account: string,
  period: { from: string; to: string },
): number[] {
  const query = tableTrades(journal, account)
    .where('opened_at', '>=', Date.parse(period.from.slice(0, 10)) - 2 * DAY)
    .where('opened_at', '<=', Date.parse(period.to.slice(0, 10)) + 2 * DAY)
  return journal.db.keys(query.orderBy('key'))
}

export function withTableFacts({ records }: Journal, keys: number[]) {
  return keys.flatMap((key) => {
    const record = records.byKey(key)
    const facts = record && factsOf(record, ['table'])?.facts
    return facts ? [{ record, facts }] : []
  })
}
