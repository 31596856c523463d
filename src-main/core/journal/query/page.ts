import { sql } from 'kysely'
import { cellsOf } from '#shared/journal/query/cells.ts'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import { WITH_BACKTESTS, type TradeFilter } from '#shared/journal/query/filter.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { SortedTrades } from './ordering.ts'
import { partsAt } from '../trades/parts.ts'
import { listTrades } from './selection.ts'
import { sourceOf } from './source.ts'
import { requireParts, viewTrade } from '../trades/view.ts'

/** Only the page's records are read. A page past the end gives the last. */
export function pageOfTrades(input: CheckedInput<'trades.page'>, context: Context): Output<'trades.page'> {
  const { journal } = context
  const { filter, sort, pageSize } = input
  const [source, listing] = [sourceOf(context), listTrades(context, filter)]
  const total = listing.rows.length
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))
  const start =
    input.start === undefined ? (page - 1) * pageSize : Math.min(input.start, Math.max(0, total - pageSize))

  const accountOf = accountLookup(journal)
  const keys = new SortedTrades(source, listing, sort).keys(start, start + pageSize)
  const rows = keys.map((key) => listing.columns.rowOfKey[key] ?? -1)
  const cells = cellsOf(source, rows, input.columns)
  const trades = keys.flatMap((key, index) => {
    const parts = partsAt(journal, key)
    const part = listing.parts.get(rows[index] ?? -1)
    const values = cells[index] ?? {}
    return parts ? [{ ...viewTrade(journal, parts, accountOf), ...(part && { part }), values }] : []
  })
  return { trades, total, page, start }
}

export function idsOf(
  { filter, sort, start, end }: CheckedInput<'selection.ids'>,
  context: Context,
): string[] {
  const { db } = context.journal
  const keys = new SortedTrades(sourceOf(context), listTrades(context, filter), sort).keys(start, end)
  const listed = sql<number>`(select value from json_each(${JSON.stringify(keys)}))`
  return db.all(db.query.selectFrom('records').select('id').where('key', 'in', listed)).map(({ id }) => id)
}

export function neighboursOf(
  { id, filter, sort }: CheckedInput<'trades.neighbours'>,
  context: Context,
): Output<'trades.neighbours'> {
  const { journal } = context
  const [{ record }] = requireParts(journal, id)
  function placeIn(list: TradeFilter) {
    const listing = listTrades(context, list)
    const sorted = new SortedTrades(sourceOf(context), listing, sort)
    const index = sorted.indexOf(record.key)
    const start = Math.max(0, index - 1)
    const around = index < 0 ? [] : sorted.keys(start, index + 2)
    const idAt = (at: number) => journal.records.byKey(around[at - start] ?? 0)?.id ?? null
    return {
      previous: idAt(index - 1),
      next: idAt(index + 1),
      place: index + 1,
      total: listing.rows.length,
    }
  }
  const found = placeIn(filter)
  return found.place > 0 ? found : placeIn(WITH_BACKTESTS)
}
