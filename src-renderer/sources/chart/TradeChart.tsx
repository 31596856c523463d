import { Paper } from '@mantine/core'
import { memo, useMemo, useState } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { Failure } from '../../platform/ui/States.tsx'
import type { ChartProps } from './Chart.tsx'
import { PriceChart } from './PriceChart.tsx'
import { tradeMarks } from './tradeMarks.ts'

interface TradeChartProps extends Pick<ChartProps, 'until' | 'timeframe' | 'onTimeframe' | 'tools'> {
  trade: TradeView
  /** The chart opens on a span that goes on at least to this instant. */
  reach?: number
}

/** A trade on its candles, with its idea's fills and the rest of its day. It fills its parent's height. */
export const TradeChart = memo(function TradeChart({ trade, reach = 0, ...chart }: TradeChartProps) {
  const { id, facts, instrument, openedAt, closedAt } = trade
  const query = useAnswer('chart.trade', { id })
  const drawn = query.isPlaceholderData ? undefined : query.data
  const [shownAt] = useState(Date.now)
  const end = closedAt ?? Math.max(openedAt, shownAt)
  const marks = useMemo(() => drawn && tradeMarks(trade, drawn, end), [trade, drawn, end])
  if (!drawn) {
    return (
      <Paper withBorder className="chart" aria-busy={!query.error}>
        {query.error && <Failure query={query} failure="Failed to draw the trade" />}
      </Paper>
    )
  }
  return (
    <PriceChart
      {...chart}
      account={facts.account}
      symbol={facts.symbol}
      from={Math.min(...drawn.idea.map((one) => one.openedAt))}
      to={Math.max(end, reach, ...drawn.idea.map((one) => one.closedAt ?? end))}
      isLive={closedAt === null}
      label={`Chart of ${instrument}, with the entry, stops, target and closings`}
      trade={trade}
      marks={marks}
    />
  )
})
