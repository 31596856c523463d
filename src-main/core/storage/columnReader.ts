import { RESULTS, type Kind } from '../../../src-shared/statistics/book.ts'
import type { Database } from './database.ts'

/** The query tables' rows as columns, in no order. `kind` is a place in the reader's kinds. */
export interface Columns {
  trades: Record<'key' | 'kind' | 'ticket' | 'lots' | 'openedAt' | 'at' | 'net' | 'r', Float64Array>
  closings: Record<'key' | 'at' | 'amount' | 'costs', Float64Array>
}

/** Some records' keys, and every key past `after`. */
export interface Changed {
  keys: number[]
  after: number
}

type KindColumns = [result: string, side: string | null, source: string, trashed: number, ...texts: string[]]

function columnsFor(trades: number, closings: number): Columns {
  const [a, b] = [() => new Float64Array(trades), () => new Float64Array(closings)]
  return {
    trades: { key: a(), kind: a(), ticket: a(), lots: a(), openedAt: a(), at: a(), net: a(), r: a() },
    closings: { key: b(), at: b(), amount: b(), costs: b() },
  }
}

/** SQLite hands each row to a function, which takes half the time that making an array of it does. */
export class ColumnReader {
  readonly kinds: Kind[] = []
  #places = new Map<string, number>()
  #db: Database
  #into = columnsFor(0, 0)
  #row = 0

  constructor(db: Database) {
    this.#db = db
    db.sqlite.function('take_trade', { directOnly: true }, this.#takeTrade)
    db.sqlite.function('take_closing', { directOnly: true }, this.#takeClosing)
  }

  /** Every trade, or only those that changed. Call it inside a snapshot. */
  read(changed?: Changed): Columns {
    const keys = 'select value from json_each(?) union select key from trades where key > ?'
    const [trades, closings] = changed
      ? [`trades where key in (${keys})`, `closings where trade in (${keys})`]
      : ['trades', 'closings']
    const count = (what: string, from: string) => {
      this.#row = 0
      const query = this.#db.statement<number>(`select count(${what}) from ${from}`).pluck()
      return query.get(changed ? [JSON.stringify(changed.keys), changed.after] : []) ?? 0
    }
    const columns = (this.#into = columnsFor(count('*', trades), count('*', closings)))
    const kind = 'json_array(result, side, source, trashed, account, symbol, instrument)'
    count(`take_trade(key, ${kind}, ticket, lots, opened_at, at, net, r)`, trades)
    count('take_closing(trade, closed_at, net, costs)', closings)
    this.#into = columnsFor(0, 0)
    return columns
  }

  #placeOf(kind: string): number {
    const known = this.#places.get(kind)
    if (known !== undefined) return known
    const [result, side, source, trashed, account = '', symbol = '', instrument = '']: KindColumns =
      JSON.parse(kind)
    this.#places.set(kind, this.kinds.length)
    this.kinds.push({
      account,
      symbol,
      instrument,
      side: side === 'LONG' || side === 'SHORT' ? side : null,
      result: RESULTS.find((one) => one === result) ?? 'PENDING',
      byHand: source === 'manual',
      trashed: trashed === 1,
    })
    return this.kinds.length - 1
  }

  // prettier-ignore
  #takeTrade = (
    key: number, kind: string, ticket: number | null, lots: number, openedAt: number, at: number,
    net: number | null, r: number | null,
  ): void => {
    const { trades } = this.#into
    const row = this.#row++
    trades.key[row] = key
    trades.kind[row] = this.#placeOf(kind)
    trades.ticket[row] = ticket ?? -1
    trades.lots[row] = lots
    trades.openedAt[row] = openedAt
    trades.at[row] = at
    trades.net[row] = net ?? Number.NaN
    trades.r[row] = r ?? Number.NaN
  }

  #takeClosing = (key: number, at: number, amount: number, costs: number): void => {
    const { closings } = this.#into
    const row = this.#row++
    closings.key[row] = key
    closings.at[row] = at
    closings.amount[row] = amount
    closings.costs[row] = costs
  }
}
