import { Badge } from '@mantine/core'
import { useMemo } from 'react'
import { useLocation } from 'react-router-dom'
import type { DrawnWalk } from '#shared/analysis/exitRules/calls.ts'
import { describeRule, ruleSchema, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useChart, useMarks } from '../../sources/chart/chartContext.ts'
import type { Mark, Point } from '../../sources/chart/marks.ts'
import { ENDINGS } from './endings.ts'

function walkMarks(from: number, { by, at, price, part, stops, firstStop, target }: DrawnWalk): Mark[] {
  const levels = [{ at: from, price: firstStop }, ...stops]
  const steps = levels.flatMap((level, place) => [level, { ...level, at: levels[place + 1]?.at ?? at }])
  const dot = (label: string, point: Point): Mark => {
    return { kind: 'point', shape: 'dot', at: point.at, price: point.price, label, tone: 'drawn', fits: true }
  }
  const marks: Mark[] = [{ kind: 'path', points: steps, tone: 'drawn', dashed: true, fits: true }]
  if (target !== undefined)
    marks.push({ kind: 'level', from, to: at, price: target, tone: 'drawn', dashed: true })
  if (part) marks.push(dot('Rule: part off', part))
  return [...marks, dot(`Rule: ${ENDINGS[by].toLowerCase()}`, { at, price })]
}

/** Draws a rule's stop, target and exit. It goes in a chart's toolbar. */
export function RuleMarks({ trade: { id, openedAt }, rule }: { trade: TradeView; rule: ExitRule }) {
  const { data, isPlaceholderData } = useAnswer('exitRules.walk', { id, rule })
  const walk = isPlaceholderData ? undefined : data
  useMarks(useMemo(() => (walk ? walkMarks(openedAt, walk) : undefined), [openedAt, walk]))
  return (
    walk && (
      <Badge variant="dot" color="grape" tt="none">
        {describeRule(rule)}
      </Badge>
    )
  )
}

/** A trade that was opened from a rule's list goes on showing that rule, but never in a replay. */
export function RuleOnChart() {
  const { trade, until } = useChart()
  const rule = ruleSchema.safeParse(useLocation().state?.exitRule).data
  return trade && rule && until === undefined ? <RuleMarks trade={trade} rule={rule} /> : null
}
