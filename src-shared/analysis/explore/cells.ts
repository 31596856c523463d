import type { Rows } from '../../journal/columns/rows.ts'
import type { Selection } from '../../journal/columns/tradeColumns.ts'
import type { Axis, AxisValue } from './axes.ts'

/** The trades and closings that have one value of each axis. */
export interface Cell extends Selection {
  values: AxisValue[]
}

const ONLY = [0]

/** One pass, whatever the number of cells. A cell's key is its place when they are read row by row. */
function deal(rows: Rows, [down, across]: Axis[], of: 'ofTrade' | 'ofClosing'): Map<number, number[]> {
  const lists = new Map<number, number[]>()
  const [firstOf, secondOf, width] = [down?.[of], across?.[of], across?.values.length ?? 1]
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const firsts = firstOf?.(row) ?? ONLY
    const seconds = secondOf?.(row) ?? ONLY
    for (let first = 0; first < firsts.length; first++)
      for (let second = 0; second < seconds.length; second++) {
        const key = (firsts[first] ?? 0) * width + (seconds[second] ?? 0)
        const list = lists.get(key)
        if (list) list.push(row)
        else lists.set(key, [row])
      }
  }
  return lists
}

/** The cells of up to two axes that hold anything, in the axes' order. */
export function cellsOf(selection: Selection, axes: Axis[]): Cell[] {
  const [down, across] = axes
  if (!down) return [{ ...selection, values: [] }]
  const [trades, closings] = [
    deal(selection.trades, axes, 'ofTrade'),
    deal(selection.closings, axes, 'ofClosing'),
  ]
  const width = across?.values.length ?? 1
  return [...new Set([...trades.keys(), ...closings.keys()])]
    .sort((a, b) => a - b)
    .map((key) => ({
      columns: selection.columns,
      trades: new Int32Array(trades.get(key) ?? []),
      closings: new Int32Array(closings.get(key) ?? []),
      values: [down.values[Math.floor(key / width)] ?? [], across?.values[key % width] ?? []].flat(),
    }))
}
