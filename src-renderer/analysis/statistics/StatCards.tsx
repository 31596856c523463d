import { Flex } from '@mantine/core'
import type { Summary } from '#shared/analysis/statistics/calls.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { describeCosts, describeCover, EXPLANATIONS } from './explanations.ts'
import { ApproximateTotal } from '../../journal/accounts/ApproximateTotal.tsx'
import { Percent, Pnl, RMultiple, Unknown } from '../../journal/figures/Figures.tsx'
import { describeMeasured, explainTotal, MeasuredTotals } from './MeasuredTotals.tsx'
import { useCount } from '../../platform/api/count.ts'
import { StatCard } from '../../platform/ui/StatCard.tsx'

const EXCELLENT_WIN_RATE = 60

const TOTAL_TRADES = {
  positions: 'Positions, open and closed. One that was closed in parts counts once.',
  ideas: 'Ideas, open and closed. A basket and its copies in other accounts count once.',
}

type Props = { summary: Summary }

export function TotalTradesCard({ summary }: Props) {
  return (
    <StatCard
      label="Total Trades"
      explanation={TOTAL_TRADES[useCount()]}
      detail={`${formatCount(summary.openTrades)} open`}
    >
      {formatCount(summary.trades)}
    </StatCard>
  )
}

export function CompletedCard({ summary: { closedTrades, breakevens } }: Props) {
  return (
    <StatCard
      label="Completed"
      explanation="Trades with no part left open."
      detail={`${formatCount(breakevens)} break-even`}
    >
      {formatCount(closedTrades)}
    </StatCard>
  )
}

export function WinRateCard({ summary: { winRate, wins, losses }, praises }: Props & { praises?: boolean }) {
  const cue = praises && winRate !== null && winRate >= EXCELLENT_WIN_RATE ? 'Excellent! ' : ''
  return (
    <StatCard
      label="Win Rate"
      explanation={EXPLANATIONS.winRate}
      detail={
        winRate === null ? 'No closed trades' : `${cue}${formatCount(wins)} won, ${formatCount(losses)} lost`
      }
    >
      <Percent value={winRate} />
    </StatCard>
  )
}

export function ExpectancyCard({
  summary: { expectancy, tradesWithR, assumedR, closedTrades },
  label,
}: Props & { label: string }) {
  return (
    <StatCard
      label={label}
      explanation={EXPLANATIONS.expectancy}
      detail={describeCover(tradesWithR, closedTrades, assumedR)}
    >
      <RMultiple r={expectancy} assumed={assumedR} />
    </StatCard>
  )
}

export function TotalPnlCard({ summary }: Props) {
  const { totals, approximate, measured } = summary
  const [only] = totals
  if (measured)
    return (
      <StatCard label="Total P&L" explanation={explainTotal(measured)} detail={describeMeasured(summary)}>
        <Flex wrap="wrap" columnGap="md" fz={measured.length > 1 ? 16 : undefined}>
          <MeasuredTotals totals={measured} />
        </Flex>
      </StatCard>
    )
  return (
    <StatCard
      label="Total P&L"
      explanation={EXPLANATIONS.net}
      detail={
        approximate ? (
          <ApproximateTotal total={approximate} />
        ) : totals.length > 1 ? (
          'After costs, in each currency'
        ) : (
          only && describeCosts(only.costs, only.currency)
        )
      }
    >
      {totals.length === 0 && <Unknown />}
      <Flex wrap="wrap" columnGap="md" fz={totals.length > 1 ? 18 : undefined}>
        {totals.map(({ currency, net }) => (
          <Pnl key={currency} amount={net} currency={currency} />
        ))}
      </Flex>
    </StatCard>
  )
}
