import { sql } from 'kysely'
import { cellsOf } from '#shared/journal/query/cells.ts'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import type { TableTrade } from '#shared/journal/query/calls.ts'
import { WITH_BACKTESTS, type TradeFilter } from '#shared/journal/query/filter.ts'
import { type Listing } from '#shared/journal/columns/listing.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { SortedTrades } from './ordering.ts'
import { keysInRow, listContext, rowViewer } from './ideaRows.ts'
import { listTrades } from './selection.ts'
import { sourceOf, type QueryContext } from './source.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { requireKey } from '../trades/view.ts'

/** The rows with these keys, each with its cells in `columns`. */
function tableTrades(
  context: QueryContext,
  keys: number[],
  columns: string[],
  parts?: Listing['parts'],
): TableTrade[] {
  // A text is read from the trade itself: its column would hold every trade's text in memory.
  const texts = journalFields(context.journal).all.filter(
    ({ id, type }) => type === 'text' && columns.includes(id),
  )
  const others = columns.filter((id) => !texts.some((text) => text.id === id))
  const [source, view] = [sourceOf(context), rowViewer(context)]
  const rows = keys.map((key) => source.columns.rowOfKey[key] ?? -1)
  const cells = cellsOf(source, rows, others)
  return keys.flatMap((key, index) => {
    const [trade, values = {}] = [view(key), cells[index]]
    if (!trade) return []
    for (const field of texts) {
      const text = field.read(trade)
      if (text) values[field.id] = String(text)
    }
    if (trade.idea && values.account) values.account = trade.accountName
    const part = (trade.idea?.nets.length ?? 0) < 2 && parts?.get(rows[index] ?? -1)
    return { ...trade, ...(part && { part }), values }
  })
}

/** Only the page's records are read. A page past the end gives the last. */
export function pageOfTrades(input: CheckedInput<'trades.page'>, given: Context): Output<'trades.page'> {
  const context = listContext(given, input)
  if (input.unfold !== undefined) {
    const trades = tableTrades(
      given,
      keysInRow(context, requireKey(given.journal, input.unfold)),
      input.columns,
    )
    return { trades, total: trades.length, page: 1, start: 0 }
  }
  const { filter, sort, pageSize } = input
  const [source, listing] = [sourceOf(context), listTrades(context, filter)]
  const total = listing.rows.length
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))
  const start =
    input.start === undefined ? (page - 1) * pageSize : Math.min(input.start, Math.max(0, total - pageSize))

  const keys = new SortedTrades(source, listing, sort).keys(start, start + pageSize)
  return { trades: tableTrades(context, keys, input.columns, listing.parts), total, page, start }
}

export function idsOf(
  { filter, count, sort, start, end }: CheckedInput<'selection.ids'>,
  given: Context,
): string[] {
  const context = listContext(given, { filter, count })
  const { db } = context.journal
  const keys = new SortedTrades(sourceOf(context), listTrades(context, filter), sort).keys(start, end)
  const listed = sql<number>`(select value from json_each(${JSON.stringify(keys)}))`
  return db.all(db.query.selectFrom('records').select('id').where('key', 'in', listed)).map(({ id }) => id)
}

export function neighboursOf(
  { id, filter, count, sort }: CheckedInput<'trades.neighbours'>,
  given: Context,
): Output<'trades.neighbours'> {
  const { journal } = given
  const key = requireKey(journal, id)
  function placeIn(list: TradeFilter) {
    const context = listContext(given, { filter: list, count })
    const listing = listTrades(context, list)
    const sorted = new SortedTrades(sourceOf(context), listing, sort)
    const index = sorted.indexOf(key)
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
