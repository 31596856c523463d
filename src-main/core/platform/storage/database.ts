import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Sqlite from 'better-sqlite3'
import { Kysely, SqliteDialect, type Compilable } from 'kysely'
import { cached } from '#shared/platform/caching/cached.ts'
import { isLocked } from '../ports/failures.ts'
import { requireFree, whenFreeSync } from './busyFiles.ts'
import { LockWait } from './lockWait.ts'
import type { Tables } from './tables.ts'

/** A database's files, with the log first: it may hold the latest changes, and must never meet another file. */
export const partsOf = (file: string) => [`${file}-wal`, `${file}-shm`, file]

export const requireDatabaseFree = (file: string) => partsOf(file).forEach((part) => requireFree(part, 'r+'))

/** SQLite's check does not look into the text of a record. */
export function isWhole(sqlite: Sqlite.Database): boolean {
  return (
    sqlite.pragma('quick_check', { simple: true }) === 'ok' &&
    !sqlite.prepare('select 1 from records where not json_valid(fields)').get()
  )
}

/** One SQLite connection. Queries run synchronously, so none can land inside another call's transaction. */
export class Database {
  readonly sqlite: Sqlite.Database
  readonly query: Kysely<Tables>
  #statements = new Map<string, Sqlite.Statement>()
  #wait: LockWait
  #timeout: number

  constructor(file: string, wait = new LockWait()) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    // SQLite would open it for reading alone, and stay so after its permissions were mended.
    if (existsSync(file)) accessSync(file, constants.W_OK)
    whenFreeSync(() => requireDatabaseFree(file))
    this.#wait = wait
    this.#timeout = wait.timeout
    this.sqlite = new Sqlite(file, { timeout: this.#timeout })
    this.query = new Kysely({ dialect: new SqliteDialect({ database: this.sqlite }) })
  }

  /** Kept apart from opening, because it writes to a file that may prove to be from a newer version. */
  configure(): void {
    // The page size counts only for a new file. Large pages and rare checkpoints halve the cost of a long import's commits.
    const speed = [
      'page_size = 16384',
      'cache_size = -12000',
      'wal_autocheckpoint = 2000',
      'journal_size_limit = 4000000',
    ]
    for (const pragma of speed) this.sqlite.pragma(pragma)
    this.#useLog()
    for (const pragma of ['synchronous = FULL', 'fullfsync = ON', 'secure_delete = ON'])
      this.sqlite.pragma(pragma)
  }

  /** A cached prepared statement, only for work done once a record: building a query per row is 10 times slower. */
  statement<Row = unknown>(sql: string): Sqlite.Statement<unknown[], Row> {
    // The caller names the row type of its own SQL.
    return cached(this.#statements, sql, () => this.sqlite.prepare(sql)) as Sqlite.Statement<unknown[], Row>
  }

  all<Row>(query: Compilable<Row>): Row[] {
    const { sql, parameters } = query.compile()
    return this.statement<Row>(sql).all(parameters)
  }

  get<Row>(query: Compilable<Row>): Row | undefined {
    const { sql, parameters } = query.compile()
    return this.statement<Row>(sql).get(parameters)
  }

  has(query: Compilable): boolean {
    return this.get(query) !== undefined
  }

  keys(query: Compilable<{ key: number }>): number[] {
    return this.all(query).map(({ key }) => key)
  }

  count(query: Compilable): number {
    const { sql, parameters } = query.compile()
    return this.statement<number>(`select count(*) from (${sql})`).pluck().get(parameters) ?? 0
  }

  /** Gives the number of rows changed. */
  run(query: Compilable): number {
    const { sql, parameters } = query.compile()
    return this.statement(sql).run(parameters).changes
  }

  /** It rises with every row that this connection writes. */
  get writes(): number {
    return this.statement<number>('select total_changes()').pluck().get() ?? 0
  }

  /** Several reads that see one state, even while another process writes. */
  snapshot<T>(read: () => T): T {
    return this.sqlite.transaction(read).deferred()
  }

  /** A deferred transaction that read first would fail, not wait, if the command line wrote meanwhile. */
  write<T>(work: () => T): T {
    const { timeout } = this.#wait
    if (timeout !== this.#timeout) this.sqlite.pragma(`busy_timeout = ${(this.#timeout = timeout)}`)
    try {
      const result = this.sqlite.transaction(work).immediate()
      this.#wait.succeeded()
      return result
    } catch (error) {
      this.#wait.failed(error)
      throw error
    }
  }

  number(pragma: 'user_version' | 'data_version'): number {
    return Number(this.sqlite.pragma(pragma, { simple: true }))
  }

  /** A new file's switch reads before it writes, so SQLite fails it at once if another process is making the file too. */
  #useLog(): void {
    const deadline = performance.now() + this.#timeout
    for (;;) {
      try {
        return void this.sqlite.pragma('journal_mode = WAL')
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error
        // This does wait for the lock.
        this.sqlite.exec('begin immediate; rollback')
      }
    }
  }
}
