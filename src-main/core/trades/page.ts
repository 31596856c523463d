import type { CheckedInput, Output } from '../../../src-shared/api/contract.ts'
import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import type { TradeSort } from '../../../src-shared/api/trades.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Context } from '../handler.ts'
import { filtered } from './filtering.ts'
import { partsAt } from './parts.ts'
import { requireParts, viewTrade } from './view.ts'

function keysInOrder(trades: ReturnType<typeof filtered>['trades'], sort: TradeSort) {
  const direction = sort.descending ? 'desc' : 'asc'
  let ordered = trades.select('key')
  if (sort.by !== 'date') {
    ordered = ordered.orderBy(sort.by === 'symbol' ? 'instrument' : sort.by, (by) =>
      by[direction]().nullsLast(),
    )
  }
  const timeDirection = sort.by === 'date' ? direction : 'desc'
  for (const column of ['at', 'ticket', 'key'] as const) ordered = ordered.orderBy(column, timeDirection)
  return ordered
}

/** SQL filters, sorts and pages; only the page's records are read. A page past the end gives the last. */
export function pageOfTrades(input: CheckedInput<'trades.page'>, context: Context): Output<'trades.page'> {
  const { journal } = context
  const { filter, sort, pageSize } = input
  const { trades } = filtered(context, filter)
  const total = journal.db.all(trades.select((eb) => eb.fn.countAll<number>().as('count')))[0]?.count ?? 0
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))

  const ordered = keysInOrder(trades, sort)
  const accountOf = accountLookup(journal)
  const views = journal.db.all(ordered.limit(pageSize).offset((page - 1) * pageSize)).flatMap(({ key }) => {
    const parts = partsAt(journal, key)
    return parts ? [viewTrade(journal, parts, accountOf)] : []
  })
  return { trades: views, total, page }
}

export function neighboursOf(
  { id, filter, sort }: CheckedInput<'trades.neighbours'>,
  context: Context,
): Output<'trades.neighbours'> {
  const { journal } = context
  const [{ record }] = requireParts(journal, id)
  function placeIn(list: TradeFilter) {
    const rows = journal.db.all(keysInOrder(filtered(context, list).trades, sort))
    const index = rows.findIndex(({ key }) => key === record.key)
    const idAt = (at: number) => (index >= 0 && journal.records.byKey(rows[at]?.key ?? 0)?.id) || null
    return { previous: idAt(index - 1), next: idAt(index + 1), place: index + 1, total: rows.length }
  }
  const found = placeIn(filter)
  return found.place > 0 ? found : placeIn({ backtests: true })
}
