import { MINUTE } from '#shared/platform/time/zones.ts'
import type { BarWalk, DrawnBar } from '#shared/sources/prices/bar.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { type BarFile, type Series } from './barFile.ts'
import { withReadyBars } from './readyBars.ts'

/** The longest bars that are held come first, being the fewest to read. Shorter ones fill the gaps between them. */
function walkOf(file: BarFile, series: Series): BarWalk {
  const timeframes = file
    .timeframes(series)
    .map((minutes) => ({ minutes, source: file.source(series, minutes) }))

  /** Those that opened at `start` or later, and had closed by `end`. */
  function* within(
    usable: typeof timeframes,
    start: number,
    end: number,
    backwards: boolean,
  ): Generator<DrawnBar> {
    const [longest, ...shorter] = usable
    if (!longest || start >= end) return
    const { minutes, source } = longest
    const length = minutes * MINUTE
    for (const { at, open, high, low, close } of source.walk(start, end - length, backwards)) {
      const [gapStart, gapEnd] = backwards ? [at + length, end] : [start, at]
      if (gapStart < gapEnd) yield* within(shorter, gapStart, gapEnd, backwards)
      yield { at, open, high, low, close, minutes }
      if (backwards) end = at
      else start = at + length
    }
    yield* within(shorter, start, end, backwards)
  }

  return ({ minutes, from, backwards = false, until = Infinity }) => {
    const usable = timeframes.filter((one) => minutes % one.minutes === 0)
    return backwards ? within(usable, 0, Math.min(from, until), true) : within(usable, from, until, false)
  }
}

/** How the chart reads bars. */
export function withBarsToDraw<T>(context: Context, series: Series, work: (walk: BarWalk) => T): Promise<T> {
  return withReadyBars(context, (file) => work(walkOf(file, series)))
}
