// A position's rows in the query tables.
import { sql } from 'kysely'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { valuesToStore } from '#shared/journal/fields/fields.ts'
import { shownFigures } from '#shared/journal/trades/assumed.ts'
import { averageExit } from '#shared/journal/trades/figures.ts'
import type { Trade } from '#shared/journal/trades/trade.ts'
import { placeInTime, rowFigures, type RowFigures } from '#shared/journal/columns/rowFigures.ts'
import type { Source } from '#shared/journal/trades/ranking.ts'
import { BulkInsert } from '../../platform/storage/bulkInsert.ts'
import type { Database } from '../../platform/storage/database.ts'

/** What the rows take from the journal. */
export interface Placing {
  account: string
  shownUnder: Account
  source: Source
  trashed: boolean
}

// prettier-ignore
const TRADE_COLUMNS = ['key', 'kind', 'ticket', 'lots', 'opened_at', 'open_price', 'at', 'net', 'r', 'open_costs', 'costs'] as const

/** Gathers the rows of positions that are placed alike. They are in the tables once `flush` has been called. */
export class QueryRows {
  #db: Database
  #placing: Placing
  #trades: BulkInsert<'trade_rows'>
  #closings: BulkInsert<'part_closings'>
  /** By symbol. */
  #kinds = new Map<string, (Pick<RowFigures, 'side' | 'result' | 'assumed'> & { kind: number })[]>()

  constructor(db: Database, placing: Placing) {
    this.#db = db
    this.#placing = placing
    this.#trades = new BulkInsert(db, 'trade_rows', TRADE_COLUMNS)
    this.#closings = new BulkInsert(db, 'part_closings', ['trade', 'position', 'closed_at', 'net', 'costs'])
  }

  add(key: number, trade: Trade): void {
    const { source, facts, notes, otherTexts, result, lastStopRisk, takesLastStop } = trade
    const { name: accountName, currency, clock } = this.#placing.shownUnder
    const figures = rowFigures(facts, trade)
    const { openedAt, at, costs } = placeInTime(figures, clock, (position, closedAt, net, costs) =>
      this.#closings.add(key, position, closedAt, net, costs),
    )
    this.#trades.add(
      key,
      this.#kindOf(figures),
      figures.ticket,
      figures.lots,
      openedAt,
      figures.openPrice,
      at,
      figures.net,
      figures.r,
      figures.openCosts,
      costs,
    )
    const closedAt = result === 'PENDING' ? null : at
    const [instrument, exitPrice] = [instrumentOf(facts.symbol), averageExit(facts)]
    // prettier-ignore
    const values = valuesToStore({
      source, facts, notes, otherTexts, result, accountName, currency, instrument, openedAt, closedAt, exitPrice,
      lastStopRisk, takesLastStop, risk: shownFigures(trade, {}).risk,
    })
    const noted = Object.values(notes).some((note) => note !== undefined)
    this.#db
      .statement('insert into trade_values values (?, ?, jsonb(?))')
      .run(key, Number(noted), JSON.stringify(values))
  }

  flush(): void {
    this.#trades.flush()
    this.#closings.flush()
  }

  #kindOf({ symbol, side, result, assumed }: RowFigures): number {
    const known = this.#kinds.get(symbol) ?? []
    for (const one of known)
      if (one.side === side && one.result === result && one.assumed === assumed) return one.kind

    const { account, source, trashed } = this.#placing
    const row = {
      symbol,
      account,
      instrument: instrumentOf(symbol),
      source,
      result,
      trashed: Number(trashed),
      assumed: Number(assumed),
    }
    const { query } = this.#db
    const { kind = 0 } =
      this.#db.get(
        query
          .selectFrom('trade_kinds')
          .select('kind')
          .where((eb) => eb.and(row))
          .where(sql<boolean>`side is ${side}`),
      ) ??
      this.#db.get(
        query
          .insertInto('trade_kinds')
          .values({ ...row, side })
          .returning('kind'),
      ) ??
      {}
    this.#kinds.set(symbol, [...known, { side, result, assumed, kind }])
    return kind
  }
}
