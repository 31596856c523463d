import { Paper } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { FEWEST_SHARPE_DAYS } from '#shared/analysis/statistics/returns.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { isMoney } from '#shared/journal/columns/unit.ts'
import { where } from '#shared/journal/query/filter.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { describeCosts, describeCover, EXPLANATIONS, wordsFor } from '../statistics/explanations.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Amount, Percent, RMultiple, Unknown } from '../../journal/figures/Figures.tsx'
import { StatCard, StatRow } from '../../platform/ui/StatCard.tsx'
import classes from './analytics.module.css'
import { Beneath } from './Beneath.tsx'
import { Opens } from './Opens.tsx'

type Props = { analysis: Analysis }

/** Over fewer days, luck alone moves a Sharpe ratio by 2 or more. */
const STEADY_DAYS = 60

const ratio = (value: number | null) => (value === null ? <Unknown /> : value.toFixed(2))
const duration = (span: number | null) => (span === null ? '–' : formatDuration(span))

function Cards({ analysis }: Props) {
  const { unit, net, costs, all, inR, maxDrawdown, maxDrawdownPercent: percent } = analysis
  return (
    <StatRow>
      <StatCard
        label="Total PnL"
        explanation={wordsFor(unit).total}
        detail={
          costs === null
            ? describeCover(all.covered, all.trades, all.assumed, unit)
            : describeCosts(costs, unit)
        }
      >
        <Opens title="All trades" filter={[]}>
          <Amount unit={unit} value={net} />
        </Opens>
      </StatCard>
      <StatCard
        label="Win Rate"
        explanation={EXPLANATIONS.winRate}
        detail={`${formatCount(all.wins)} of ${counted(all.trades, 'trade')}`}
      >
        <Opens title="Winning trades" filter={where({ result: 'WIN' })}>
          <Percent value={all.winRate} />
        </Opens>
      </StatCard>
      <StatCard
        label="Expectancy"
        explanation={EXPLANATIONS.expectancy}
        detail={describeCover(inR.covered, inR.trades, inR.assumed)}
      >
        <RMultiple r={inR.mean} assumed={inR.assumed} />
      </StatCard>
      <StatCard
        label="Max Drawdown"
        explanation="The largest fall of the running result from a peak. The percentage is the deepest fall with each trade taken as a share of the balance before it. Deposits and withdrawals change neither."
        detail={
          percent !== null
            ? `${percent > 0 && percent < 0.05 ? 'Under 0.1' : percent.toFixed(1)}% of the balance at its deepest`
            : !isMoney(unit)
              ? `From a peak of the running ${unit === 'R' ? 'R' : 'total'}`
              : 'A percentage needs a starting balance'
        }
      >
        <Amount unit={unit} value={-Number(maxDrawdown)} />
      </StatCard>
    </StatRow>
  )
}

export function Headline({ analysis }: Props) {
  const { unit, averageWin, averageLoss, payoff, profitFactor, sharpe, streaks, holding, tradingDays } =
    analysis
  const { current } = streaks
  return (
    <>
      <Cards analysis={analysis} />
      <Paper component="section" aria-label="More figures" withBorder p="md">
        <div className={classes.figures}>
          <Figure label="Average Win" explanation="The mean net of the winning trades.">
            <Opens title="Winning trades" filter={where({ result: 'WIN' })}>
              <Amount unit={unit} value={averageWin} />
            </Opens>
          </Figure>
          <Figure label="Average Loss" explanation="The mean net of the losing trades.">
            <Opens title="Losing trades" filter={where({ result: 'LOSS' })}>
              <Amount unit={unit} value={averageLoss} />
            </Opens>
          </Figure>
          <Figure label="Risk/Reward" explanation="The average loss against the average win.">
            {payoff === null ? <Unknown /> : `1:${payoff.toFixed(2)}`}
          </Figure>
          <Figure
            label="Profit Factor"
            explanation="What the winners netted, over what the losers lost. Above 1 is a profit."
          >
            {ratio(profitFactor)}
            {profitFactor === null && <Beneath>No losses</Beneath>}
          </Figure>
          <Figure
            label="Sharpe Ratio"
            explanation={`The mean daily ${analysis.sharpeIsOnReturns ? 'return' : 'result'} over its standard deviation, times the square root of 252. A weekday with no trade counts as zero.`}
          >
            {ratio(sharpe)}
            {sharpe === null && <Beneath>{`Needs ${FEWEST_SHARPE_DAYS} days that differ`}</Beneath>}
            {sharpe !== null && tradingDays < STEADY_DAYS && (
              <Beneath>{`From only ${tradingDays} days`}</Beneath>
            )}
          </Figure>
          <Figure
            label="Longest Streaks"
            explanation="Wins in a row, and losses in a row. A break-even ends either."
          >
            {streaks.wins} W · {streaks.losses} L
            {current !== 0 && (
              <Beneath>{`Now ${current > 0 ? counted(current, 'win') : counted(-current, 'loss', 'losses')}`}</Beneath>
            )}
          </Figure>
          <Figure label="Holding Time" explanation="The mean time from opening to the last closing.">
            {duration(holding.all)}
            {holding.wins !== null && <Beneath>{`Wins ${duration(holding.wins)}`}</Beneath>}
            {holding.losses !== null && <Beneath>{`Losses ${duration(holding.losses)}`}</Beneath>}
          </Figure>
        </div>
      </Paper>
    </>
  )
}
