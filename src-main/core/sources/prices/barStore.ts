import { setImmediate } from 'node:timers/promises'
import { isSound, minuteOf, type Bar, type BarSource, type TimedBar } from '#shared/sources/prices/bar.ts'
import { onBrokerClock, readingOf, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { joinStretches, withBars, type BarFile, type Series, type Stretch } from './barFile.ts'
import type { Position } from './position.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** Gives the keys of the trades that got new figures from the bars of `changed`. */
    measureWithBars(journal: Journal, file: BarFile, series: Series, changed: Stretch): Promise<number[]>
    /** The trades that more bars would tell more of, as SQL on a row named `trade`, and from when one lacks them. */
    barsWanted: { condition: string; from(source: BarSource, position: Position): number | undefined }
    beforeReadingBars: ((journal: Journal, now: number) => Promise<void>)[]
    afterKeepingBars: ((journal: Journal) => Promise<unknown>)[]
  }
}

/** A bar whose prices contradict each other is left out, and so shows as missing. */
export function timedBars(bars: readonly Bar[], clock: BrokerClock): TimedBar[] {
  return bars.filter(isSound).map(({ time, open, high, low, close, spread }) => {
    return { at: minuteOf(onBrokerClock(readingOf(time), clock)), open, high, low, close, spread }
  })
}

/** Stores a batch at a time, with other calls answered in between. Gives the keys of the trades that got new figures. */
export async function addBars(
  journal: Journal,
  file: BarFile,
  series: Series,
  batches: Iterable<readonly TimedBar[]>,
  minutes = 1,
): Promise<number[]> {
  let changed: Stretch | undefined
  for (const batch of batches) {
    changed = joinStretches(changed, file.add(series, batch, minutes))
    await setImmediate()
  }
  if (!changed || minutes > 1 || !journal.db.sqlite.open) return []
  const measured: number[][] = []
  for (const account of file.sharing(series.account))
    if (journal.db.sqlite.open)
      measured.push(await journal.hooks.measureWithBars(journal, file, { ...series, account }, changed))
  return measured.flat()
}

/** Keeps the bars of an account's symbol, and works out the figures of the trades that they cover. Safe to repeat. */
export async function keepBars(
  journal: Journal,
  account: string,
  symbol: string,
  bars: Bar[],
  minutes = 1,
): Promise<void> {
  const { clock } = accountLookup(journal)(account)
  const batches = batchesOf(timedBars(bars, clock))
  await withBars(journal, (file) => addBars(journal, file, { account, symbol }, batches, minutes))
  for (const after of journal.hooks.afterKeepingBars) if (journal.db.sqlite.open) await after(journal)
}
