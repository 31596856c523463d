import type { Fields, JournalRecord } from '../../../src-shared/records/record.ts'
import { damagedJournal } from '../failures.ts'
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

function fromRow({ key, kind, id, fields }: Row): StoredRecord {
  try {
    const parsed: Fields = JSON.parse(fields)
    return { key, kind, id, fields: parsed }
  } catch (cause) {
    throw damagedJournal(cause)
  }
}

/** Reads records. Writing goes through Journal.write. */
export class Records {
  #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  find(kind: string, id: string): StoredRecord | undefined {
    const row = this.#db.statement<Row>(`${SELECT} where kind = ? and id = ?`).get(kind, id)
    return row && fromRow(row)
  }

  /** A record that was never written has no fields. */
  get(kind: string, id: string): JournalRecord {
    return this.find(kind, id) ?? { kind, id, fields: {} }
  }

  byKey(key: number): StoredRecord | undefined {
    const row = this.#db.statement<Row>(`${SELECT} where key = ?`).get(key)
    return row && fromRow(row)
  }

  /** Every record of a kind, a page at a time. The journal may be written to between pages. */
  *pages(kind: string, idPrefix = ''): Generator<StoredRecord[]> {
    const page = this.#db.statement<Row>(
      `${SELECT} where kind = ? and id > ? and id < ? order by id limit 1000`,
    )
    for (let after: string | undefined = idPrefix; after !== undefined;) {
      const rows: Row[] = page.all(kind, after, `${idPrefix}\u{10ffff}`)
      if (rows.length > 0) yield rows.map(fromRow)
      after = rows.at(999)?.id
    }
  }

  /** Accounts come first, so that trades are read on their own clocks. */
  kinds(): string[] {
    const kinds = this.#db.statement<{ kind: string }>(
      "select distinct kind from records order by kind <> 'account', kind",
    )
    return kinds.all().map(({ kind }) => kind)
  }

  all(kind: string): StoredRecord[] {
    return [...this.pages(kind)].flat()
  }
}
