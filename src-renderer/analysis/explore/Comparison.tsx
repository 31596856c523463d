import { Box, Group, Stack } from '@mantine/core'
import type { Difference, Gap } from '#shared/analysis/explore/difference.ts'
import type { Figures } from '#shared/analysis/explore/figures.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Amount, AssumedMark, Percent, Unknown } from '../../journal/figures/Figures.tsx'
import { Strong, Warning } from '../../platform/ui/Texts.tsx'
import { Beneath } from '../analytics/Beneath.tsx'
import { Opens } from '../analytics/Opens.tsx'
import { amountRange } from '../analytics/ranges.ts'
import { SideBySide, type Line } from '../analytics/SideBySide.tsx'
import { Curve } from '../statistics/Curve.tsx'
import { valueOf } from './figures.ts'

const points = (value: number) => `${value > 0 ? '+' : ''}${value.toFixed(1)}`

function verdictOn(mean: Gap | null, [a, b]: Figures[], shared: number): string {
  if (!a?.trades || !b?.trades) return `${a?.trades ? 'B' : 'A'} has no closed trades.`
  if (shared === a.trades && shared === b.trades)
    return 'A and B are the same trades. Change a filter or a period.'
  if (!mean?.range)
    return a.isSmall || b.isSmall
      ? `Too few to judge: each side needs ${FEWEST_TRADES} trades on ${FEWEST_DAYS} different days.`
      : `Too few to judge: A and B differ by under ${FEWEST_TRADES} trades.`
  if (mean.range.low <= 0 && mean.range.high >= 0) return 'The difference in the average trade could be luck.'
  return `${mean.value > 0 ? 'A' : 'B'} has the better average trade, by more than luck is likely to explain.`
}

function aboutShared([a, b]: Figures[], shared: number): string | undefined {
  if (shared === 0 || (shared === a?.trades && shared === b?.trades)) return undefined
  const which =
    shared === a?.trades
      ? 'All of A is also in B'
      : shared === b?.trades
        ? 'All of B is also in A'
        : `${counted(shared, 'trade is', 'trades are')} in both`
  return `${which}, which makes the two look more alike. The intervals allow for that.`
}

interface ComparisonProps {
  difference: Difference
  /** Of A and of B. */
  totals: Figures[]
  filters: TradeFilter[]
  unit: Unit
  byTrade: boolean
}

export function Comparison({ difference, totals, filters, unit, byTrade }: ComparisonProps) {
  const { mean, winRate, shared, runs } = difference
  const [a, b] = totals.map((total) => valueOf(total, 'total'))
  const lines: Line<Figures>[] = [
    [
      'Trades',
      ({ trades, covered }, side) => (
        <>
          <Opens title={`Trades of ${side === 0 ? 'A' : 'B'}`} filter={filters[side] ?? []}>
            {formatCount(trades)}
          </Opens>
          {covered < trades && <Beneath>{`${formatCount(covered)} covered`}</Beneath>}
        </>
      ),
    ],
    [
      'Net',
      (figures) => (
        <>
          <AssumedMark assumed={figures.assumed} />
          <Amount unit={unit} value={valueOf(figures, 'total')} />
        </>
      ),
      typeof a === 'number' && typeof b === 'number' && formatIn(unit, a - b),
    ],
    [
      'Average trade',
      (figures) => (
        <>
          <AssumedMark assumed={figures.assumed} />
          <Amount unit={unit} value={figures.mean} />
        </>
      ),
      mean && (
        <>
          {formatIn(unit, mean.value)}
          {mean.range && <Beneath>{amountRange(unit, mean.range)}</Beneath>}
        </>
      ),
    ],
    [
      'Win rate',
      (figures) => <Percent value={figures.winRate} />,
      winRate && (
        <>
          {points(winRate.value)} points
          {winRate.range && (
            <Beneath>{`${points(winRate.range.low)} to ${points(winRate.range.high)}`}</Beneath>
          )}
        </>
      ),
    ],
    ['Profit factor', ({ profitFactor }) => profitFactor?.toFixed(2) ?? <Unknown />],
    [
      'Max drawdown',
      (_, side) => <Amount unit={unit} value={runs[side]?.curve.length ? -runs[side].maxDrawdown : null} />,
    ],
  ]
  const sharing = aboutShared(totals, shared)
  return (
    <Group align="flex-start" gap="xl">
      {runs.some(({ curve }) => curve.length > 0) && (
        <Box flex="3 1 400px" miw={0}>
          <Curve
            label="Running results of A and B"
            points={runs[0]?.curve ?? []}
            beside={runs[1]?.curve ?? []}
            name="A"
            besideName="B"
            unit={unit}
            height={300}
            byTrade={byTrade}
          />
        </Box>
      )}
      <Stack flex="2 1 440px" gap={6}>
        <SideBySide
          aria-label="A and B"
          verticalSpacing={5}
          names={['A', 'B']}
          sides={totals}
          lines={lines}
          gapHeading={mean?.range ? 'A less B, 95% interval' : 'A less B'}
        />
        <Strong>{verdictOn(mean, totals, shared)}</Strong>
        {sharing && <Warning>{sharing}</Warning>}
      </Stack>
    </Group>
  )
}
