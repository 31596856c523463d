// Tells how sure it is that two rows are one trade, when the trader may have corrected any cell.
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { ToldTrade } from '#shared/journal/trades/facts.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import { cached } from '#shared/platform/caching/cached.ts'

/** A row's cells in a form that can be compared. Undefined where a cell is empty. */
export function cellsOf(trade: ToldTrade, text: string | undefined) {
  const { ticket, symbol, side, lots, openTime, openPrice, closings } = trade
  const last = closings.at(-1)
  const [clock, net] = [openTime.slice(11, 16), netOf(trade)]
  return {
    ticket,
    instrument: instrumentOf(symbol),
    side,
    lots: lots === '0' ? undefined : lots,
    day: openTime.slice(0, 10),
    clock: clock === '00:00' ? undefined : clock,
    openPrice,
    closed: last?.time === openTime ? undefined : last?.time.slice(0, 16),
    closePrice: last?.price,
    /** Without its sign, since a forgotten minus is the commonest slip. */
    amount: net?.replace('-', ''),
    net,
    text,
  }
}

export type Cells = ReturnType<typeof cellsOf>

/** What a cell adds when it is the same in both, and when it differs. Cells that trades seldom share weigh most. */
const WEIGHTS: [keyof Cells, same: number, other: number][] = [
  ['ticket', 5, -4],
  ['instrument', 1, -3],
  ['side', 0.5, -1],
  ['lots', 0.5, -0.5],
  ['day', 2, -2],
  ['clock', 3, -1],
  ['openPrice', 3, -1.5],
  ['closed', 1, -0.5],
  ['closePrice', 2, -1],
  ['amount', 2, -1],
  ['text', 2, -0.5],
]

/** With only a date, a symbol and a result, one corrected cell gives 1 or 2. */
export const LIKENESS = { possible: 1, likely: 2, strong: 4 }

function likeness(a: Cells, b: Cells): number {
  let total = 0
  for (const [name, same, other] of WEIGHTS) {
    const [one, two] = [a[name], b[name]]
    if (one === undefined || two === undefined) continue
    total += one === two || (name === 'text' && two.startsWith(one)) ? same : other
  }
  return total
}

/** A value that more rows share than this finds none of them, which keeps the search linear. */
const MOST_ALIKE = 200

const handlesOf = ({ ticket, instrument, day, clock, openPrice, closePrice, amount }: Cells) =>
  [
    ticket && `ticket ${ticket}`,
    `day ${day} ${instrument}`,
    clock && `time ${day} ${clock}`,
    openPrice && `entry ${openPrice}`,
    closePrice && `exit ${closePrice}`,
    amount && `amount ${amount} ${instrument}`,
    amount && `amount ${amount} ${day}`,
  ].filter((handle) => handle !== undefined)

export interface Pair<Row, Held> {
  row: Row
  held: Held
  likeness: number
}

/** Pairs the most alike first, and each once at most. */
export function pairAlike<Row extends { cells: Cells }, Held extends { cells: Cells }>(
  rows: Row[],
  held: Held[],
  mayPair: (row: Row, held: Held) => boolean,
): Pair<Row, Held>[] {
  const index = new Map<string, Held[]>()
  for (const one of rows.length > 0 ? held : [])
    for (const handle of handlesOf(one.cells)) cached(index, handle, () => []).push(one)
  const found = rows.flatMap((row) => {
    const lists = handlesOf(row.cells).map((handle) => index.get(handle) ?? [])
    return [...new Set(lists.filter(({ length }) => length <= MOST_ALIKE).flat())]
      .map((one) => ({ row, held: one, likeness: likeness(one.cells, row.cells) }))
      .filter((pair) => pair.likeness >= LIKENESS.possible && mayPair(row, pair.held))
  })
  const taken = new Set<Row | Held>()
  return found
    .sort((a, b) => b.likeness - a.likeness)
    .filter((pair) => !taken.has(pair.row) && !taken.has(pair.held) && taken.add(pair.row).add(pair.held))
}
