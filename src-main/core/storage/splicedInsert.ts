import type { Database } from './database.ts'

const ROWS_A_STATEMENT = 100
const VALUES_A_ROW = 5

/** A record's fields are `start`, its head's id, `middle`, a span of `bytes` and `end`. */
export interface Splice {
  kind: string
  start: string
  middle: string
  /** In UTF-8. */
  bytes: Uint8Array
  end: string
}

const insertOf = (rows: number) => `insert or fail into records (key, kind, id, fields, unsent)
  select column1, @kind, column2, concat(@start, column3, @middle, substr(@bytes, column4, column5), @end), 1
  from (values ${Array(rows).fill('(?, ?, ?, ?, ?)').join(', ')})`
const [ONE, MANY] = [insertOf(1), insertOf(ROWS_A_STATEMENT)]

/** New records whose text SQLite puts together, which is quicker than decoding, joining and handing it over. */
export class SplicedInsert {
  #db: Database
  #splice: Splice
  #values: unknown[] = []
  /** Of the bytes that the waiting rows need. SQLite copies what it is given. */
  #span = { from: 0, to: 0 }

  constructor(db: Database, splice: Splice) {
    this.#db = db
    this.#splice = splice
  }

  /** Each span must lie after the one before. */
  add(key: number, id: string, head: string, from: number, to: number): void {
    if (this.#values.length === 0) this.#span.from = from
    this.#span.to = to
    const count = this.#values.push(key, id, head, from - this.#span.from + 1, to - from)
    if (count === VALUES_A_ROW * ROWS_A_STATEMENT) this.#run(MANY, count)
  }

  flush(): void {
    while (this.#values.length > 0) this.#run(ONE, VALUES_A_ROW)
  }

  #run(sql: string, count: number): void {
    const bytes = this.#splice.bytes.subarray(this.#span.from, this.#span.to)
    this.#db.statement(sql).run({ ...this.#splice, bytes }, ...this.#values.splice(0, count))
  }
}
