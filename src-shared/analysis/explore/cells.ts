import type { Rows } from '../../journal/columns/rows.ts'
import type { Selection } from '../../journal/columns/tradeColumns.ts'
import type { Placing } from './axes.ts'

/** The trades and closings that have one place on each axis. */
export interface Cell extends Selection {
  places: number[]
}

const ONLY = [0]

/** One pass, whatever the number of cells. */
function deal(rows: Rows, [down, across]: Placing[], of: keyof Placing): number[][][] {
  const lists: number[][][] = []
  const [firstOf, secondOf] = [down?.[of], across?.[of]]
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const firsts = firstOf?.(row) ?? ONLY
    const seconds = secondOf?.(row) ?? ONLY
    for (let first = 0; first < firsts.length; first++) {
      const line = (lists[firsts[first] ?? 0] ??= [])
      for (let second = 0; second < seconds.length; second++) (line[seconds[second] ?? 0] ??= []).push(row)
    }
  }
  return lists
}

const placesIn = (a: unknown[] = [], b: unknown[] = []) =>
  [...new Set([...Object.keys(a), ...Object.keys(b)])].map(Number)

/** The cells of up to two axes that hold anything, in no order. */
export function cellsOf(selection: Selection, axes: Placing[]): Cell[] {
  if (axes.length === 0) return [{ ...selection, places: [] }]
  const [trades, closings] = [
    deal(selection.trades, axes, 'ofTrade'),
    deal(selection.closings, axes, 'ofClosing'),
  ]
  return placesIn(trades, closings).flatMap((first) =>
    placesIn(trades[first], closings[first]).map((second) => ({
      columns: selection.columns,
      trades: new Int32Array(trades[first]?.[second] ?? []),
      closings: new Int32Array(closings[first]?.[second] ?? []),
      places: [first, second].slice(0, axes.length),
    })),
  )
}
