import { Anchor, Group, Skeleton } from '@mantine/core'
import { lazy, Suspense } from 'react'
import { CHART_MAKER, type TradeExits } from '#shared/analysis/exits/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { useClient, useZone } from '../../platform/api/queries.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

const CandleChart = lazy(() => import('./CandleChart.tsx'))
const HEIGHT = 340

/** The chart library is large, so it loads when a trade first has candles. */
export function TradeChart({ trade, exits }: { trade: TradeView; exits: TradeExits }) {
  const zone = useZone()
  const call = useClient()
  function openCredit(event: { preventDefault(): void }): void {
    event.preventDefault()
    const inThisBrowser = () => window.open(CHART_MAKER, '_blank', 'noreferrer')
    call('exits.openCredit', {}).then((opened) => opened || inThisBrowser(), inThisBrowser)
  }
  return (
    <div>
      <Suspense fallback={<Skeleton height={HEIGHT} />}>
        <CandleChart trade={trade} exits={exits} zone={zone} height={HEIGHT} />
      </Suspense>
      <Group justify="space-between" mt={4} style={{ rowGap: 0 }}>
        <SmallPrint>
          Bid prices, {formatDuration(exits.minutes * MINUTE)} a candle.
          {exits.stopMoves.length > 1 && ' The solid line is the stop as you moved it.'} Drag an axis to zoom.
        </SmallPrint>
        <SmallPrint>
          <Anchor href={CHART_MAKER} inherit c="inherit" underline="always" onClick={openCredit}>
            TradingView Lightweight Charts™
          </Anchor>{' '}
          Copyright © 2026 TradingView, Inc.
        </SmallPrint>
      </Group>
    </div>
  )
}
