import type { Summary } from '#shared/analysis/statistics/calls.ts'
import { describeCover, EXPLANATIONS } from './explanations.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Nets, Percent, RMultiple } from '../../journal/figures/Figures.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { describeMeasured, explainTotal, MeasuredTotals } from './MeasuredTotals.tsx'

type Props = { summary: Summary }

export function NetFigure({ summary, label = 'Net P&L' }: Props & { label?: string }) {
  const { measured, closedTrades } = summary
  if (measured)
    return (
      <Figure label={label} explanation={explainTotal(measured)} size={measured.length > 1 ? 14 : undefined}>
        <MeasuredTotals totals={measured} />
        {closedTrades > 0 && <SmallPrint fw={400}>{describeMeasured(summary)}</SmallPrint>}
      </Figure>
    )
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
