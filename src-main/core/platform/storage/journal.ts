import { setImmediate } from 'node:timers/promises'
import { journalMigrations } from '../../../../migrations/journal/index.ts'
import type { Ports } from '../ports/ports.ts'
import { Database } from './database.ts'
import type { LockWait } from './lockWait.ts'
import { migrate } from './migrate.ts'
import { Records } from './records.ts'
import type { Tables } from './tables.ts'
import { Writer, type Change } from './writer.ts'

/** Keeps the query tables of one kind of record in step. */
export interface Projection {
  kind: string
  tables: (keyof Tables)[]
  /** Gets every change of a transaction, of any kind. */
  refresh(changes: Change[], journal: Journal): void
  /** For what needs all the records of a rebuild at once. */
  finishRebuild?(journal: Journal): void
}

/** How a feature reaches those in higher areas. It declares a hook here, and `app/registry.ts` says who answers. */
export interface Hooks {}

export type OnChange = (kinds?: string[]) => void

interface Options {
  file: string
  ports: Ports
  projections: Projection[]
  hooks: Hooks
  onChange: OnChange
  /** Runs before a migration. */
  backUp(journal: Journal): Promise<unknown>
  lockWait?: LockWait
  /** Removes what other files hold of this one's erased values. */
  removeCopies?(journal: Journal): void
}

const WATCH_INTERVAL = 500

/** One journal file, with the only way to write to it. */
export class Journal {
  readonly file: string
  readonly db: Database
  readonly records: Records
  readonly hooks: Hooks
  #options: Options
  #watch: NodeJS.Timeout | undefined

  private constructor(options: Options) {
    this.#options = options
    this.file = options.file
    this.db = new Database(options.file, options.lockWait)
    this.records = new Records(this.db)
    this.hooks = options.hooks
  }

  static async open(options: Options): Promise<Journal> {
    const journal = new Journal(options)
    try {
      await migrate(journal.db, {
        migrations: journalMigrations,
        backUp: () => options.backUp(journal),
        finish: () => journal.rebuildQueryTables(),
      })
    } catch (error) {
      journal.close()
      throw error
    }
    journal.#watchOtherWriters()
    // An erase may have been cut short, or have found a file in use.
    journal.#removeCopies()
    return journal
  }

  /** One transaction stores the records, marks them unsent and refreshes the query tables. */
  write<T>(work: (writer: Writer) => T): T {
    const kinds = new Set<string>()
    const result = this.#transact(work, kinds)
    if (kinds.size > 0) this.#options.onChange([...kinds])
    return result
  }

  /** A transaction that changes one record. */
  update(kind: string, id: string, values: Record<string, unknown>): void {
    this.write((writer) => writer.update(kind, id, values))
  }

  /** Long work: a transaction for each batch, other calls answered in between, and one event at the end. */
  async writeBatches<Batch>(
    batches: Iterable<Batch>,
    work: (batch: Batch, writer: Writer) => void,
  ): Promise<void> {
    await this.writeOverTime(async (write) => {
      for (const batch of batches) {
        write((writer) => work(batch, writer))
        await setImmediate()
      }
    })
  }

  /** Each `write` is a transaction. Screens hear of them at the end, and meanwhile only once in `tellEvery`. */
  async writeOverTime(work: (write: Journal['write']) => Promise<void>, tellEvery = Infinity): Promise<void> {
    const kinds = new Set<string>()
    let toldAt = performance.now()
    const tell = () => {
      if (kinds.size > 0) this.#options.onChange([...kinds])
      kinds.clear()
      toldAt = performance.now()
    }
    try {
      await work((one) => {
        const result = this.#transact(one, kinds)
        if (performance.now() - toldAt > tellEvery) tell()
        return result
      })
    } finally {
      tell()
    }
  }

  rebuildQueryTables(): void {
    const rebuild = () => {
      for (const projection of this.#options.projections) {
        for (const table of projection.tables) this.db.sqlite.exec(`delete from ${table}`)
        this.reproject(projection)
        projection.finishRebuild?.(this)
      }
    }
    this.db.write(rebuild)
  }

  /** Runs every record of a kind through its projection again. Call it inside a transaction. */
  reproject(projection: Projection): void {
    for (const page of this.records.pages(projection.kind)) {
      projection.refresh(
        page.map((record) => ({ record, before: record })),
        this,
      )
    }
  }

  /**
   * After an erase, so that its values leave the file and the log. secure_delete zeroes a deleted row, but not the
   * copies that SQLite left behind when it moved that row between pages. The search index keeps the words of
   * earlier edits too. Only rewriting both removes them.
   */
  scrub(): void {
    this.#removeCopies()
    const steps = [
      "insert into note_search (note_search) values ('rebuild'); vacuum",
      'pragma wal_checkpoint(TRUNCATE)',
    ]
    for (const step of steps) {
      try {
        this.db.sqlite.exec(step)
      } catch (error) {
        // Each needs room on the disk. The erase itself is done, and must not be reported as failed.
        this.#options.ports.logError(error)
      }
    }
  }

  close(): void {
    clearInterval(this.#watch)
    this.db.sqlite.close()
  }

  #removeCopies(): void {
    try {
      this.#options.removeCopies?.(this)
    } catch (error) {
      this.#options.ports.logError(error)
    }
  }

  #transact<T>(work: (writer: Writer) => T, kinds: Set<string>): T {
    const { ports, projections } = this.#options
    const { result, writer } = this.db.write(() => {
      const writer = new Writer(this.db, this.records, ports)
      const result = this.records.during(writer, () => work(writer))
      const changes = [...writer.changes.values()]
      if (changes.length > 0) for (const projection of projections) projection.refresh(changes, this)
      return { result, writer }
    })
    for (const kind of writer.written.keys()) kinds.add(kind)
    return result
  }

  /** SQLite changes `data_version` when another connection, such as the command line's, commits. */
  #watchOtherWriters(): void {
    let known = this.db.number('data_version')
    const look = () => {
      try {
        const version = this.db.number('data_version')
        if (version !== known) this.#options.onChange()
        known = version
      } catch (error) {
        this.#options.ports.logError(error)
      }
    }
    this.#watch = setInterval(look, WATCH_INTERVAL).unref()
  }
}
