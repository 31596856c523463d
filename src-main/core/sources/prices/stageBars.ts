import { setImmediate } from 'node:timers/promises'
import type { BarSource, TimedBar } from '#shared/sources/prices/bar.ts'
import { readingOf } from '#shared/platform/time/brokerClock.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { firstChunk, type Bytes, type OnProgress } from '../importing/files/bytes.ts'
import { joinStretches, type BarFile, type Stretch } from './barFile.ts'
import { notBars } from './barRows.ts'
import { historyHeader, readHistoryFile } from './historyFile.ts'
import { readBarExport } from './readBarExport.ts'

/** A file's bars, with their times as it wrote them. */
export interface StagedBars extends Stretch {
  source: BarSource
  minutes: number
  hasSpread: boolean
  /** Where the file says so itself. */
  isUtc: boolean
  symbol?: string
}

/** Each write waits for the disk, so it takes about a week of M1 bars. */
export const WRITTEN_AT_ONCE = 7000
const UNPLACED = { account: '', symbol: '' }

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b))

/** Reads a whole file into a store of its own, so that one that is refused leaves nothing behind. */
export async function stageBars(
  bytes: Bytes,
  staging: BarFile,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<StagedBars> {
  const header = historyHeader(firstChunk(bytes))
  const inUtc = new Set<boolean>()
  function* exported(): Generator<TimedBar[]> {
    for (const bars of readBarExport(bytes, onProgress))
      yield bars.map(({ time, open, high, low, close, spread }) => {
        const { wall, isUtc } = readingOf(time)
        inUtc.add(isUtc)
        return { at: wall, open, high, low, close, spread }
      })
  }

  let stretch: Stretch | undefined
  let [last, step, shortest, hasSpread] = [Number.NaN, 0, Infinity, false]
  const waiting: TimedBar[] = []
  const flush = () => (stretch = joinStretches(stretch, staging.add(UNPLACED, waiting.splice(0))))
  for (const batch of header ? readHistoryFile(bytes, header, onProgress) : exported()) {
    for (const { at, spread } of batch) {
      const gap = Math.abs(at - last) || 0
      ;[last, step, shortest] = [at, commonDivisor(step, gap), Math.min(shortest, gap || Infinity)]
      hasSpread ||= spread !== undefined
    }
    if (waiting.push(...batch) >= WRITTEN_AT_ONCE) flush()
    await setImmediate()
    signal.throwIfAborted()
  }

  const whole = flush()
  const length = header ? header.minutes * MINUTE : shortest >= 7 * DAY ? shortest : step
  if (length > DAY && length < Infinity)
    throw notBars('These bars are longer than a day, and the chart goes up to D1.')
  if (!whole || length === Infinity) throw notBars('This file has too few bars to show how long each is.')
  if (DAY % length !== 0) throw notBars(`Bars of ${length / MINUTE} minutes do not make up a day.`)
  if (inUtc.size > 1) throw notBars('Some of these bars name their time zone, and some do not.')
  const source = staging.source(UNPLACED)
  return {
    ...whole,
    source,
    minutes: length / MINUTE,
    hasSpread,
    isUtc: inUtc.has(true),
    symbol: header?.symbol,
  }
}
