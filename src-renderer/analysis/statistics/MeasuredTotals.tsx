import type { MeasuredTotal, Summary } from '#shared/analysis/statistics/calls.ts'
import { kindOfUnit, marketIn } from '#shared/journal/columns/unit.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Amount, Unknown } from '../../journal/figures/Figures.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { wordsFor } from './explanations.ts'

const MOST_MARKETS = 3

export const explainTotal = ([first]: MeasuredTotal[]) =>
  first ? wordsFor(first.unit).total : 'No closed trade has a result in this unit.'

/** How many of the closed trades the totals on screen are of. */
export function describeMeasured({ measured = [], closedTrades, assumedR }: Summary): string {
  const covered = measured.slice(0, MOST_MARKETS).reduce((sum, one) => sum + one.covered, 0)
  const assumed = measured[0]?.unit === 'R' && assumedR > 0 ? `, ${formatCount(assumedR)} assumed` : ''
  return `From ${formatCount(covered)} of ${counted(closedTrades, 'trade')}${assumed}`
}

/** Pips have a line for each of the most traded markets. */
export function MeasuredTotals({ totals }: { totals: MeasuredTotal[] }) {
  if (totals.length === 0) return <Unknown />
  return totals.slice(0, MOST_MARKETS).map(({ unit, total }) => (
    <div key={unit}>
      <Amount unit={unit} value={total} />
      {kindOfUnit(unit) === 'pips' && (
        <SmallPrint span fw={400}>
          {' '}
          {marketIn(unit)}
        </SmallPrint>
      )}
    </div>
  ))
}
