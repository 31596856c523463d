import { useComputedColorScheme, VisuallyHidden } from '@mantine/core'
import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { decimalPlaces } from '#shared/platform/money/decimal.ts'
import { wallAt, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { toWall } from '#shared/platform/time/zones.ts'
import type { Candle, CandleWindow } from '#shared/sources/chart/candles.ts'
import { lengthOf } from '#shared/sources/chart/timeframes.ts'
import { useZone } from '../../platform/api/queries.ts'
import { pricesOf, type Mark } from './marks.ts'
import { Surface } from './surface.ts'
import type { Subject } from './useCandles.ts'

interface CandlesProps {
  subject: Subject
  label: string
  window: CandleWindow
  isBlank: boolean
  clock: BrokerClock
  marks: readonly Mark[]
  /** The view goes back to the subject when this changes. None while the candles for that are on their way. */
  framing: number | undefined
  onSurface(surface: Surface | undefined): void
  onView?(view: ReturnType<Surface['view']>): void
}

const PRICES = ['open', 'high', 'low', 'close'] as const

/** An average price can have any number of digits, so the usual count is taken and not the most. */
function digitsOf(prices: number[]): number {
  const counts = prices.map((price) => decimalPlaces(String(price))).sort((a, b) => a - b)
  const most = (prices[0] ?? 0) < 0.01 ? 8 : 5
  return Math.min(most, Math.max((prices[0] ?? 0) < 3 ? 4 : 2, counts[counts.length >> 1] ?? 0))
}

function Readout({ surface, digits }: { surface: Surface; digits: number }) {
  const [candle, setCandle] = useState<Candle>()
  useEffect(() => surface.onHover(setCandle), [surface])
  if (!candle) return null
  return (
    <div className="chart-readout figure" aria-hidden>
      {PRICES.map((name) => `${name[0]?.toUpperCase()} ${candle[name].toFixed(digits)}`).join('   ')}
    </div>
  )
}

export function Candles(props: CandlesProps) {
  const { subject, label, window, isBlank, clock, marks, framing, onSurface, onView } = props
  const { candles, timeframe } = window
  const box = useRef<HTMLDivElement>(null)
  const [surface, setSurface] = useState<Surface>()
  const [scheme, zone] = [useComputedColorScheme(), useZone()]
  const isReplay = subject.until !== undefined
  const digits = useMemo(
    () => digitsOf(isBlank ? marks.flatMap(pricesOf) : candles.map(({ close }) => close)),
    [isBlank, marks, candles],
  )

  // New candles in the middle of a drag would make the view jump, so they are asked for when it ends.
  const isDragged = useRef(false)
  const report = useDebouncedCallback(() => surface && !isDragged.current && onView?.(surface.view()), 50)
  useWindowEvent('pointerup', () => {
    if (isDragged.current) report()
    isDragged.current = false
  })

  useLayoutEffect(() => {
    if (!box.current) return undefined
    const made = new Surface(box.current)
    setSurface(made)
    onSurface(made)
    return () => {
      onSurface(undefined)
      made.remove()
    }
  }, [onSurface])

  useEffect(() => {
    surface?.paint(!isBlank)
    // The page's variables follow a change of theme only after this effect.
    const frame = requestAnimationFrame(() => surface?.paint(!isBlank))
    return () => cancelAnimationFrame(frame)
  }, [surface, scheme, isBlank])

  useEffect(() => {
    // A daily candle is named by the broker's date, though it opens the evening before in most zones.
    const wallOf = (at: number) => (timeframe === 'D1' ? wallAt(at, clock) : toWall(zone, at))
    surface?.setCandles(candles, lengthOf(timeframe), { wallOf, digits }, isReplay)
  }, [surface, candles, timeframe, clock, zone, digits, isReplay])

  const framed = useRef<unknown[]>([])
  useEffect(() => {
    const wanted = [surface, timeframe, framing, isBlank, candles.length === 0]
    if (framing === undefined || wanted.every((one, place) => one === framed.current[place])) return
    framed.current = wanted
    surface?.frame(isReplay ? undefined : subject)
  })
  useEffect(() => surface?.setMarks(marks), [surface, marks])

  const named = marks.filter((mark) => mark.label && mark.kind !== 'box')
  return (
    <figure className="chart-plot" aria-label={label} data-timeframe={isBlank ? undefined : timeframe}>
      <div
        ref={box}
        className="chart-canvas"
        onWheelCapture={report}
        onPointerDownCapture={() => (isDragged.current = true)}
      />
      {surface && !isBlank && <Readout surface={surface} digits={digits} />}
      <VisuallyHidden component="figcaption">
        {named
          .map((mark) => [mark.label, pricesOf(mark).at(-1)?.toFixed(digits)].filter(Boolean).join(' at '))
          .join('. ')}
      </VisuallyHidden>
    </figure>
  )
}
