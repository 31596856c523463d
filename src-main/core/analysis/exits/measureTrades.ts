import { setImmediate } from 'node:timers/promises'
import type { BarSource } from '#shared/sources/prices/bar.ts'
import { FOLLOWED } from '#shared/analysis/exits/walk.ts'
import { measure } from '#shared/analysis/exits/measure.ts'
import { compareWorth, EXITS_FIELD, heldMeasurement, textOf } from '#shared/analysis/exits/measurement.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { BATCH } from '../../platform/storage/batches.ts'
import type { Hooks, Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { backlogOf } from './backlog.ts'
import { UNDECIDED, UNSETTLED } from './exitRows.ts'
import {
  hasBars,
  nameOf,
  withBars,
  type BarFile,
  type Series,
  type Stretch,
} from '../../sources/prices/barFile.ts'
import { closedKeys, positionAt, type Position } from '../../sources/prices/position.ts'

/** In milliseconds: how long one transaction goes on before other calls are answered. */
const SLICE = 20
/** The query tables hold instants, and no broker's clock is further than this from them. */
const ANY_CLOCK = DAY

/**
 * A measurement replaces one that was made from less. It replaces its equal only when this computer's bars have just
 * changed, so two computers whose bars differ never answer each other's writes.
 */
function improve(writer: Writer, source: BarSource, position: Position, barsAreNew: boolean): boolean {
  const { course, clock, records } = position
  const made = course && measure(source, clock, course).measurement
  if (!made) return false
  const held = heldMeasurement(records, course)
  const gain = held ? compareWorth(made, held) : 1
  if (gain < 0 || (held && gain === 0 && (!barsAreNew || textOf(made) === textOf(held)))) return false
  writer.set(records[0], { [EXITS_FIELD]: made })
  return true
}

/** Gives the keys of those that got new figures. */
export async function measureKeys(
  journal: Journal,
  bars: BarFile,
  keys: readonly number[],
  { barsAreNew = false } = {},
): Promise<number[]> {
  if (!hasBars(journal)) return []
  const measured: number[] = []
  let next = 0
  function measureSome(writer: Writer): void {
    const accountOf = accountLookup(journal)
    const sources = new Map<string, BarSource>()
    for (const end = performance.now() + SLICE; next < keys.length && performance.now() < end; next++) {
      const position = positionAt(journal, keys[next] ?? 0, accountOf)
      if (!position) continue
      const source = cached(sources, nameOf(position.series), () => bars.source(position.series))
      if (improve(writer, source, position, barsAreNew)) measured.push(position.records[0].key)
    }
  }
  await journal.writeOverTime(async (write) => {
    // The app may quit between two slices. The rest is measured when it next starts.
    while (next < keys.length && journal.db.sqlite.open) {
      const start = next
      write(measureSome)
      // These writes are no reason to look at them again.
      for (const key of keys.slice(start, next)) backlogOf(journal).changed.delete(key)
      if (next < keys.length) await setImmediate()
    }
  })
  return measured
}

/** After bars have changed: the trades that were open then, and those that were waiting for later bars. */
export function measureStretch(
  journal: Journal,
  bars: BarFile,
  series: Series,
  stretch: Stretch,
): Promise<number[]> {
  const waiting = `at >= :from - ${FOLLOWED} and ${UNDECIDED}`
  const keys = closedKeys(journal, series, `opened_at <= :to and (at >= :from or ${waiting})`, {
    from: stretch.from - ANY_CLOCK,
    to: stretch.to + ANY_CLOCK,
  })
  return measureKeys(journal, bars, keys, { barsAreNew: true })
}

/** For whoever fetches bars. */
export const BARS_WANTED: Hooks['barsWanted'] = {
  condition: UNSETTLED,
  from: (source, { clock, course }) => course && measure(source, clock, course).missingFrom,
}

async function clearBacklog(journal: Journal, bars: BarFile): Promise<void> {
  const { db } = journal
  const backlog = backlogOf(journal)
  const dataVersion = db.number('data_version')
  if (backlog.dataVersion !== dataVersion) Object.assign(backlog, { dataVersion, lookedUpTo: 0 })
  const page = db.statement<Series & { key: number; at: number; isWanted: number }>(
    `select key, account, symbol, at, result <> 'PENDING' and ${UNSETTLED} as isWanted
     from trades as trade where key > ? order by key limit ${BATCH}`,
  )
  const due = [...backlog.changed]
  backlog.changed.clear()
  const held = new Map<string, Partial<Stretch>>()
  try {
    for (let rows; db.sqlite.open && (rows = page.all(backlog.lookedUpTo)).length > 0;) {
      for (const row of rows) {
        const minuteBars = () => bars.held(row).find(({ minutes }) => minutes === 1) ?? {}
        const { from = Infinity, to = -Infinity } = cached(held, nameOf(row), minuteBars)
        if (row.isWanted && row.at >= from - ANY_CLOCK && row.at <= to + ANY_CLOCK) due.push(row.key)
        backlog.lookedUpTo = row.key
      }
      if (rows.length === BATCH) await setImmediate()
    }
    await measureKeys(journal, bars, due)
  } catch (error) {
    backlog.lookedUpTo = 0
    throw error
  }
}

/** Measures the trades that have come or changed since it last ran, where this computer has their bars. */
export async function measureBacklog(journal: Journal): Promise<void> {
  if (!hasBars(journal)) return
  await backlogOf(journal).queue.add(() => withBars(journal, (bars) => clearBacklog(journal, bars)))
}
