// Positions as they pass from the worker to the core, with as much as can be done without the journal done.
import { figuresOf } from '../../../src-shared/trades/figures.ts'
import { rowFigures, type RowFigures } from '../trades/queryRows.ts'
import { FigurePacker, FigureUnpacker, type PackedFigures } from './packedFigures.ts'
import type { FileTrade } from './statement.ts'

/** A plain trade is a position of one part, with no notes, that names no other and that none in its file names. */
export interface PlainTrade {
  /** Its row key, or else its ticket. */
  key: string
  /** The JSON of its facts, without the account and the import. */
  facts: string
  figures(): RowFigures
}

export type Position = PlainTrade | FileTrade[]

/** Its arrays pass between threads without a copy, and take a fraction of the objects' memory. */
export interface PackedPositions {
  /** A line of JSON for each position: a plain trade's facts, or else a list of parts. */
  lines: Uint8Array<ArrayBuffer>
  /** For each position. Null unless it is a plain trade. */
  keys: (string | null)[]
  /** For each plain trade, where its figures begin. */
  starts: number[]
  figures: PackedFigures
}

/** The tickets that a file's trades name as the rest of their positions. */
export function namedTickets(trades: readonly FileTrade[]): Set<string> {
  const named = new Set<string>()
  for (const { toTicket, fromTicket } of trades) {
    if (toTicket !== undefined) named.add(toTicket)
    if (fromTicket !== undefined) named.add(fromTicket)
  }
  return named
}

/** Null for a position that is not a plain trade. */
function plainKey(trade: FileTrade, named: ReadonlySet<string>): string | null {
  const { notes, stored, reversal, addedBy, toTicket, fromTicket, rowKey, ticket } = trade
  const key = rowKey ?? ticket
  const hasMore = (notes ?? stored ?? reversal ?? addedBy ?? toTicket ?? fromTicket) !== undefined
  return !key || hasMore || (named.size > 0 && named.has(key)) ? null : key
}

export function packPositions(positions: FileTrade[][], named: ReadonlySet<string>): PackedPositions {
  const keys: PackedPositions['keys'] = []
  const starts: number[] = []
  const figures = new FigurePacker()
  const lines = positions.map((parts) => {
    const trade = parts.length === 1 ? parts[0] : undefined
    const key = trade ? plainKey(trade, named) : null
    keys.push(key)
    if (!trade || key === null) return JSON.stringify(parts)
    starts.push(figures.add(rowFigures(trade, figuresOf(trade, {}))))
    return JSON.stringify(trade.rowKey === undefined ? trade : { ...trade, rowKey: undefined })
  })
  return { lines: new TextEncoder().encode(lines.join('\n')), keys, starts, figures: figures.packed }
}

export function unpackPositions({ lines, keys, starts, figures }: PackedPositions): Position[] {
  const texts = new TextDecoder().decode(lines).split('\n')
  const unpacker = new FigureUnpacker(figures)
  let plain = 0
  return keys.map((key, index): Position => {
    const line = texts[index] ?? ''
    if (key === null) return JSON.parse(line)
    const start = starts[plain++] ?? 0
    return { key, facts: line, figures: () => unpacker.at(start) }
  })
}

export function partsIn(position: Position): FileTrade[] {
  if (Array.isArray(position)) return position
  const trade: FileTrade = JSON.parse(position.facts)
  if (position.key !== trade.ticket) trade.rowKey = position.key
  return [trade]
}
