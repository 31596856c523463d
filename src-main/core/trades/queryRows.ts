// A position's rows in the query tables. Their figures need no journal, so an import's worker can work them out.
import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { toNumber } from '../../../src-shared/money/decimal.ts'
import { toInstant, type BrokerClock, type Time } from '../../../src-shared/time/brokerClock.ts'
import type { Facts, Result, Side } from '../../../src-shared/trades/facts.ts'
import { closingCosts, closingNet, type Figures } from '../../../src-shared/trades/figures.ts'
import type { Source } from '../../../src-shared/trades/ranking.ts'
import { BulkInsert } from '../storage/bulkInsert.ts'
import type { Database } from '../storage/database.ts'

type ClosingFigures = [time: Time, net: number | null, costs: number]

/** A list, because it crosses between threads as JSON, where names would double its size. */
export type RowFigures = [
  ticket: string | null,
  symbol: string,
  side: Side | null,
  lots: number,
  openTime: Time,
  openPrice: number | null,
  result: Result,
  net: number | null,
  r: number | null,
  openCosts: number | null,
  closings: ClosingFigures[],
]

const numberOf = (value: string | undefined) => (value === undefined ? null : toNumber(value))

export function rowFigures(facts: Omit<Facts, 'account'>, { result, net, r }: Figures): RowFigures {
  const { closings } = facts
  return [
    facts.ticket ?? null,
    facts.symbol,
    facts.side ?? null,
    toNumber(facts.lots),
    facts.openTime,
    numberOf(facts.openPrice),
    result,
    numberOf(net),
    r ?? null,
    numberOf(facts.openCosts),
    closings.map((closing) => [
      closing.time,
      numberOf(closings.length === 1 ? net : closingNet(closing)),
      toNumber(closingCosts(closing)),
    ]),
  ]
}

/** What the rows take from the journal. */
export interface Placing {
  account: string
  clock: BrokerClock
  source: Source
  trashed: boolean
}

// prettier-ignore
const TRADE_COLUMNS = ['key', 'account', 'ticket', 'symbol', 'instrument', 'side', 'lots', 'opened_at', 'open_price', 'source', 'at', 'result', 'net', 'r', 'open_costs', 'trashed'] as const

/** Gathers positions' rows. They are in the tables once `flush` has been called. */
export class QueryRows {
  #trades: BulkInsert<'trades'>
  #closings: BulkInsert<'closings'>

  constructor(db: Database) {
    this.#trades = new BulkInsert(db, 'trades', TRADE_COLUMNS)
    this.#closings = new BulkInsert(db, 'closings', ['trade', 'position', 'closed_at', 'net', 'costs'])
  }

  add(key: number, figures: RowFigures, { account, clock, source, trashed }: Placing): void {
    const [ticket, symbol, side, lots, openTime, openPrice, result, net, r, openCosts, closings] = figures
    const openedAt = toInstant(openTime, clock)
    let closedAt = 0
    closings.forEach(([time, amount, costs], position) => {
      closedAt = toInstant(time, clock)
      if (amount !== null) this.#closings.add(key, position, closedAt, amount, costs)
    })
    this.#trades.add(
      key,
      account,
      ticket === null ? null : toNumber(ticket) || 0,
      symbol,
      instrumentOf(symbol),
      side,
      lots,
      openedAt,
      openPrice,
      source,
      result === 'PENDING' ? openedAt : closedAt,
      result,
      net,
      r,
      openCosts,
      Number(trashed),
    )
  }

  flush(): void {
    this.#trades.flush()
    this.#closings.flush()
  }
}
