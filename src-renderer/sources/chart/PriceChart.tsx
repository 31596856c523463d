import { Paper, Skeleton, Text } from '@mantine/core'
import { lazy, Suspense } from 'react'
import { Contained } from '../../platform/ui/Contained.tsx'
import type { ChartProps } from './Chart.tsx'
import './chart.css'

const Chart = lazy(() => import('./Chart.tsx'))

/** A symbol's candles around a span of time. It fills its parent's height. The chart library is large, so it loads late. */
export function PriceChart(props: ChartProps) {
  const { account, symbol, from, until } = props
  return (
    <Paper component="section" aria-label="Chart" withBorder className="chart">
      <Contained
        instead={
          <Text p="md" c="dimmed">
            The chart could not be shown. Refresh the page to try again.
          </Text>
        }
      >
        <Suspense fallback={<Skeleton h="100%" aria-busy />}>
          <Chart key={JSON.stringify([account, symbol, from, until === undefined])} {...props} />
        </Suspense>
      </Contained>
    </Paper>
  )
}
