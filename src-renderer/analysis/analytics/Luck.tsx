import { SimpleGrid, Stack, Text, Title } from '@mantine/core'
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import type { Results } from '#shared/analysis/analytics/groups.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { FEWEST_TO_RESAMPLE, RESAMPLINGS, TRADES_AHEAD } from '#shared/analysis/statistics/outlook.ts'
import type { Range } from '#shared/analysis/statistics/sample.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Amount, Percent } from '../../journal/figures/Figures.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { wordsFor } from '../statistics/explanations.ts'
import classes from './analytics.module.css'
import { amountRange, percentRange } from './ranges.ts'

/** A value within its interval, on a scale whose middle is marked. */
function Interval({
  value,
  range,
  ends: [from, to],
}: {
  value: number
  range: Range
  ends: [number, number]
}) {
  const share = (amount: number) => `${(100 * amount) / (to - from || 1)}%`
  return (
    <div className={classes.scale} aria-hidden>
      <div
        className={classes.range}
        style={{ left: share(range.low - from), width: share(range.high - range.low) }}
      />
      <div className={classes.mark} style={{ left: '50%' }} data-label={from < 0 ? '0' : '50%'} />
      <div className={classes.dot} style={{ left: share(value - from) }} />
    </div>
  )
}

function readingOf({ isSmall, meanRange, wins, trades }: Results): string {
  if (isSmall || !meanRange)
    return `Too few to judge: it takes ${FEWEST_TRADES} trades on ${FEWEST_DAYS} different days.`
  if (wins === trades) return 'None has lost yet, so that range knows nothing of what a loss will cost.'
  if (meanRange.low > 0)
    return 'All of that range is above zero, so luck alone is unlikely to explain the profit.'
  if (meanRange.high < 0)
    return 'All of that range is below zero, so bad luck alone is unlikely to explain the loss.'
  return 'That range includes zero, so this could still be luck either way.'
}

function Mean({ label, results, unit }: { label: string; results: Results; unit: Unit }) {
  const { mean, meanRange, covered } = results
  const reach = meanRange ? 1.15 * Math.max(-meanRange.low, meanRange.high) : 0
  return (
    <div>
      <Figure label={`${label}, from ${counted(covered, 'trade')}`}>
        <Amount unit={unit} value={mean} />
      </Figure>
      {mean !== null && meanRange && reach > 0 && (
        <Interval value={mean} range={meanRange} ends={[-reach, reach]} />
      )}
      <Text size="sm">
        {meanRange && `95% interval: ${amountRange(unit, meanRange)}. `}
        {covered === 0 && results.trades > 0
          ? `Needs ${wordsFor(unit).needs} on your trades.`
          : readingOf(results)}
      </Text>
    </div>
  )
}

function Ahead({ analysis: { outlook, unit } }: { analysis: Analysis }) {
  if (!outlook)
    return (
      <Hint>
        This needs {FEWEST_TO_RESAMPLE} closed trades with {wordsFor(unit).name} to draw from.
      </Hint>
    )
  const { drawdown, losingStreak, chanceOfLoss, inARow } = outlook
  const chance =
    chanceOfLoss < 1 ? 'Under 1%' : chanceOfLoss > 99 ? 'Over 99%' : `${chanceOfLoss.toFixed(0)}%`
  return (
    <>
      <SimpleGrid cols={3} spacing="xl">
        <div>
          <Figure label="Drawdown to expect" explanation="Half of the runs fell further than this.">
            <Amount unit={unit} value={-drawdown.usual} />
          </Figure>
          <Text size="sm">1 run in 20 is worse than {formatIn(unit, -drawdown.bad)}.</Text>
        </div>
        <div>
          <Figure
            label="Losing streak to expect"
            explanation="Half of the runs had a streak at least this long."
          >
            {counted(losingStreak.usual, 'loss', 'losses')}
          </Figure>
          <Text size="sm">At most 1 run in 20 has more than {losingStreak.bad}.</Text>
        </div>
        <Figure label="Chance of ending below zero" explanation="The share of runs that netted a loss.">
          {chance}
        </Figure>
      </SimpleGrid>
      <SmallPrint>
        From {formatCount(RESAMPLINGS)} runs of trades drawn at random from these. It assumes that you go on
        trading as you have
        {inARow > 1
          ? `. Your losses come in clusters, so trades were drawn ${inARow} in a row.`
          : ', and that no trade affects the next.'}
      </SmallPrint>
    </>
  )
}

export function Luck({ analysis }: { analysis: Analysis }) {
  const { all, inR, unit } = analysis
  return (
    <Panel title="Is It Skill or Luck?">
      <Stack gap="sm">
        <SimpleGrid cols={3} spacing="xl">
          {unit !== 'R' && <Mean label="Average trade" results={all} unit={unit} />}
          <Mean label="Expectancy" results={inR} unit="R" />
          <div>
            <Figure label={`Win rate, from ${counted(all.trades, 'trade')}`}>
              <Percent value={all.winRate} />
            </Figure>
            {all.winRateRange && (
              <>
                <Interval value={all.winRate ?? 0} range={all.winRateRange} ends={[0, 100]} />
                <Text size="sm">95% interval: {percentRange(all.winRateRange)}.</Text>
              </>
            )}
          </div>
        </SimpleGrid>
        <Title order={3} mt="xs">
          Your next {TRADES_AHEAD} trades
        </Title>
        <Ahead analysis={analysis} />
      </Stack>
    </Panel>
  )
}
