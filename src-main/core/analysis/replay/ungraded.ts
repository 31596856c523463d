import { kindAt } from '#shared/journal/columns/tradeColumns.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { wallAt } from '#shared/platform/time/brokerClock.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { QUIET } from '#shared/sources/prices/gaps.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { select } from '../../journal/query/selection.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { nameOf, type BarFile, type Series } from '../../sources/prices/barFile.ts'
import { positionAt } from '../../sources/prices/position.ts'

/** Multiplying by this scatters neighbouring numbers. */
const SCATTER = 0x9e3779b1

/** Whether a bar leads up to a time on the broker's clock. Each series' spans are read once. */
function barTest(file: BarFile) {
  const held = new Map<string, ReturnType<BarFile['held']>>()
  return (series: Series, at: number) => {
    const spans = cached(held, nameOf(series), () => file.held(series))
    return spans.some(({ minutes, from, to }) => {
      const [first, last] = [at - 2 * minutes * MINUTE - QUIET, at - minutes * MINUTE]
      return last >= from && first <= to && [...file.source(series, minutes).between(first, last)].length > 0
    })
  }
}

export function nextUngraded(context: Context, file: BarFile, filter: TradeFilter, passed: string[]) {
  const { journal } = context
  const { columns, trades } = select(context, [
    ...filter,
    { field: 'entryGrade', op: 'isEmpty', value: true },
  ])
  const { key, at, openedAt } = columns.trades
  const [accountOf, hasBars] = [accountLookup(journal), barTest(file)]
  const placeOf = (row: number) => Math.imul(key[row] ?? 0, SCATTER)
  for (const row of [...trades].sort((a, b) => placeOf(a) - placeOf(b))) {
    const [kind, opened = 0] = [kindAt(columns, row), openedAt[row]]
    // One that closed as it opened cannot be shown without its ending.
    if (!kind || kind.result === 'PENDING' || (at[row] ?? 0) <= opened) continue
    const { account, symbol } = kind
    if (!hasBars({ account, symbol }, wallAt(opened, accountOf(account).clock))) continue
    const id = positionAt(journal, key[row] ?? 0, accountOf)?.trade.id
    if (id && !passed.includes(id)) return id
  }
  return null
}
