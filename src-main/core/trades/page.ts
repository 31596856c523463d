import type { CheckedInput, Output } from '../../../src-shared/api/contract.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Context } from '../handler.ts'
import { filtered } from './filtering.ts'
import { partsAt } from './parts.ts'
import { viewTrade } from './view.ts'

/** SQL filters, sorts and pages; only the page's records are read. A page past the end gives the last. */
export function pageOfTrades(input: CheckedInput<'trades.page'>, context: Context): Output<'trades.page'> {
  const { journal } = context
  const { filter, sort, pageSize } = input
  const { trades } = filtered(context, filter)
  const total = journal.db.all(trades.select((eb) => eb.fn.countAll<number>().as('count')))[0]?.count ?? 0
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))

  const direction = sort.descending ? 'desc' : 'asc'
  let ordered = trades.select('key')
  if (sort.by !== 'date') {
    ordered = ordered.orderBy(sort.by === 'symbol' ? 'instrument' : sort.by, (by) =>
      by[direction]().nullsLast(),
    )
  }
  const timeDirection = sort.by === 'date' ? direction : 'desc'
  for (const column of ['at', 'ticket', 'key'] as const) ordered = ordered.orderBy(column, timeDirection)

  const accountOf = accountLookup(journal)
  const views = journal.db.all(ordered.limit(pageSize).offset((page - 1) * pageSize)).flatMap(({ key }) => {
    const parts = partsAt(journal, key)
    return parts ? [viewTrade(journal, parts, accountOf)] : []
  })
  return { trades: views, total, page }
}
