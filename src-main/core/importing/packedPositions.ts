// Positions as they pass from the worker to the core, with as much as can be done without the journal done.
import { figuresOf } from '../../../src-shared/trades/figures.ts'
import { rowFigures, type RowFigures } from '../trades/queryRows.ts'
import type { FileTrade } from './statement.ts'

/** A plain trade is a position of one part, with no notes, that names no other and that none in its file names. */
export interface PlainTrade {
  rowKey: string | undefined
  /** The JSON of its facts, without the account and the import. */
  facts: string
  figures: RowFigures
}

export type Position = PlainTrade | FileTrade[]

/** The first line of a batch lists these, or null for a position that is not plain. Then each has a line. */
type Prepared = [rowKey: string | null, figures: RowFigures] | null

/** The tickets that a file's trades name as the rest of their positions. */
export function namedTickets(trades: readonly FileTrade[]): Set<string> {
  const named = new Set<string>()
  for (const { toTicket, fromTicket } of trades) {
    if (toTicket !== undefined) named.add(toTicket)
    if (fromTicket !== undefined) named.add(fromTicket)
  }
  return named
}

function isPlain(trade: FileTrade, named: ReadonlySet<string>): boolean {
  const { notes, stored, reversal, addedBy, toTicket, fromTicket, rowKey, ticket = '' } = trade
  return (
    (notes ?? stored ?? reversal ?? addedBy ?? toTicket ?? fromTicket) === undefined &&
    (named.size === 0 || !named.has(rowKey ?? ticket))
  )
}

/** As UTF-8, which passes between threads without a copy, and takes a fraction of the objects' memory. */
export function packPositions(positions: FileTrade[][], named: ReadonlySet<string>): Uint8Array<ArrayBuffer> {
  const prepared: Prepared[] = []
  const lines = positions.map((parts) => {
    const trade = parts.length === 1 ? parts[0] : undefined
    if (!trade || !isPlain(trade, named)) {
      prepared.push(null)
      return JSON.stringify(parts)
    }
    const { rowKey } = trade
    prepared.push([rowKey ?? null, rowFigures(trade, figuresOf(trade, {}))])
    return JSON.stringify(rowKey === undefined ? trade : { ...trade, rowKey: undefined })
  })
  return new TextEncoder().encode([JSON.stringify(prepared), ...lines].join('\n'))
}

export function unpackPositions(bytes: Uint8Array): Position[] {
  const [first = '', ...lines] = new TextDecoder().decode(bytes).split('\n')
  const prepared: Prepared[] = JSON.parse(first)
  return lines.map((line, index): Position => {
    const plain = prepared[index]
    return plain ? { rowKey: plain[0] ?? undefined, facts: line, figures: plain[1] } : JSON.parse(line)
  })
}

export function partsIn(position: Position): FileTrade[] {
  if (Array.isArray(position)) return position
  const trade: FileTrade = JSON.parse(position.facts)
  if (position.rowKey !== undefined) trade.rowKey = position.rowKey
  return [trade]
}
