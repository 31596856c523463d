import { Text } from '@mantine/core'
import type { Summary } from '../../src-shared/api/statistics.ts'
import { formatMoney } from '../../src-shared/money/currency.ts'
import { counted, formatCount } from '../../src-shared/words.ts'
import { Pnl, RMultiple, Unknown } from '../ui/Figures.tsx'
import { StatCard } from '../ui/StatCard.tsx'

const EXCELLENT_WIN_RATE = 60

type Props = { summary: Summary }

export function TotalTradesCard({ summary }: Props) {
  return (
    <StatCard
      label="Total Trades"
      explanation="Positions, open and closed. One that was closed in parts counts once."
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
      explanation="Positions with no part left open."
      detail={`${formatCount(breakevens)} break-even`}
    >
      {formatCount(closedTrades)}
    </StatCard>
  )
}

export function WinRateCard({ summary: { winRate, wins, losses } }: Props) {
  const cue = winRate !== null && winRate >= EXCELLENT_WIN_RATE ? 'Excellent! ' : ''
  return (
    <StatCard
      label="Win Rate"
      explanation="Closed trades that netted above zero after costs, out of all closed trades."
      detail={
        winRate === null ? 'No closed trades' : `${cue}${formatCount(wins)} won, ${formatCount(losses)} lost`
      }
    >
      {winRate === null ? <Unknown /> : `${winRate.toFixed(1)}%`}
    </StatCard>
  )
}

export function ExpectancyCard({
  summary: { expectancy, tradesWithR, closedTrades },
  label,
}: Props & { label: string }) {
  return (
    <StatCard
      label={label}
      explanation="The mean of net over initial risk. It covers only trades whose risk or first stop is known: a statement's S/L is the last stop, and is never used."
      detail={
        tradesWithR > 0
          ? `From ${formatCount(tradesWithR)} of ${counted(closedTrades, 'trade')}`
          : 'Needs a risk or an initial stop'
      }
    >
      <RMultiple r={expectancy} />
    </StatCard>
  )
}

export function TotalPnlCard({ summary: { totals } }: Props) {
  const [only] = totals
  const costs = only && Number(only.costs) > 0 ? 'Includes swap earned of' : 'After costs of'
  return (
    <StatCard
      label="Total P&L"
      explanation="Realised profit after commission, swap and fees, closed parts of open trades included. Deposits are not profit, and currencies are never added together."
      detail={
        totals.length > 1
          ? 'After costs, in each currency'
          : only && `${costs} ${formatMoney(only.costs.replace('-', ''), only.currency)}`
      }
    >
      {totals.length === 0 && <Unknown />}
      {totals.map(({ currency, net }) => (
        <Text key={currency} inherit fz={totals.length > 1 ? 18 : undefined}>
          <Pnl amount={net} currency={currency} />
        </Text>
      ))}
    </StatCard>
  )
}
