import { Paper, Skeleton } from '@mantine/core'
import { lazy, Suspense } from 'react'
import type { ChartProps } from './Chart.tsx'
import './chart.css'

const Chart = lazy(() => import('./Chart.tsx'))

/** A symbol's candles around a span of time. It fills its parent's height. The chart library is large, so it loads late. */
export function PriceChart(props: ChartProps) {
  const { account, symbol, from, until } = props
  return (
    <Paper component="section" aria-label="Chart" withBorder className="chart">
      <Suspense fallback={<Skeleton h="100%" aria-busy />}>
        <Chart key={JSON.stringify([account, symbol, from, until === undefined])} {...props} />
      </Suspense>
    </Paper>
  )
}
