import { sql } from 'kysely'
import { cellsOf } from '#shared/journal/query/cells.ts'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import type { ListedTrade, TableTrade } from '#shared/journal/query/calls.ts'
import { WITH_BACKTESTS, type TradeFilter } from '#shared/journal/query/filter.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { SortedTrades } from './ordering.ts'
import { keysInRow, listContext, rowViewer } from './ideaRows.ts'
import { listTrades } from './selection.ts'
import { sourceOf, type QueryContext } from './source.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { requireParts } from '../trades/view.ts'

/** A text is read from the trade itself: its column would hold every trade's text in memory. */
function valueReader(context: QueryContext, rows: number[], columns: string[]) {
  const texts = journalFields(context.journal).all.filter(
    ({ id, type }) => type === 'text' && columns.includes(id),
  )
  const others = columns.filter((id) => !texts.some((text) => text.id === id))
  const cells = cellsOf(sourceOf(context), rows, others)
  return (trade: ListedTrade, index: number): TableTrade['values'] => {
    const values = cells[index] ?? {}
    for (const field of texts) {
      const text = field.read(trade)
      if (text) values[field.id] = String(text)
    }
    if (trade.idea && values.account) values.account = trade.accountName
    return values
  }
}

/** Only the page's records are read. A page past the end gives the last. */
export function pageOfTrades(input: CheckedInput<'trades.page'>, given: Context): Output<'trades.page'> {
  const context = listContext(given, input)
  if (input.unfold !== undefined) {
    const [{ record }] = requireParts(given.journal, input.unfold)
    return positionsIn(given, keysInRow(context, record.key), input.columns)
  }
  const { filter, sort, pageSize } = input
  const [source, listing] = [sourceOf(context), listTrades(context, filter)]
  const total = listing.rows.length
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))
  const start =
    input.start === undefined ? (page - 1) * pageSize : Math.min(input.start, Math.max(0, total - pageSize))

  const view = rowViewer(context)
  const keys = new SortedTrades(source, listing, sort).keys(start, start + pageSize)
  const rows = keys.map((key) => listing.columns.rowOfKey[key] ?? -1)
  const valuesOf = valueReader(context, rows, input.columns)
  const trades = keys.flatMap((key, index) => {
    const trade = view(key)
    const part = (trade?.idea?.nets.length ?? 0) < 2 && listing.parts.get(rows[index] ?? -1)
    return trade ? [{ ...trade, ...(part && { part }), values: valuesOf(trade, index) }] : []
  })
  return { trades, total, page, start }
}

function positionsIn(context: Context, keys: number[], columns: string[]): Output<'trades.page'> {
  const [source, view] = [sourceOf(context), rowViewer(context)]
  const rows = keys.map((key) => source.columns.rowOfKey[key] ?? -1)
  const valuesOf = valueReader(context, rows, columns)
  const trades = keys.flatMap((key, index) => {
    const trade = view(key)
    return trade ? { ...trade, values: valuesOf(trade, index) } : []
  })
  return { trades, total: trades.length, page: 1, start: 0 }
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
  const [{ record }] = requireParts(journal, id)
  function placeIn(list: TradeFilter) {
    const context = listContext(given, { filter: list, count })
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
