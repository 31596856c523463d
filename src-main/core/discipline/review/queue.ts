import { kindFlags, rowsOfKeys } from '#shared/journal/columns/tradeColumns.ts'
import { without, type TradeFilter } from '#shared/journal/query/filter.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { daySchema } from '#shared/platform/records/values.ts'
import { startOf, type Day } from '#shared/platform/time/days.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { select } from '../../journal/query/selection.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { currentIdeas } from '../../journal/trades/currentIdeas.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** On an account. One date stands for any number of trades, and is no note on them, so it earns nothing. */
export const REVIEWED_BEFORE = 'reviewedBefore'

export function reviewedBefore({ records }: Journal, account: string): Day | undefined {
  return readValue(records.get('account', account), REVIEWED_BEFORE, daySchema)
}

/** Those that have any of the filter's trades, in any period. */
export function accountsIn(context: Context, filter: TradeFilter): string[] {
  const { columns, trades } = select(context, without(without(filter, 'date'), 'trashed'))
  const isUsed = new Uint8Array(columns.kinds.length)
  for (const row of trades) isUsed[columns.trades.kind[row] ?? 0] = 1
  return [...new Set(columns.kinds.flatMap(({ account }, place) => (isUsed[place] ? account : [])))]
}

/** For each idea, by the row of its first position: 1 if it has a note, or ended before one of its accounts' marks. */
function reviewed(context: Context, markOf: (account: string) => Day | undefined): Uint8Array {
  const { journal } = context
  const { zone } = readSettings(context)
  const columns = tradeColumns(journal)
  const { first } = currentIdeas(journal)
  const marks = new Map<string, number>()
  for (const account of new Set(columns.kinds.map((kind) => kind.account))) {
    const day = markOf(account)
    marks.set(account, day ? startOf(zone, day) : -Infinity)
  }
  const ofKinds = columns.kinds.map(({ account }) => marks.get(account) ?? 0)
  const marked = new Float64Array(first.length).fill(-Infinity)
  for (let row = 0; row < first.length; row++) {
    const lead = first[row] ?? 0
    marked[lead] = Math.max(marked[lead] ?? 0, ofKinds[columns.trades.kind[row] ?? 0] ?? 0)
  }
  const isReviewed = new Uint8Array(first.length)
  // Rows are in time order, so an idea's last position decides.
  for (let row = 0; row < first.length; row++)
    isReviewed[first[row] ?? 0] = Number((columns.trades.at[row] ?? 0) < (marked[first[row] ?? 0] ?? 0))
  // A grade is given blind, so the trade has still to be reviewed.
  const noted = journal.db.statement<number>(
    `select trade from trade_marks where kind = 'is' and label = 'noted'
     except select trade from trade_marks where kind = 'is' and label = 'onlyGraded'`,
  )
  for (const row of rowsOfKeys(columns, noted.pluck().all())) isReviewed[first[row] ?? 0] = 1
  return isReviewed
}

/** By the row of an idea's first position: the row of the position to show for it, or -1 if it is not waiting. */
export function queueOf(context: Context, filter: TradeFilter, markedBefore?: Day): Int32Array {
  const { journal } = context
  const { columns, trades } = select(context, without(filter, 'trashed'))
  const { first } = currentIdeas(journal)
  const marking = markedBefore ? accountsIn(context, filter) : []
  const isReviewed = reviewed(context, (id) =>
    marking.includes(id) ? markedBefore : reviewedBefore(journal, id),
  )
  const isTyped = kindFlags(columns, ({ source }) => source === 'manual')
  const shown = new Int32Array(first.length).fill(-1)
  for (const row of trades) {
    const lead = first[row] ?? 0
    if (!isReviewed[lead] && !isTyped[row] && (shown[lead] === -1 || row === lead)) shown[lead] = row
  }
  return shown
}
