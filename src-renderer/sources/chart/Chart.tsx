import { Group, Skeleton } from '@mantine/core'
import { useUncontrolled } from '@mantine/hooks'
import { IconFocusCentered } from '@tabler/icons-react'
import { Suspense, use, useCallback, useMemo, useState, type ReactNode } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { BarsHeld } from '#shared/sources/chart/calls.ts'
import { lengthOf, timeframeFor, TIMEFRAMES, type Timeframe } from '#shared/sources/chart/timeframes.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { AddonsContext } from './addons.ts'
import { gapMarks, previousDayLevels, sessionBands } from './backdrop.ts'
import { BarsOffer } from './BarsOffer.tsx'
import { Candles } from './Candles.tsx'
import { ChartContext, type ChartView } from './chartContext.ts'
import { Credit } from './Credit.tsx'
import { DrawingTools } from './DrawingTools.tsx'
import { EnlargeButton } from './EnlargeButton.tsx'
import { marksUntil, pricesOf, type Mark } from './marks.ts'
import type { Surface } from './surface.ts'
import { TimeframeSwitch } from './TimeframeSwitch.tsx'
import { blankWindow, useCandles, WHILE_LIVE, type Subject } from './useCandles.ts'

export interface ChartProps extends Subject {
  /** What a screen reader calls it. */
  label: string
  /** Memoise them: each new list repaints the chart. */
  marks?: readonly Mark[]
  /** By default, one that suits the span. */
  timeframe?: Timeframe
  onTimeframe?(timeframe: Timeframe): void
  trade?: TradeView
  /** Goes in the toolbar. It can use `useChart` and `useMarks`. */
  tools?: ReactNode
}

const NONE: readonly Mark[] = []
/** A replay must not give away how long the trade lasted. */
const REPLAY_SPAN = 60 * lengthOf('M5')

function HeldChart({
  held,
  label,
  marks: given = NONE,
  trade,
  tools,
  ...props
}: ChartProps & { held: BarsHeld }) {
  const { account, symbol, from, to, until } = props
  const isBlank = held.timeframes.length === 0
  const [chosen, choose] = useUncontrolled({ value: props.timeframe, onChange: props.onTimeframe })
  const suited = timeframeFor(
    until === undefined ? to - from : REPLAY_SPAN,
    isBlank ? TIMEFRAMES : held.timeframes,
  )
  const timeframe = chosen && held.timeframes.includes(chosen) ? chosen : suited
  const { query, window: loaded, onView, onFrame } = useCandles(props, timeframe)
  const [framing, setFraming] = useState(0)
  const [surface, setSurface] = useState<Surface>()
  const [added, setAdded] = useState<Record<string, readonly Mark[] | undefined>>({})
  const setMarks = useCallback<ChartView['setMarks']>(
    (owner, marks) => setAdded((all) => ({ ...all, [owner]: marks })),
    [],
  )

  const [price] = marksUntil(given, until)
    .filter(({ fits }) => fits)
    .flatMap(pricesOf)
  const window = useMemo(() => {
    if (!isBlank) return loaded
    return price === undefined ? undefined : blankWindow({ from, to, until }, timeframe, price)
  }, [isBlank, loaded, from, to, until, timeframe, price])

  const hours = useAnswer('settings.get', {}).data?.sessionHours
  const backdrop = useMemo(() => {
    if (!window || !hours) return []
    const length = lengthOf(window.timeframe)
    return [
      ...previousDayLevels(held.previousDay),
      ...gapMarks(window.candles, length),
      ...sessionBands(window.candles, length, hours),
    ]
  }, [window, hours, held.previousDay])
  const marks = useMemo(
    () => marksUntil([...given, ...Object.values(added).flatMap((some) => some ?? []), ...backdrop], until),
    [given, added, backdrop, until],
  )

  const first = window?.candles[0]?.at ?? from
  const last = Math.min(until ?? Infinity, (window?.candles.at(-1)?.at ?? to) + lengthOf(timeframe))
  const view = useMemo<ChartView>(
    () => ({ trade, account, symbol, from: first, to: last, until, surface, setMarks }),
    [trade, account, symbol, first, last, until, surface, setMarks],
  )
  const addons = use(AddonsContext)
  function reframe(): void {
    onFrame()
    setFraming(framing + 1)
  }
  return (
    <ChartContext value={view}>
      <Group className="chart-tools" gap={4}>
        {isBlank ? (
          <Hint px={6}>No price bars{price !== undefined && ': drawn to scale'}</Hint>
        ) : (
          <TimeframeSwitch value={timeframe} held={held.timeframes} onChange={choose} />
        )}
        <QuietIconButton
          label="Reset the view"
          title="Reset the view"
          Icon={IconFocusCentered}
          mr="auto"
          disabled={!window}
          onClick={reframe}
        />
        <DrawingTools />
        {tools}
        <Suspense>{addons}</Suspense>
        <EnlargeButton />
      </Group>
      {isBlank && <BarsOffer />}
      {query.error && !isBlank && <Failure query={query} failure="Failed to read the price bars" />}
      {window ? (
        <Candles
          subject={props}
          label={label}
          window={window}
          isBlank={isBlank}
          clock={held.clock}
          marks={marks}
          framing={query.isPlaceholderData ? undefined : framing}
          onSurface={setSurface}
          onView={isBlank ? undefined : onView}
        />
      ) : (
        <div className="chart-plot" />
      )}
      <Credit />
    </ChartContext>
  )
}

export default function Chart(props: ChartProps) {
  const { account, symbol, from, to, isLive = false } = props
  const query = useAnswer('chart.held', { account, symbol, from, to })
  useAgeing(query, isLive, WHILE_LIVE)
  if (query.error) return <Failure query={query} failure="Failed to read the price bars" />
  return query.data ? (
    <HeldChart {...props} held={query.data} />
  ) : (
    <Skeleton h="100%" animate={false} aria-busy />
  )
}
