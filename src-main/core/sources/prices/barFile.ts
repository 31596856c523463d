// Bars are bulky and can be had again, so they stay out of the journal's file, its backups and sync.
import { existsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { BarSource, TimedBar } from '#shared/sources/prices/bar.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { explain } from '../../platform/ports/failures.ts'
import { removeSync } from '../../platform/storage/busyFiles.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { packBars, unpackBars } from './packedBars.ts'

export interface Series {
  account: string
  /** As its trades write it, in any case: an MT4 statement prints it in small letters. */
  symbol: string
}

/** On the broker's clock, both ends included. */
export interface Stretch {
  from: number
  to: number
}

const SCHEMA = `
  create table if not exists days (
    id integer primary key, account text, symbol text collate nocase,
    day integer, first integer, last integer, count integer, bars blob
  );
  create unique index if not exists days_by_series on days (account, symbol, day)`
const OF_SERIES = 'account = :account and symbol = :symbol'
const MOST_HELD_DAYS = 64

const dayOf = (at: number) => Math.floor(at / DAY)

export const nameOf = ({ account, symbol }: Series) => `${account}\0${symbol.toUpperCase()}`

export function joinStretches(a: Stretch | undefined, b: Stretch | undefined): Stretch | undefined {
  return a && b ? { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) } : (a ?? b)
}

const barsPath = (journal: Journal) => journal.file.replace(/(\.db)?$/, '.bars')
export const hasBars = (journal: Journal) => existsSync(barsPath(journal))

/** An SQLite file with a row for each symbol's day. It is made by the first bar that is added. */
export class BarFile {
  #path: string
  #sqlite: Sqlite.Database | undefined
  #statements = new Map<string, Sqlite.Statement>()

  constructor(path: string) {
    this.#path = path
  }

  /** A bar replaces the one of its minute. Gives the stretch that changed, and writes nothing if none did. */
  add(series: Series, bars: readonly TimedBar[]): Stretch | undefined {
    if (bars.length === 0) return undefined
    const days = [...Map.groupBy(bars, ({ at }) => dayOf(at))]
    // Nearly every call from a terminal is a repeat, which then takes no lock.
    const fresh = days.filter(([day, ofDay]) => this.#merged(series, day, ofDay).changed)
    if (fresh.length === 0) return undefined
    const write = () => fresh.map(([day, ofDay]) => this.#addDay(series, day, ofDay)).reduce(joinStretches)
    return this.#guarded(() => this.#open().transaction(write).immediate())
  }

  /** It remembers the days that it has read, so take a new one after adding bars. */
  source(series: Series): BarSource {
    const held = new Map<number, TimedBar[]>()
    const read = (day: number) => {
      if (held.size > MOST_HELD_DAYS) held.clear()
      const bars = held.get(day) ?? this.#day(series, day)
      held.set(day, bars)
      return bars
    }
    return {
      *between(from, to) {
        for (let day = dayOf(from); day <= dayOf(to); day++)
          for (const bar of read(day)) if (bar.at >= from && bar.at <= to) yield bar
      },
      daySpans: (from, to) =>
        this.#all(
          `select first, last from days where ${OF_SERIES} and day between :from and :to order by day`,
          {
            ...series,
            from: dayOf(from),
            to: dayOf(to),
          },
        ),
    }
  }

  /** When each day of a stretch that has bars began. Each is found as it is asked for, so years cost nothing. */
  *daysHeld(series: Series, { from, to }: Stretch, backwards: boolean): Generator<number> {
    const sql = `select day from days where ${OF_SERIES} and day between :from and :to
                 order by day ${backwards ? 'desc' : 'asc'} limit 1`
    const left = { from: dayOf(from), to: dayOf(to) }
    for (let row; (row = this.#all<{ day: number }>(sql, { ...series, ...left })[0]);) {
      yield row.day * DAY
      if (backwards) left.to = row.day - 1
      else left.from = row.day + 1
    }
  }

  contents(): (Series & Stretch & { bars: number })[] {
    return this.#all(
      'select account, symbol, min(first) as "from", max(last) as "to", sum(count) as bars from days group by 1, 2',
      {},
    )
  }

  remove(series: Series): void {
    if (!existsSync(this.#path)) return
    this.#guarded(() => this.#statement(`delete from days where ${OF_SERIES}`).run(series))
  }

  close(): void {
    this.#sqlite?.close()
    this.#sqlite = undefined
    this.#statements.clear()
  }

  #merged(series: Series, day: number, added: readonly TimedBar[]) {
    const bars = new Map(this.#day(series, day).map((bar) => [bar.at, bar]))
    let changed: Stretch | undefined
    for (const { at, open, high, low, close, spread: given } of added) {
      const was = bars.get(at)
      const spread = given ?? was?.spread
      const isSame = was?.open === open && was.high === high && was.low === low && was.close === close
      if (isSame && was.spread === spread) continue
      bars.set(at, { at, open, high, low, close, spread })
      changed = joinStretches(changed, { from: at, to: at })
    }
    return { bars, changed }
  }

  #addDay(series: Series, day: number, added: readonly TimedBar[]): Stretch | undefined {
    const { bars, changed } = this.#merged(series, day, added)
    const sorted = [...bars.values()].sort((a, b) => a.at - b.at)
    const [first, last] = [sorted[0]?.at, sorted.at(-1)?.at]
    this.#statement(
      `insert or replace into days (account, symbol, day, first, last, count, bars)
       values (:account, :symbol, :day, :first, :last, :count, :bars)`,
    ).run({ ...series, day, first, last, count: sorted.length, bars: packBars(sorted) })
    return changed
  }

  #day(series: Series, day: number): TimedBar[] {
    const sql = `select bars from days where ${OF_SERIES} and day = :day`
    const [row] = this.#all<{ bars: Uint8Array }>(sql, { ...series, day })
    return row ? unpackBars(row.bars) : []
  }

  #all<Row>(sql: string, values: object): Row[] {
    if (!this.#sqlite && !existsSync(this.#path)) return []
    // The caller names the row type of its own SQL.
    return this.#guarded(() => this.#statement(sql).all(values) as Row[])
  }

  #statement(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#open().prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  #open(): Sqlite.Database {
    if (this.#sqlite) return this.#sqlite
    const isNew = !existsSync(this.#path)
    this.#sqlite = new Sqlite(this.#path, { timeout: 10_000 })
    if (isNew) this.#sqlite.pragma('auto_vacuum = FULL')
    return this.#sqlite.exec(SCHEMA)
  }

  /** Damage here must not be taken for damage to the journal. */
  #guarded<T>(work: () => T): T {
    try {
      return work()
    } catch (cause) {
      if (explain(cause).code !== 'damaged-journal') throw cause
      this.close()
      removeSync(this.#path)
      throw new PipbookError(
        'storage',
        'The stored price bars were damaged, and have been cleared. Your journal and its figures are unharmed. Import the bars again.',
        { cause },
      )
    }
  }
}

/** The file is open only while `work` runs. */
export async function withBars<T>(journal: Journal, work: (bars: BarFile) => T | Promise<T>): Promise<T> {
  const bars = new BarFile(barsPath(journal))
  try {
    return await work(bars)
  } finally {
    bars.close()
  }
}
