import { useMemo } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { firstStopOf, firstTargetOf } from '#shared/sources/prices/course.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useChart, useMarks } from '../../sources/chart/chartContext.ts'
import type { Mark } from '../../sources/chart/marks.ts'

function PlanLevels({ trade }: { trade: TradeView }) {
  const plan = useAnswer('companion.planning', { trade: trade.id }).data?.attached?.plan
  const marks = useMemo(() => {
    if (!plan) return undefined
    const levels = [
      ['Planned entry', plan.entry, trade.facts.openPrice],
      ['Planned stop', plan.stop, firstStopOf(trade)],
      ['Planned target', plan.target, firstTargetOf(trade)?.price],
    ]
    const span = { from: Math.min(plan.savedAt, trade.openedAt), to: trade.closedAt ?? undefined }
    const look = { kind: 'level', tone: 'accent', dashed: true, fits: true } as const
    // Where the trade kept to its plan, its own line is already there.
    return levels.flatMap(([label, planned, done]): Mark[] =>
      planned === undefined || planned === done ? [] : [{ ...look, ...span, price: Number(planned), label }],
    )
  }, [plan, trade])
  useMarks(marks)
  return null
}

export function PlanOnChart() {
  const { trade } = useChart()
  return trade ? <PlanLevels trade={trade} /> : null
}
