import type { JournalRecord } from '#shared/platform/records/record.ts'
import { writeFields, type Stamp, erase } from '#shared/platform/records/write.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Ports } from '../ports/ports.ts'
import { BulkInsert } from './bulkInsert.ts'
import type { Database } from './database.ts'
import { type StoredRecord, highestKey, type Records } from './records.ts'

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
  readonly stamp: Stamp
  #db: Database
  #records: Records
  #inserts = new Map<string, BulkInsert<'records'>>()
  #lastKey: number

  constructor(db: Database, records: Records, ports: Ports) {
    const at = ports.now()
    this.stamp = (value) => ({ id: ports.randomId(), value, at })
    this.#db = db
    this.#records = records
    this.#lastKey = highestKey(db)
  }

  /** Stores `after` in the place of `before`, which must have been read in this transaction. */
  put(before: JournalRecord, after: JournalRecord): void {
    const json = JSON.stringify(after.fields)
    if (json !== (isStored(before) ? JSON.stringify(before.fields) : '{}'))
      this.#store(before, after, json, 1)
  }

  /** Stores what a pull left of a record. It stays unsent unless that is just what the server holds. */
  receive(before: JournalRecord, after: JournalRecord, pulled: JournalRecord): void {
    const json = JSON.stringify(after.fields)
    const unsent = after === pulled || json === JSON.stringify(pulled.fields) ? 0 : 1
    if (!isStored(before) || json !== JSON.stringify(before.fields))
      return this.#store(before, after, json, unsent)
    this.flush()
    // A refused record that has not changed stays refused.
    this.#db
      .statement('update records set unsent = ? where key = ? and (unsent > 0) <> ?')
      .run(unsent, before.key, unsent)
  }

  #store(before: JournalRecord, { kind, id, fields }: JournalRecord, json: string, unsent: number): void {
    const stored = isStored(before)
    const record = { key: stored ? before.key : ++this.#lastKey, kind, id, fields }
    if (stored) {
      this.flush()
      this.#db
        .statement('update records set fields = ?, unsent = ? where key = ?')
        .run(json, unsent, record.key)
    } else {
      this.#insertsOf(kind, unsent).add(record.key, id, json)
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

  /** As `set`, for a record as it stands now. One that was never written is made. */
  update(kind: string, id: string, values: Record<string, unknown>, seen?: ReadonlySet<string>): void {
    this.set(this.#records.get(kind, id), values, seen)
  }

  erase(record: JournalRecord): void {
    this.put(record, erase(record, this.stamp))
  }

  flush(): void {
    for (const inserts of this.#inserts.values()) inserts.flush()
  }

  #insertsOf(kind: string, unsent: number): BulkInsert<'records'> {
    const make = () => new BulkInsert(this.#db, 'records', ['key', 'id', 'fields'], { kind, unsent })
    return cached(this.#inserts, unsent + kind, make)
  }
}
