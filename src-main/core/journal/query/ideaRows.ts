// The rows of a list, where one may stand for an idea.
import type { Account } from '#shared/journal/accounts/account.ts'
import { kindAt, PENDING, RESULTS, type TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import type { Query } from '#shared/journal/query/filter.ts'
import { numbersOf } from '#shared/journal/query/units.ts'
import { ExactSum, round, toDecimal } from '#shared/platform/money/decimal.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { tradeColumns } from '../columns/columnCache.ts'
import { ideaKeys } from '../trades/currentIdeas.ts'
import { viewerInIdeas } from '../trades/ideaNotes.ts'
import { partsAt } from '../trades/parts.ts'
import { counting } from './counting.ts'
import { sourceOf, type QueryContext } from './source.ts'

const known = (value: number | undefined) => (Number.isNaN(value) ? undefined : value)
const quoted = (price: number | undefined) =>
  known(price) ? round(Number(price?.toPrecision(6)), 5) : undefined

/** A list has one row for an idea, whatever its currencies. */
export function listContext(
  context: QueryContext,
  { filter, count }: Pick<Query, 'filter' | 'count'>,
): QueryContext {
  return counting(context, { filter, count, unit: 'r' })
}

/** The keys of the positions that a row of the context stands for, given any of them. */
export function keysInRow(context: QueryContext, key: number): number[] {
  const rowOfKey = context.counted?.columns.rowOfKey
  return rowOfKey ? ideaKeys(context.journal, key).filter((one) => rowOfKey[one] === rowOfKey[key]) : [key]
}

function contentsOf(
  columns: TradeColumns,
  accountOf: (id: string) => Account,
  keys: number[],
): NonNullable<ListedTrade['idea']> {
  const [accounts, nets] = [new Set<string>(), new Map<string, ExactSum>()]
  for (const row of keys.map((key) => columns.rowOfKey[key] ?? 0)) {
    const { name, currency } = accountOf(kindAt(columns, row)?.account ?? '')
    const net = known(columns.trades.net[row])
    accounts.add(name)
    if (net !== undefined) nets.set(currency, (nets.get(currency) ?? new ExactSum()).add(net))
  }
  return {
    positions: keys.length,
    accounts: [...accounts],
    nets: Array.from(nets, ([currency, { decimal }]) => ({ currency, net: decimal })),
  }
}

/** Shows the row that has a key. An idea is shown as its first position, with the figures of the whole. */
export function rowViewer(context: QueryContext): (key: number) => ListedTrade | undefined {
  const { journal } = context
  const [view, positions, accountOf] = [viewerInIdeas(journal), tradeColumns(journal), accountLookup(journal)]
  return (key) => {
    const [parts, keys] = [partsAt(journal, key), keysInRow(context, key)]
    const trade = parts && view(parts)
    if (!trade || keys.length < 2) return trade
    const source = sourceOf(context)
    const { trades, rowOfKey } = source.columns
    const row = rowOfKey[key] ?? 0
    const idea = contentsOf(positions, accountOf, keys)
    const isAssumed = (one: number) => kindAt(positions, positions.rowOfKey[one] ?? -1)?.assumed
    const assumed = kindAt(source.columns, row)?.assumed
      ? partsAt(journal, keys.find(isAssumed) ?? 0)
      : undefined
    const read = (field: string) => known(numbersOf(source, field)[row])
    return {
      ...trade,
      idea,
      accountName: idea.accounts.join(', '),
      facts: {
        ...trade.facts,
        lots: toDecimal(trades.lots[row] ?? 0),
        openPrice: quoted(read('entry')),
        closings: [],
      },
      exitPrice: quoted(read('exit')),
      closedAt: trades.result[row] === PENDING ? null : (trades.at[row] ?? null),
      result: RESULTS[trades.result[row] ?? 0] ?? 'PENDING',
      net: known(trades.net[row]) === undefined ? undefined : idea.nets[0]?.net,
      risk: undefined,
      assumed: assumed && view(assumed).assumed,
      r: known(trades.r[row]),
    }
  }
}
