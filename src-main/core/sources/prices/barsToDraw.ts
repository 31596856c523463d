import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import type { BarWalk } from '#shared/sources/prices/bar.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { withBars, type BarFile, type Series } from './barFile.ts'

function walkOf(file: BarFile, series: Series): BarWalk {
  const source = file.source(series)
  return function* ({ from, backwards = false, until = Infinity }) {
    const [first, last] = backwards ? [0, Math.min(from - 1, until - MINUTE)] : [from, until - MINUTE]
    for (const day of file.daysHeld(series, { from: first, to: last }, backwards)) {
      const bars = [...source.between(Math.max(first, day), Math.min(last, day + DAY - 1))]
      for (const { at, open, high, low, close } of backwards ? bars.toReversed() : bars)
        yield { at, open, high, low, close, minutes: 1 }
    }
  }
}

/** How the chart reads bars. */
export async function withBarsToDraw<T>(
  { journal, ports }: Pick<Context, 'journal' | 'ports'>,
  series: Series,
  work: (walk: BarWalk) => T,
): Promise<T> {
  for (const prepare of journal.hooks.beforeReadingBars) await prepare(journal, ports.now())
  return withBars(journal, (file) => work(walkOf(file, series)))
}
