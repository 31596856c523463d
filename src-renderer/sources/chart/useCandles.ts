import { useMemo, useState } from 'react'
import { MOST_CANDLES, type Candle, type CandleWindow } from '#shared/sources/chart/candles.ts'
import { lengthOf, type Timeframe } from '#shared/sources/chart/timeframes.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import type { Surface } from './surface.ts'

export interface Subject {
  account: string
  symbol: string
  /** The span that the chart opens on. */
  from: number
  to: number
  /** Nothing later than this instant is shown, or even fetched. */
  until?: number
  /** It is still going on, so new bars are looked for. */
  isLive?: boolean
}

/** In candles, beyond either side of the view. */
const MARGIN = 180
/** New bars from a terminal send no `changed` event. */
export const WHILE_LIVE = 20_000

/** A window of candles that moves with the view, so that panning has no end and memory stays level. */
export function useCandles(
  { account, symbol, from, to, until, isLive = false }: Subject,
  timeframe: Timeframe,
) {
  const opening = `${timeframe} ${until}`
  const [panned, setPanned] = useState<{ opening: string; at: number; reach: number }>()
  const most = (candles: number) => Math.min(MOST_CANDLES, Math.ceil(candles) + MARGIN)
  const [width, setWidth] = useState(0)
  const span = Math.min(300, (to - from) / lengthOf(timeframe))
  const wanted =
    panned?.opening === opening
      ? { at: panned.at, before: panned.reach, after: panned.reach }
      : until === undefined
        ? { at: from, before: most(span / 2), after: most(span * 1.5) }
        : { at: until, before: most(2 * width), after: 1 }
  const query = useAnswer('chart.candles', { account, symbol, timeframe, until, ...wanted }, { gcTime: 5000 })
  useAgeing(query, isLive, WHILE_LIVE)
  const { data, isPlaceholderData } = query
  // The last answer stays on screen until the next comes, and after a step back its unfinished candle is too late as well.
  const lasts = isPlaceholderData && data ? lengthOf(data.timeframe) : 0
  const lateFrom = data?.candles.findIndex(({ at }) => at + lasts > (until ?? Infinity)) ?? -1
  const window = useMemo(
    () => (data && lateFrom >= 0 ? { ...data, candles: data.candles.slice(0, lateFrom) } : data),
    [data, lateFrom],
  )
  function onView(view: ReturnType<Surface['view']>): void {
    if (!data || isPlaceholderData) return
    if (!(view.nearsStart && data.hasEarlier) && !(view.nearsEnd && data.hasLater)) return
    setWidth(view.width)
    const reach = most(1.5 * view.width)
    if (view.middle !== wanted.at || reach > wanted.before) setPanned({ opening, at: view.middle, reach })
  }
  return { query, window, onView, onFrame: () => setPanned(undefined) }
}

/** With no bars, marks still need a time axis and a price scale. These give them one, and are not painted. */
export function blankWindow(
  { from, to, until = Infinity }: Pick<Subject, 'from' | 'to' | 'until'>,
  timeframe: Timeframe,
  price: number,
): CandleWindow {
  const length = lengthOf(timeframe)
  const first = (Math.floor(from / length) - MARGIN) * length
  const count = Math.min(MOST_CANDLES, Math.ceil((Math.min(to + MARGIN * length, until) - first) / length))
  const candles = Array.from({ length: Math.max(0, count) }, (_, index): Candle => {
    return { at: first + index * length, open: price, high: price, low: price, close: price }
  })
  return { timeframe, candles, hasEarlier: false, hasLater: false }
}
