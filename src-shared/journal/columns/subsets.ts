import type { Span } from '../../platform/time/periods.ts'
import { placesByKind, type Kind, type Selection } from './tradeColumns.ts'
import { allRows, countBelow, gatherWhole, split, type Rows } from './rows.ts'

/** The rows of a column of times that fall in a span. */
export function within(times: Float64Array, { from = -Infinity, until = Infinity }: Span): Rows {
  return allRows(countBelow(times, until)).subarray(countBelow(times, from))
}

/** The most traded first. */
export function splitSelection(
  selection: Selection,
  nameOf: (kind: Kind) => string,
): (Selection & { name: string })[] {
  const { columns } = selection
  const { names, places } = placesByKind(columns, nameOf)
  if (names.length === 1 && selection.trades.length > 0) return names.map((name) => ({ name, ...selection }))
  const trades = split(selection.trades, places, names)
  const closings = split(selection.closings, gatherWhole(places, columns.closings.trade), names)
  return [...new Set([...trades.keys(), ...closings.keys()])]
    .map((name) => ({
      name,
      columns,
      trades: trades.get(name) ?? allRows(0),
      closings: closings.get(name) ?? allRows(0),
    }))
    .sort((a, b) => b.trades.length - a.trades.length || a.name.localeCompare(b.name))
}

export function splitByCurrency(
  selection: Selection,
  currencyOf: (account: string) => string,
): (Selection & { currency: string })[] {
  const parts = splitSelection(selection, ({ account }) => currencyOf(account))
  return parts.map(({ name, ...own }) => ({ currency: name, ...own }))
}
