import type { Generated } from 'kysely'
import { emptyColumns, type StoredColumns } from '#shared/journal/columns/arrangeColumns.ts'
import type { Database } from '../../platform/storage/database.ts'
import type { Result, Side } from '#shared/journal/trades/facts.ts'
import type { Source } from '#shared/journal/trades/ranking.ts'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** A number is never given to a second kind, even once the first is gone. */
    trade_kinds: {
      kind: Generated<number>
      account: string
      symbol: string
      instrument: string
      side: Side | null
      source: Source
      result: Result
      trashed: number
      assumed: number
    }
    /** One row a position, under the key of its first part. */
    trade_rows: {
      key: number
      kind: number
      /** To order trades of the same second: 0 for a ticket that is no number, null for none. */
      ticket: number | null
      lots: number
      opened_at: number
      open_price: number | null
      /** When the position closed or, while any part is open, when it opened. */
      at: number
      net: number | null
      r: number | null
      open_costs: number | null
      /** Only where the row is its own one closing. Any other trade's are in `part_closings`. */
      costs: number | null
    }
    part_closings: { trade: number; position: number; closed_at: number; net: number; costs: number }
    /** These two are views of the three tables above. */
    trades: Omit<Tables['trade_rows'] & Tables['trade_kinds'], 'kind' | 'costs' | 'assumed'>
    closings: Tables['part_closings']
  }
}

/** Some records' keys, and every key past `after`. */
export interface Changed {
  keys: number[]
  after: number
}

/** SQLite hands each row to a function, which takes half the time that making an array of it does. */
export class ColumnReader {
  #db: Database
  #into = emptyColumns(0, 0)
  #row = 0

  constructor(db: Database) {
    this.#db = db
    db.sqlite.function('take_trade', { directOnly: true }, this.#takeTrade)
    db.sqlite.function('take_part', { directOnly: true }, this.#takePart)
  }

  /** Every trade, or only those that changed. Call it inside a snapshot. */
  read(changed?: Changed): StoredColumns {
    const keys = 'select value from json_each(?) union select key from trade_rows where key > ?'
    const [trades, parts] = changed
      ? [`trade_rows where key in (${keys})`, `part_closings where trade in (${keys})`]
      : ['trade_rows', 'part_closings']
    const count = (what: string, from: string) => {
      this.#row = 0
      const query = this.#db.statement<number>(`select count(${what}) from ${from}`).pluck()
      return query.get(changed ? [JSON.stringify(changed.keys), changed.after] : []) ?? 0
    }
    const columns = (this.#into = emptyColumns(count('*', trades), count('*', parts)))
    count('take_trade(key, kind, ticket, lots, opened_at, at, net, r, costs)', trades)
    count('take_part(trade, closed_at, net, costs)', parts)
    this.#into = emptyColumns(0, 0)
    return columns
  }

  // prettier-ignore
  #takeTrade = (
    key: number, kind: number, ticket: number | null, lots: number, openedAt: number, at: number,
    net: number | null, r: number | null, costs: number | null,
  ): void => {
    const { trades } = this.#into
    const row = this.#row++
    trades.key[row] = key
    trades.kind[row] = kind
    trades.ticket[row] = ticket ?? -1
    trades.lots[row] = lots
    trades.openedAt[row] = openedAt
    trades.at[row] = at
    trades.net[row] = net ?? Number.NaN
    trades.r[row] = r ?? Number.NaN
    trades.costs[row] = costs ?? Number.NaN
  }

  #takePart = (key: number, at: number, amount: number, costs: number): void => {
    const { parts } = this.#into
    const row = this.#row++
    parts.key[row] = key
    parts.at[row] = at
    parts.amount[row] = amount
    parts.costs[row] = costs
  }
}
