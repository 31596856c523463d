// Positions as they pass from the worker to the core, with all the work done that needs no journal.
// A plain trade is a position of one part, with no notes, that names no other and that none in its file names.
import { rowFigures, type RowFigures } from '../../../src-shared/statistics/rowFigures.ts'
import { figuresOf } from '../../../src-shared/trades/figures.ts'
import { FigurePacker, FigureUnpacker, type PackedFigures } from './packedFigures.ts'
import { textAt, TextPacker, type PackedTexts } from './packedTexts.ts'
import type { FileTrade } from './statement.ts'

/** Its buffers pass between threads without a copy, and take a fraction of the objects' memory. */
export interface PackedPositions {
  /** For each position: a plain trade's facts, or else the list of its parts. */
  json: PackedTexts
  /** For each position: a plain trade's row key or ticket, or else nothing. */
  keys: string[]
  /** For each position: where a plain trade's figures begin. */
  starts: Int32Array
  figures: PackedFigures
}

/** Packs the positions of one account, a batch at a time. */
export class PositionPacker {
  /** The tickets that its trades name as the rest of their positions. */
  #named = new Set<string>()
  #json = new TextPacker()

  constructor(trades: readonly FileTrade[]) {
    for (const { toTicket, fromTicket } of trades) {
      if (toTicket !== undefined) this.#named.add(toTicket)
      if (fromTicket !== undefined) this.#named.add(fromTicket)
    }
  }

  pack(positions: FileTrade[][]): PackedPositions {
    const closings = positions.reduce((count, parts) => count + (parts[0]?.closings.length ?? 0), 0)
    const figures = new FigurePacker(positions.length, closings)
    const keys = positions.map((parts) => this.#plainKey(parts))
    const starts = positions.map((parts, index) => {
      const trade = keys[index] ? parts[0] : undefined
      if (!trade) {
        this.#json.add(JSON.stringify(parts))
        return -1
      }
      this.#json.add(JSON.stringify(trade.rowKey === undefined ? trade : { ...trade, rowKey: undefined }))
      return figures.add(rowFigures(trade, figuresOf(trade, {})))
    })
    return {
      json: this.#json.take(),
      keys,
      starts: new Int32Array(starts),
      figures: figures.packed,
    }
  }

  #plainKey(parts: FileTrade[]): string {
    const trade = parts.length === 1 ? parts[0] : undefined
    if (!trade) return ''
    const { notes, stored, reversal, addedBy, toTicket, fromTicket, rowKey, ticket } = trade
    const key = rowKey ?? ticket
    const hasMore = (notes ?? stored ?? reversal ?? addedBy ?? toTicket ?? fromTicket) !== undefined
    return !key || hasMore || (this.#named.size > 0 && this.#named.has(key)) ? '' : key
  }
}

/** Reads a position only when it is asked for, so that little of a batch outlives its turn. */
export class PositionBatch {
  /** Empty for a position that is not a plain trade. */
  readonly keys: string[]
  /** A plain trade's facts lack the account and the import. */
  readonly json: PackedTexts
  #starts: Int32Array
  #figures: FigureUnpacker

  constructor({ json, keys, starts, figures }: PackedPositions) {
    this.keys = keys
    this.json = json
    this.#starts = starts
    this.#figures = new FigureUnpacker(figures)
  }

  /** Only for a plain trade. */
  figures(index: number): RowFigures {
    return this.#figures.at(this.#starts[index] ?? 0)
  }

  parts(index: number): FileTrade[] {
    const key = this.keys[index]
    if (!key) return JSON.parse(textAt(this.json, index))
    const trade: FileTrade = JSON.parse(textAt(this.json, index))
    if (key !== trade.ticket) trade.rowKey = key
    return [trade]
  }
}
