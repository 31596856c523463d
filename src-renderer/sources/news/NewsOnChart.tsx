import { useMemo } from 'react'
import { DAY } from '#shared/platform/time/zones.ts'
import { concerns } from '#shared/sources/news/currencies.ts'
import { IMPACTS, type NewsEvent } from '#shared/sources/news/event.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useChart, useMarks } from '../chart/chartContext.ts'
import type { Mark } from '../chart/marks.ts'

/** More lines than this would hide the candles. */
const MOST_LINES = 24

const rankOf = ({ impact }: NewsEvent) => IMPACTS.findIndex((one) => one === impact)

/** One line for each moment, named after its biggest event. Where they crowd, only the biggest and nearest stay. */
function marksOf(events: NewsEvent[], middle: number): Mark[] {
  const biggestFirst = events.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || Math.abs(a.at - middle) - Math.abs(b.at - middle),
  )
  return [...Map.groupBy(biggestFirst, ({ at }) => at).values()]
    .slice(0, MOST_LINES)
    .flatMap(([event, ...more]): Mark[] => {
      if (!event) return []
      const label = `${event.currency} ${event.title}${more.length > 0 ? ` +${more.length}` : ''}`
      return [{ kind: 'moment', at: event.at, label, tone: event.impact === 'high' ? 'caution' : 'dimmed' }]
    })
}

export function NewsOnChart() {
  const { trade, symbol, from, to } = useChart()
  // In whole days, so that a replay does not ask again for each candle.
  const [first, last] = [from, to].map((at) => Math.max(0, Math.floor(at / DAY) || 0))
  const span = { from: (first ?? 0) * DAY, to: ((last ?? 0) + 1) * DAY }
  const events = useAnswer('news.list', span).data?.events
  const middle = trade?.openedAt ?? span.to
  const marks = useMemo(() => {
    const isShown = (event: NewsEvent) =>
      event.timing === 'timed' &&
      (event.id !== undefined || event.impact === 'high' || event.impact === 'medium') &&
      concerns(event, symbol)
    return events?.some(isShown) ? marksOf(events.filter(isShown), middle) : undefined
  }, [events, symbol, middle])
  useMarks(marks)
  return null
}
