import { useMemo } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAllowsHere } from '../../online/billing/plan.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useChart, useMarks } from '../../sources/chart/chartContext.ts'
import type { Mark, Point } from '../../sources/chart/marks.ts'
import { EXITS_OFFER } from './explanations.ts'

function Extremes({ trade: { id }, closedAt }: { trade: TradeView; closedAt: number }) {
  const measured = useAnswer('exits.trade', { id }).data?.measured
  const marks = useMemo(() => {
    if (!measured) return undefined
    const { best, worst, alone } = measured
    const ring = (label: string, { at, price }: Point): Mark => {
      return { kind: 'point', shape: 'ring', at, price, label, tone: 'text', knownAt: Math.max(at, closedAt) }
    }
    return [
      ring('Best', best),
      ring('Worst', worst),
      ...(typeof alone === 'string' ? [] : [ring('Left alone', alone)]),
    ]
  }, [measured, closedAt])
  useMarks(marks)
  return null
}

/** Where a trade was at its best and worst, and where it would have ended by itself. */
export function ExitsOnChart() {
  const { trade } = useChart()
  const isAllowed = useAllowsHere(EXITS_OFFER.feature)
  return isAllowed && trade?.closedAt ? <Extremes trade={trade} closedAt={trade.closedAt} /> : null
}
