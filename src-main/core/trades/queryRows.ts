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
const TRADE_COLUMNS = ['key', 'kind', 'ticket', 'lots', 'opened_at', 'open_price', 'at', 'net', 'r', 'open_costs', 'costs'] as const

/** Gathers the rows of positions that are placed alike. They are in the tables once `flush` has been called. */
export class QueryRows {
  #db: Database
  #placing: Placing
  #trades: BulkInsert<'trade_rows'>
  #closings: BulkInsert<'part_closings'>
  /** By symbol. */
  #kinds = new Map<string, (Pick<RowFigures, 'side' | 'result'> & { kind: number })[]>()

  constructor(db: Database, placing: Placing) {
    this.#db = db
    this.#placing = placing
    this.#trades = new BulkInsert(db, 'trade_rows', TRADE_COLUMNS)
    this.#closings = new BulkInsert(db, 'part_closings', ['trade', 'position', 'closed_at', 'net', 'costs'])
  }

  add(key: number, figures: RowFigures): void {
    const { clock } = this.#placing
    const { closings, result } = figures
    const inOneGo = result !== 'PENDING' && closings.length === 1 && figures.net !== null
    const openedAt = instantOf(figures.opened, clock)
    let closedAt = 0
    closings.forEach(({ closed, net, costs }, position) => {
      closedAt = instantOf(closed, clock)
      if (net !== null && !inOneGo) this.#closings.add(key, position, closedAt, net, costs)
    })
    this.#trades.add(
      key,
      this.#kindOf(figures),
      figures.ticket,
      figures.lots,
      openedAt,
      figures.openPrice,
      result === 'PENDING' ? openedAt : closedAt,
      figures.net,
      figures.r,
      figures.openCosts,
      inOneGo ? closings[0]?.costs : null,
    )
  }

  flush(): void {
    this.#trades.flush()
    this.#closings.flush()
  }

  #kindOf({ symbol, side, result }: RowFigures): number {
    const known = this.#kinds.get(symbol) ?? []
    for (const one of known) if (one.side === side && one.result === result) return one.kind

    const { account, source, trashed } = this.#placing
    const names = '(symbol, account, instrument, side, source, result, trashed)'
    const values = [symbol, account, instrumentOf(symbol), side, source, result, Number(trashed)]
    const run = (sql: string) => this.#db.statement<{ kind: number }>(sql).get(values)?.kind
    const kind =
      run(`select kind from trade_kinds where ${names} is (?, ?, ?, ?, ?, ?, ?)`) ??
      run(`insert into trade_kinds ${names} values (?, ?, ?, ?, ?, ?, ?) returning kind`) ??
      0
    this.#kinds.set(symbol, [...known, { side, result, kind }])
    return kind
  }
}
