import type { Generated } from 'kysely'

/**
 * `records` is the journal, and the next four are how far it has synced. The rest are query tables, keyed by their record's row key. Their money is
 * `real`, which gives back any decimal of up to 15 digits; it is added up with ExactSum, never in SQL. A feature declares its own tables beside their projection.
 */
export interface Tables {
  /** `unsent` is 0 once the server is known to hold all of a record, 1 until then, and 2 if it was refused. */
  records: { key: number; kind: string; id: string; fields: string; unsent: number }
  sync_state: { name: string; value: string }
  refused_records: { key: number; reason: string }
  /** Those that a restore has brought in since the last full pull. */
  restored_records: { kind: string; id: string }
  /** The heads whose picture is known to be both here and on the server, or that the server will not take. */
  settled_screenshots: { head: string; refusal: string | null }

  cited_screenshots: { record: number; head: string; hash: string }
  /** A part names another record as the rest of its position. */
  trade_links: { part: number; target: string }
  /** What a trade outside Trash can be found by. `is` holds `noted`, `recovered` and the efforts that badges count. */
  trade_marks: {
    trade: number
    /** `is`, or a note's `mark`. */
    kind: string
    label: string
  }
  /** The records that show two versions of something, until the trader settles it. */
  conflicts: { record: number }
  /** What notes held before they were overwritten. It is this computer's own, and no rebuild empties it. */
  earlier_texts: {
    key: Generated<number>
    record: number
    field: string
    head: string
    text: string
    at: number
  }
  /** FTS5: one row for each record with notes. `own` has the words of the trader's own fields. */
  note_search: { rowid: number; text: string; own: string }
}
