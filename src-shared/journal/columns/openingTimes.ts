// A table with only dates, or only closing times, is stored like any other. It shows in its trades' two times.
import { PENDING, splitByKind, type TradeColumns } from './tradeColumns.ts'
import { allRows, keep, type Rows } from './rows.ts'
import { DAY, HOUR } from '../../platform/time/zones.ts'

/** Where no more of an account's trades look untimed than this, they are chance: scalps timed to the minute. */
const BY_CHANCE = 0.2

/** Two midnights are an hour more or less than whole days apart when the clocks change between them. */
function isWholeDays(span: number): boolean {
  const days = Math.round(span / DAY)
  const over = Math.abs(span - days * DAY)
  return over === 0 || (days > 0 && over === HOUR)
}

/** The trades whose time of opening is not known. A MetaTrader report and the entry form always give it. */
export function untimedRows(columns: TradeColumns): Rows[] {
  if (!columns.kinds.some(({ source }) => source === 'table')) return []
  const { at, openedAt, result } = columns.trades
  const accounts = splitByKind(columns, allRows(at.length), ({ source, account }) =>
    source === 'table' ? account : null,
  )
  return [...accounts.values()].flatMap((rows) => {
    const untimed = keep(
      rows,
      (row) => result[row] !== PENDING && isWholeDays((at[row] ?? 0) - (openedAt[row] ?? 0)),
    )
    return untimed.length > rows.length * BY_CHANCE ? [untimed] : []
  })
}
