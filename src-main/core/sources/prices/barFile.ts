// Bars are bulky and can be had again, so they stay out of the journal's file, its backups and sync.
import { existsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { BarSource, TimedBar } from '#shared/sources/prices/bar.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { sharingBars } from '#shared/sources/prices/sameBroker.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { allAccounts } from '../../journal/accounts/accounts.ts'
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

interface HeldBars extends Stretch {
  minutes: number
  bars: number
}

interface StoredBars extends BarSource {
  /** Both ends included. Each block is found as it is asked for, so years cost nothing. */
  walk(from: number, to: number, backwards: boolean): Iterable<TimedBar>
}

type BlockKey = Series & Record<'minutes' | 'block', number>
type BlockRow = Record<'block' | 'first' | 'last', number>

/** Each runs once on a file, in order. The first also passes over a file that was made before they were counted. */
const MIGRATIONS = [
  `create table if not exists days (
     id integer primary key, account text, symbol text collate nocase,
     day integer, first integer, last integer, count integer, bars blob
   )`,
  `drop index if exists days_by_series;
   alter table days rename to blocks;
   alter table blocks rename day to block;
   alter table blocks add minutes integer not null default 1;
   create unique index blocks_by_series on blocks (account, symbol, minutes, block)`,
]
const OF_SERIES = 'account = :account and symbol = :symbol'
const OF_TIMEFRAME = `${OF_SERIES} and minutes = :minutes`
const MOST_HELD_BLOCKS = 64

/** A block is the time of 1,440 bars: a day of M1, or 60 days of H1. */
const blockOf = (at: number, minutes: number) => Math.floor(at / (minutes * DAY))
const byTime = (a: TimedBar, b: TimedBar) => a.at - b.at

const spanOf = (rows: BlockRow[]) => ({
  first: Math.min(...rows.map(({ first }) => first)),
  last: Math.max(...rows.map(({ last }) => last)),
})

export const nameOf = ({ account, symbol }: Series) => `${account}\0${symbol.toUpperCase()}`

export function joinStretches(a: Stretch | undefined, b: Stretch | undefined): Stretch | undefined {
  return a && b ? { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) } : (a ?? b)
}

const barsPath = (journal: Journal) => journal.file.replace(/(\.db)?$/, '.bars')
export const hasBars = (journal: Journal) => existsSync(barsPath(journal))

/**
 * An SQLite file with a row for each block of bars. It is made by the first bar that is added.
 * Bars are written under the account that they came for, and read from every account that shares them.
 */
export class BarFile {
  readonly sharing: (account: string) => string[]
  #path: string
  #sqlite: Sqlite.Database | undefined
  #statements = new Map<string, Sqlite.Statement>()

  constructor(path: string, sharing = (account: string) => [account]) {
    this.#path = path
    this.sharing = sharing
  }

  /** A bar replaces the one of its time. Gives the stretch that changed, and writes nothing if none did. */
  add({ account, symbol }: Series, bars: readonly TimedBar[], minutes = 1): Stretch | undefined {
    const blocks = [...Map.groupBy(bars, ({ at }) => blockOf(at, minutes))]
    const keyOf = (block: number) => ({ account, symbol, minutes, block })
    // Nearly every call from a terminal is a repeat, which then takes no lock.
    const fresh = blocks.filter(([block, added]) => this.#merged(keyOf(block), added).changed)
    if (fresh.length === 0) return undefined
    const write = () =>
      fresh.map(([block, added]) => this.#addBlock(keyOf(block), added)).reduce(joinStretches)
    return this.#guarded(() => this.#open().transaction(write).immediate())
  }

  /** It remembers the blocks that it has read, so take a new one after adding bars. */
  source(series: Series, minutes = 1): StoredBars {
    const held = new Map<number, TimedBar[]>()
    const read = (block: number) => {
      if (held.size > MOST_HELD_BLOCKS) held.clear()
      return cached(held, block, () => this.#sharedBlock({ ...series, minutes, block }))
    }
    const find = <Row>(columns: string, from: number, to: number) =>
      this.#shared<Row>(
        `select ${columns} from blocks where ${OF_TIMEFRAME} and block between :from and :to`,
        { ...series, minutes, from, to },
      )
    return {
      *between(from, to) {
        for (let block = blockOf(from, minutes); block <= blockOf(to, minutes); block++)
          for (const bar of read(block)) if (bar.at >= from && bar.at <= to) yield bar
      },
      *walk(from, to, backwards) {
        let [first, last] = [blockOf(from, minutes), blockOf(to, minutes)]
        while (first <= last) {
          const nearest = find<{ block: number | null }>(
            `${backwards ? 'max' : 'min'}(block) as block`,
            first,
            last,
          )
          const block = (backwards ? Math.max : Math.min)(...nearest.flatMap((row) => row.block ?? []))
          if (!Number.isFinite(block)) return
          const bars = read(block).filter(({ at }) => at >= from && at <= to)
          yield* backwards ? bars.toReversed() : bars
          ;[first, last] = backwards ? [first, block - 1] : [block + 1, last]
        }
      },
      daySpans(from, to) {
        const rows = find<BlockRow>('block, first, last', blockOf(from, minutes), blockOf(to, minutes))
        return [...Map.groupBy(rows, ({ block }) => block).values()]
          .map(spanOf)
          .sort((a, b) => a.first - b.first)
      },
    }
  }

  /** The minutes of each length of bar that is held, the longest first. */
  timeframes(series: Series): number[] {
    // Stepping down the index costs the same for ten years as for a week.
    const sql = `select max(minutes) as minutes from blocks where ${OF_SERIES} and minutes < :below`
    const found: number[] = []
    for (;;) {
      const rows = this.#shared<{ minutes: number | null }>(sql, {
        ...series,
        below: found.at(-1) ?? Infinity,
      })
      const minutes = Math.max(0, ...rows.map((row) => row.minutes ?? 0))
      if (minutes === 0) return found
      found.push(minutes)
    }
  }

  /** The shortest bars first. */
  held(series: Series): HeldBars[] {
    const sql = `select block, first, last, count from blocks where ${OF_TIMEFRAME}`
    return this.timeframes(series)
      .toReversed()
      .map((minutes) => {
        const rows = this.#shared<BlockRow & { count: number }>(sql, { ...series, minutes })
        let bars = 0
        for (const [block, copies] of Map.groupBy(rows, (row) => row.block)) {
          const areAlike = new Set(copies.map((row) => [row.first, row.last, row.count].join())).size === 1
          bars += areAlike ? (copies[0]?.count ?? 0) : this.#sharedBlock({ ...series, minutes, block }).length
        }
        const { first, last } = spanOf(rows)
        return { minutes, from: first, to: last, bars }
      })
  }

  /** Each series that bars were written under. */
  contents(): Series[] {
    return this.#all('select distinct account, symbol from blocks', {})
  }

  remove({ account, symbol }: Series): void {
    if (!existsSync(this.#path)) return
    for (const one of this.sharing(account))
      this.#guarded(() =>
        this.#statement(`delete from blocks where ${OF_SERIES}`).run({ account: one, symbol }),
      )
  }

  close(): void {
    this.#sqlite?.close()
    this.#sqlite = undefined
    this.#statements.clear()
  }

  #merged(key: BlockKey, added: readonly TimedBar[]) {
    const bars = new Map(this.#block(key).map((bar) => [bar.at, bar]))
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

  #addBlock(key: BlockKey, added: readonly TimedBar[]): Stretch | undefined {
    const { bars, changed } = this.#merged(key, added)
    const sorted = [...bars.values()].sort(byTime)
    const [first, last] = [sorted[0]?.at, sorted.at(-1)?.at]
    this.#statement(
      `insert or replace into blocks (account, symbol, minutes, block, first, last, count, bars)
       values (:account, :symbol, :minutes, :block, :first, :last, :count, :bars)`,
    ).run({ ...key, first, last, count: sorted.length, bars: packBars(sorted) })
    return changed
  }

  #block(key: BlockKey): TimedBar[] {
    const [row] = this.#all<{ bars: Uint8Array }>(
      `select bars from blocks where ${OF_TIMEFRAME} and block = :block`,
      key,
    )
    return row ? unpackBars(row.bars) : []
  }

  /** An account's own bar wins over another's of the same time. */
  #sharedBlock(key: BlockKey): TimedBar[] {
    const copies = this.sharing(key.account)
      .map((account) => this.#block({ ...key, account }))
      .filter((bars) => bars.length > 0)
    if (copies.length <= 1) return copies[0] ?? []
    const ownLast = copies.toReversed().flat()
    return [...new Map(ownLast.map((bar) => [bar.at, bar])).values()].sort(byTime)
  }

  #shared<Row>(sql: string, values: Series & Record<string, unknown>): Row[] {
    return this.sharing(values.account).flatMap((account) => this.#all<Row>(sql, { ...values, account }))
  }

  #all<Row>(sql: string, values: object): Row[] {
    if (!this.#sqlite && !existsSync(this.#path)) return []
    // The caller names the row type of its own SQL.
    return this.#guarded(() => this.#statement(sql).all(values) as Row[])
  }

  #statement(sql: string): Sqlite.Statement {
    return cached(this.#statements, sql, () => this.#open().prepare(sql))
  }

  #open(): Sqlite.Database {
    if (this.#sqlite) return this.#sqlite
    const isNew = !existsSync(this.#path)
    const sqlite = (this.#sqlite = new Sqlite(this.#path, { timeout: 10_000 }))
    if (isNew) sqlite.pragma('auto_vacuum = FULL')
    const due = () => MIGRATIONS.slice(Number(sqlite.pragma('user_version', { simple: true })))
    const migrate = () => sqlite.exec([...due(), `pragma user_version = ${MIGRATIONS.length}`].join(';'))
    if (due().length > 0) sqlite.transaction(migrate).immediate()
    return sqlite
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
  const known = new Map<string, string[]>()
  const bars = new BarFile(barsPath(journal), (account) =>
    cached(known, account, () => sharingBars(allAccounts(journal), account)),
  )
  try {
    return await work(bars)
  } finally {
    bars.close()
  }
}
