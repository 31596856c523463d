import type { ClosingLine, Lines, TradeLine } from '../../../src-shared/statistics/lines.ts'
import type { Database } from './database.ts'
import { LineReader } from './lineReader.ts'

/** With more changes than this, reading everything again is as quick. */
const MOST_STALE = 10_000

export function tradeOrder(a: TradeLine, b: TradeLine): number {
  return a.at - b.at || a.ticket - b.ticket || a.key - b.key
}

/** Rows with no ticket that closed together must not go by the order in which they were stored. */
function closingOrder(a: ClosingLine, b: ClosingLine): number {
  return (
    a.at - b.at ||
    a.trade.ticket - b.trade.ticket ||
    a.trade.openedAt - b.trade.openedAt ||
    a.amount - b.amount
  )
}

/**
 * Every trade's line, in memory and in time order, Trash included. It is read on first use, and afterwards only
 * the trades that changed are. Never ask for it inside a write, which may yet be rolled back.
 */
export class Ledger {
  #db: Database
  #reader: LineReader | undefined
  #held: { lines: Lines; lastKey: number; dataVersion: number } | undefined
  #stale = new Set<number>()
  #filledFor = ''

  constructor(db: Database) {
    this.#db = db
  }

  /** A projection calls this when it removes a trade's rows. New records are found by their higher keys. */
  forget(key: number): void {
    if (!this.#held) return
    this.#stale.add(key)
    if (this.#stale.size > MOST_STALE) this.#held = undefined
  }

  lines(): Lines {
    return this.#db.snapshot(() => {
      const lastKey = this.#db.statement<number | null>('select max(key) from records').pluck().get() ?? 0
      const dataVersion = this.#db.number('data_version')
      const held = this.#held?.dataVersion === dataVersion ? this.#held : undefined
      if (held?.lastKey === lastKey && this.#stale.size === 0) return held.lines
      const lines = this.#read(held)
      this.#held = { lines, lastKey, dataVersion }
      this.#stale.clear()
      this.#filledFor = ''
      return lines
    })
  }

  /** The lines, once `fill` has been run on them since the journal or `terms` last changed. */
  filled(terms: string, fill: (lines: Lines) => void): Lines {
    return this.#db.snapshot(() => {
      const lines = this.lines()
      const state = `${terms} ${this.#db.statement<number>('select total_changes()').pluck().get()}`
      if (this.#filledFor !== state) fill(lines)
      this.#filledFor = state
      return lines
    })
  }

  #read(held: { lines: Lines; lastKey: number } | undefined): Lines {
    const stale = this.#stale
    this.#reader ??= new LineReader(this.#db)
    let { trades, closings } = this.#reader.read(held && { keys: [...stale], after: held.lastKey })
    if (held) {
      if (trades.length + stale.size === 0) return held.lines
      trades = held.lines.trades.filter(({ key }) => !stale.has(key)).concat(trades)
      closings = held.lines.closings.filter(({ trade }) => !stale.has(trade.key)).concat(closings)
    }
    return { trades: trades.sort(tradeOrder), closings: closings.sort(closingOrder) }
  }
}
