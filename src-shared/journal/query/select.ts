import { spanOf, type Span } from '../../platform/time/periods.ts'
import { allRows, among, except, maskOf, ownedBy, type Rows } from '../columns/rows.ts'
import { within } from '../columns/subsets.ts'
import { kindFlags, PENDING, type Selection } from '../columns/tradeColumns.ts'
import { kindTest, rowsMeeting } from './conditions.ts'
import { choosesAccounts, where, type Condition, type TradeFilter } from './filter.ts'
import { columnOf, type Source } from './source.ts'

/** Trash and backtests are left out unless the filter asks for them. A deleted account always is. */
function withDefaults(filter: TradeFilter): TradeFilter {
  const names = (id: string) => filter.some(({ field }) => field === id)
  if (names('trashed')) return filter
  return [
    ...filter,
    ...where({ trashed: false, backtest: choosesAccounts(filter) || names('backtest') ? undefined : false }),
  ]
}

function matching(source: Source, filter: TradeFilter): Rows {
  const { columns } = source
  const tests = filter.map((condition) => kindTest(source, condition))
  const flags = kindFlags(columns, (kind) => tests.every((test) => !test || test(kind)))
  // A trading rule looks back over the day, so it comes after the other conditions but before those on time.
  function turnOf({ field }: Condition): number {
    const column = columnOf(source, field)
    return column.type === 'time' ? 3 : 'find' in column && column.type !== 'text' ? 2 : 1
  }
  return filter
    .filter((_, index) => !tests[index])
    .sort((a, b) => turnOf(a) - turnOf(b))
    .reduce((rows, one) => rowsMeeting(source, one, rows), except(allRows(flags.length), flags, 0))
}

/**
 * In a period of `date`, a closed trade goes by when it closed, an open one by when it opened, and each closing by
 * its own time. A filter that names `closed` takes its trades whole instead. `span` is that of the closings.
 */
export function selectFrom(source: Source, filter: TradeFilter): Selection & { span: Span } {
  const { columns, zone, now } = source
  const { at, result } = columns.trades
  const rest: TradeFilter = []
  const span: Span = {}
  let latest = Infinity
  for (const condition of [...withDefaults(filter), ...where({ accountDeleted: false })]) {
    if (condition.op === 'latest') latest = Math.min(latest, condition.value)
    else if (condition.op === 'during' && condition.field === 'date') {
      const { from, until } = spanOf(condition.value, zone, now)
      if (from !== undefined) span.from = Math.max(from, span.from ?? from)
      if (until !== undefined) span.until = Math.min(until, span.until ?? until)
    } else rest.push(condition)
  }
  const matches = maskOf(matching(source, rest), at.length)
  const inSpan = among(within(at, span), matches)
  const trades = latest === Infinity ? inSpan : except(inSpan, result, PENDING).subarray(-latest)
  const isWhole = filter.some(({ field }) => field === 'closed')
  const [owners, closedIn] = isWhole ? [maskOf(trades, at.length), {}] : [matches, span]
  const closings = ownedBy(within(columns.closings.at, closedIn), columns.closings.trade, owners)
  return { columns, trades, closings, span: closedIn }
}
