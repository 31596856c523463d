import { sql } from 'kysely'
import type { ZodType } from 'zod'
import type { Fields, JournalRecord } from '#shared/platform/records/record.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { damagedJournal } from '../ports/failures.ts'
import type { Database } from './database.ts'

export interface StoredRecord extends JournalRecord {
  key: number
}

interface Row {
  key: number
  kind: string
  id: string
  fields: string
}

const SELECT = 'select key, kind, id, fields from records'

const BY_ID = `${SELECT} where kind = ? and id = ?`
const BY_KEY = `${SELECT} where key = ?`

function fromRow({ key, kind, id, fields }: Row): StoredRecord {
  try {
    const parsed: Fields = JSON.parse(fields)
    return { key, kind, id, fields: parsed }
  } catch (cause) {
    throw damagedJournal(cause)
  }
}

/** What a transaction has written. Some of it may not be inserted yet. */
interface Unflushed {
  written: Map<string, Map<string, StoredRecord>>
  flush(): void
}

/** Reads records. Writing goes through Journal.write. */
export class Records {
  #db: Database
  #unflushed: Unflushed | undefined

  constructor(db: Database) {
    this.#db = db
  }

  /** While `work` runs, reads see its own writes. */
  during<T>(unflushed: Unflushed, work: () => T): T {
    this.#unflushed = unflushed
    try {
      const result = work()
      unflushed.flush()
      return result
    } finally {
      this.#unflushed = undefined
    }
  }

  find(kind: string, id: string): StoredRecord | undefined {
    const written = this.#unflushed?.written.get(kind)?.get(id)
    if (written) return written
    const row = this.#db.statement<Row>(BY_ID).get(kind, id)
    return row && fromRow(row)
  }

  has(kind: string, id: string): boolean {
    return this.find(kind, id) !== undefined
  }

  /** A record that was never written has no fields. */
  get(kind: string, id: string): JournalRecord {
    return this.find(kind, id) ?? { kind, id, fields: {} }
  }

  byKey(key: number): StoredRecord | undefined {
    this.#unflushed?.flush()
    const row = this.#db.statement<Row>(BY_KEY).get(key)
    return row && fromRow(row)
  }

  /** Every record of a kind, a page at a time. The journal may be written to between pages. */
  *pages(kind: string): Generator<StoredRecord[]> {
    this.#unflushed?.flush()
    const page = this.#db.statement<Row>(`${SELECT} where kind = ? and id > ? order by id limit 1000`)
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: Row[] = page.all(kind, after)
      if (rows.length > 0) yield rows.map(fromRow)
      after = rows.at(999)?.id
    }
  }

  /** Accounts come first, so that trades are read on their own clocks. */
  kinds(): string[] {
    this.#unflushed?.flush()
    const kinds = this.#db.query.selectFrom('records').select('kind').distinct()
    return this.#db.all(kinds.orderBy(sql`kind <> 'account'`).orderBy('kind')).map(({ kind }) => kind)
  }

  all(kind: string): StoredRecord[] {
    return [...this.pages(kind)].flat()
  }

  /** For a kind whose records keep all in one field: each value with its record's id. */
  values<Value extends object>(
    kind: string,
    field: string,
    schema: ZodType<Value>,
  ): (Value & { id: string })[] {
    return this.all(kind).flatMap((record) => {
      const value = readValue(record, field, schema)
      return value ? [{ ...value, id: record.id }] : []
    })
  }
}

export function highestKey(db: Database): number {
  return db.get(db.query.selectFrom('records').select('key').orderBy('key', 'desc'))?.key ?? 0
}
