// A position's rows in the query tables. Their figures need no journal, so an import's worker can work them out.
import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { toNumber } from '../../../src-shared/money/decimal.ts'
import { instantOf, readingOf, type BrokerClock, type Reading } from '../../../src-shared/time/brokerClock.ts'
import type { Facts, Result, Side } from '../../../src-shared/trades/facts.ts'
import { closingCosts, closingNet, type Figures } from '../../../src-shared/trades/figures.ts'
import type { Source } from '../../../src-shared/trades/ranking.ts'
import { BulkInsert } from '../storage/bulkInsert.ts'
import type { Database } from '../storage/database.ts'

export interface RowFigures {
  symbol: string
  side: Side | null
  result: Result
  ticket: number | null
  lots: number
  opened: Reading
  openPrice: number | null
  net: number | null
  r: number | null
  openCosts: number | null
  closings: { closed: Reading; net: number | null; costs: number }[]
}

const numberOf = (value: string | undefined) => (value === undefined ? null : toNumber(value))

export function rowFigures(facts: Omit<Facts, 'account'>, { result, net, r }: Figures): RowFigures {
  const { ticket, closings } = facts
  return {
    symbol: facts.symbol,
    side: facts.side ?? null,
    result,
    ticket: ticket === undefined ? null : toNumber(ticket) || 0,
    lots: toNumber(facts.lots),
    opened: readingOf(facts.openTime),
    openPrice: numberOf(facts.openPrice),
    net: numberOf(net),
    r: r ?? null,
    openCosts: numberOf(facts.openCosts),
    closings: closings.map((closing) => ({
      closed: readingOf(closing.time),
      net: numberOf(closings.length === 1 ? net : closingNet(closing)),
      costs: toNumber(closingCosts(closing)),
    })),
  }
}

/** What the rows take from the journal. */
export interface Placing {
  account: string
  clock: BrokerClock
  source: Source
  trashed: boolean
}

// prettier-ignore
const TRADE_COLUMNS = ['key', 'ticket', 'symbol', 'instrument', 'side', 'lots', 'opened_at', 'open_price', 'at', 'result', 'net', 'r', 'open_costs'] as const

/** Gathers the rows of positions that are placed alike. They are in the tables once `flush` has been called. */
export class QueryRows {
  #trades: BulkInsert<'trades'>
  #closings: BulkInsert<'closings'>
  #clock: BrokerClock

  constructor(db: Database, { account, clock, source, trashed }: Placing) {
    this.#trades = new BulkInsert(db, 'trades', TRADE_COLUMNS, { account, source, trashed: Number(trashed) })
    this.#closings = new BulkInsert(db, 'closings', ['trade', 'position', 'closed_at', 'net', 'costs'])
    this.#clock = clock
  }

  add(key: number, figures: RowFigures): void {
    const openedAt = instantOf(figures.opened, this.#clock)
    let closedAt = 0
    figures.closings.forEach(({ closed, net, costs }, position) => {
      closedAt = instantOf(closed, this.#clock)
      if (net !== null) this.#closings.add(key, position, closedAt, net, costs)
    })
    this.#trades.add(
      key,
      figures.ticket,
      figures.symbol,
      instrumentOf(figures.symbol),
      figures.side,
      figures.lots,
      openedAt,
      figures.openPrice,
      figures.result === 'PENDING' ? openedAt : closedAt,
      figures.result,
      figures.net,
      figures.r,
      figures.openCosts,
    )
  }

  flush(): void {
    this.#trades.flush()
    this.#closings.flush()
  }
}
