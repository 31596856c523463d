import type { JournalRecord } from '../../../src-shared/records/record.ts'
import { writeFields, type Stamp } from '../../../src-shared/records/write.ts'
import type { Ports } from '../ports.ts'
import { BulkInsert } from './bulkInsert.ts'
import type { Database } from './database.ts'
import type { StoredRecord } from './records.ts'

export interface Change {
  record: StoredRecord
  /** Undefined when the query tables have never held this record. */
  before?: JournalRecord
}

function isStored(record: JournalRecord): record is StoredRecord {
  return 'key' in record
}

/** The writes of one transaction. New records are inserted together, and are found in `written` meanwhile. */
export class Writer {
  readonly changes = new Map<number, Change>()
  /** By kind, then by id. */
  readonly written = new Map<string, Map<string, StoredRecord>>()
  /** The ids given to `insert`, by kind. */
  readonly inserted = new Map<string, Set<string>>()
  readonly stamp: Stamp
  #db: Database
  #inserts: BulkInsert<'records'>
  #lastKey: number

  constructor(db: Database, ports: Ports) {
    const at = ports.now()
    this.stamp = (value) => ({ id: ports.randomId(), value, at })
    this.#db = db
    this.#inserts = new BulkInsert(db, 'records', ['key', 'kind', 'id', 'fields', 'unsent'])
    this.#lastKey =
      db.statement<{ key: number | null }>('select max(key) as key from records').get()?.key ?? 0
  }

  /** Stores `after` in the place of `before`, which must have been read in this transaction. */
  put(before: JournalRecord, { kind, id, fields }: JournalRecord): void {
    const json = JSON.stringify(fields)
    const stored = isStored(before)
    if (json === (stored ? JSON.stringify(before.fields) : '{}')) return
    const record = { key: stored ? before.key : ++this.#lastKey, kind, id, fields }
    if (stored) {
      this.flush()
      this.#db.statement('update records set fields = ?, unsent = 1 where key = ?').run(json, record.key)
    } else {
      this.#inserts.add(record.key, kind, id, json, 1)
    }
    const ofKind = this.written.get(kind) ?? new Map<string, StoredRecord>()
    this.written.set(kind, ofKind.set(id, record))
    const first = this.changes.get(record.key) ?? { before: stored ? before : undefined }
    this.changes.set(record.key, { record, before: first.before })
  }

  /** Gives a record's fields new values, replacing the heads in `seen`, or else all. */
  set(record: JournalRecord, values: Record<string, unknown>, seen?: ReadonlySet<string>): void {
    this.put(record, writeFields(record, values, this.stamp, seen))
  }

  /**
   * Stores a new record of one field from its value's JSON, as `set` would from the value, and gives its key.
   * No projection hears of it: the caller adds its rows to the query tables, in the same transaction.
   */
  insert(kind: string, id: string, field: string, json: string): number {
    const head = this.stamp(null)
    const fields = `{${JSON.stringify(field)}:{"heads":[{"id":${JSON.stringify(head.id)},"value":${json},"at":${head.at}}],"replaced":[]}}`
    this.#inserts.add(++this.#lastKey, kind, id, fields, 1)
    this.inserted.set(kind, (this.inserted.get(kind) ?? new Set<string>()).add(id))
    return this.#lastKey
  }

  flush(): void {
    this.#inserts.flush()
  }
}
