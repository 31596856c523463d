import {
  NO_HABITS,
  type ClosingLine,
  type Marks,
  type TradeLine,
} from '../../../src-shared/statistics/lines.ts'
import type { Database } from './database.ts'

/** The columns of text, which few trades differ in. They cross from SQLite as one value. */
const KIND = 'json_array(result, side, source, trashed, instrument, symbol, account)'
const RESULTS = ['WIN', 'LOSS', 'BREAKEVEN', 'PENDING'] as const

type Kind = Pick<TradeLine, 'result' | 'side' | 'byHand' | 'trashed' | 'instrument' | 'symbol' | 'account'>
type KindColumns = [string, string | null, string, number, string, string, string]
type Maybe = number | null

/** Reads lines from the query tables. */
export class LineReader {
  #db: Database
  #kinds = new Map<string, Kind>()
  /** One copy of each text, so that lines compare and hash it at once. Labels are under their lower case. */
  #texts = new Map<string, string>()
  #labels = new Map<string, string>()
  #trades: TradeLine[] = []
  #closings: ClosingLine[] = []

  constructor(db: Database) {
    this.#db = db
    // Handing each row to a function takes two thirds of the time that making an array of it does.
    db.sqlite.function('take_line', { directOnly: true }, this.#take)
  }

  /** `keys` lists some trades, besides which all past `after` are read. Without it, every trade is. */
  read(some?: { keys: number[]; after: number }): { trades: TradeLine[]; closings: ClosingLine[] } {
    const given = some ? [JSON.stringify(some.keys), some.after] : []
    const chosen = (key: string) =>
      some ? `${key} in (select value from json_each(?) union select key from trades where key > ?)` : '1'
    this.#trades = []
    this.#closings = []
    this.#db
      .statement(
        `select count(take_line(key, ${KIND}, ifnull(ticket, -1), lots, opened_at, at, trades.net, r,
           closed_at - at, closings.net, costs))
         from trades ${some ? '' : 'indexed by trades_by_time'} left join closings on trade = key
         where ${chosen('key')}`,
      )
      .get(given)
    const marks = this.#db.statement<[number, keyof Marks | 'is', string]>(
      `select trade, kind, label from trade_marks where (kind <> 'is' or label = 'noted') and ${chosen('trade')}`,
    )
    this.#mark(marks.raw().all(given))
    return { trades: this.#trades, closings: this.#closings }
  }

  #mark(rows: [number, keyof Marks | 'is', string][]): void {
    if (rows.length === 0) return
    const marksAt = new Map<number, Marks>()
    for (const [key, kind, label] of rows) {
      let marks = marksAt.get(key)
      if (!marks)
        marksAt.set(key, (marks = { setup: [], emotion: [], tag: [], mistake: [], kept: [], broken: [] }))
      if (kind === 'is') continue
      const name = `${kind} ${label.toLowerCase()}`
      let spelt = this.#labels.get(name)
      if (spelt === undefined) this.#labels.set(name, (spelt = label))
      if (!marks[kind].includes(spelt)) marks[kind] = [...marks[kind], spelt]
    }
    for (const trade of this.#trades) trade.marks = marksAt.get(trade.key) ?? null
  }

  #kindOf(joined: string): Kind {
    let kind = this.#kinds.get(joined)
    if (kind) return kind
    const one = (text: string) => this.#texts.get(text) ?? (this.#texts.set(text, text), text)
    const [result, side, source, trashed, instrument, symbol, account]: KindColumns = JSON.parse(joined)
    kind = {
      result: RESULTS.find((known) => known === result) ?? 'PENDING',
      side: side === 'LONG' ? 'LONG' : side === 'SHORT' ? 'SHORT' : null,
      byHand: source === 'manual',
      trashed: trashed === 1,
      instrument: one(instrument),
      symbol: one(symbol),
      account: one(account),
    }
    this.#kinds.set(joined, kind)
    return kind
  }

  /** A position comes once for each of its closings, and once with nulls if it has none. */
  // prettier-ignore
  #take = (
    key: number, joined: string, ticket: number, lots: number, openedAt: number, at: number, net: Maybe, r: Maybe,
    closedAfter: Maybe, amount: Maybe, costs: Maybe,
  ): void => {
    let trade = this.#trades.at(-1)
    if (trade?.key !== key) {
      const { result, side, byHand, trashed, instrument, symbol, account } = this.#kindOf(joined)
      trade = {
        key, account, ticket, symbol, instrument, side, lots, openedAt, at, result, net, r, costs: 0, byHand, trashed,
        marks: null, day: 0, openDay: 0, hour: null, session: null, mood: null, habits: NO_HABITS,
      }
      this.#trades.push(trade)
    }
    if (closedAfter === null || amount === null || costs === null) return
    trade.costs += costs
    this.#closings.push({ trade, at: at + closedAfter, amount, costs, day: 0, balance: 0, jointBalance: 0 })
  }
}
