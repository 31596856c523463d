import type { Summary } from '#shared/analysis/statistics/calls.ts'
import { describeCover, EXPLANATIONS } from './explanations.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Nets, Percent, RMultiple } from '../../journal/figures/Figures.tsx'

type Props = { summary: Summary }

export function NetFigure({ summary, label = 'Net P&L' }: Props & { label?: string }) {
  return (
    <Figure label={label} explanation={EXPLANATIONS.net}>
      <Nets nets={summary.totals} />
    </Figure>
  )
}

export function WinRateFigure({ summary }: Props) {
  return (
    <Figure label="Win Rate" explanation={EXPLANATIONS.winRate}>
      <Percent value={summary.winRate} />
    </Figure>
  )
}

export function ExpectancyFigure({ summary: { expectancy, tradesWithR, assumedR, closedTrades } }: Props) {
  return (
    <Figure
      label="Expectancy"
      explanation={`${describeCover(tradesWithR, closedTrades, assumedR)}. ${EXPLANATIONS.expectancy}`}
    >
      <RMultiple r={expectancy} assumed={assumedR} />
    </Figure>
  )
}
