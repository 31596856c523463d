import type { AwardRule } from '../../../src-shared/rewards/awards.ts'
import type { Result, Side } from '../../../src-shared/trades/facts.ts'
import type { Source } from '../../../src-shared/trades/ranking.ts'

/**
 * `records` is the journal. The rest are query tables, keyed by their record's row key. Their money is
 * `real`, which gives back any decimal of up to 15 digits; it is added up with ExactSum, never in SQL.
 */
export interface Tables {
  records: { key: number; kind: string; id: string; fields: string; unsent: number }
  /** One row a position, under the key of its first part. */
  trades: {
    key: number
    account: string
    /** To order trades of the same second: 0 for a ticket that is no number, null for none. */
    ticket: number | null
    symbol: string
    instrument: string
    side: Side | null
    lots: number
    opened_at: number
    open_price: number | null
    source: Source
    /** When the position closed or, while any part is open, when it opened. */
    at: number
    result: Result
    net: number | null
    r: number | null
    open_costs: number | null
    trashed: number
  }
  closings: { trade: number; position: number; closed_at: number; net: number; costs: number }
  /** A part names another record as the rest of its position. */
  trade_links: { part: number; target: string }
  cash_entries: { key: number; account: string; at: number; type: string; amount: number }
  /** What a trade outside Trash can be found by. `is` holds `noted`, and the efforts that badges count. */
  trade_marks: {
    trade: number
    kind: 'is' | 'setup' | 'emotion' | 'tag' | 'mistake' | 'kept' | 'broken'
    label: string
  }
  /** FTS5: one row for each record with notes. */
  note_search: { rowid: number; text: string }
  awards: {
    key: number
    id: string
    rule: AwardRule
    day: string
    at: number
    trade: string | null
    same_price: string | null
    same_day: string | null
  }
}
