import type { Pivot } from '#shared/analysis/explore/pivot.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { describeLeftOut, wordsFor } from '../statistics/explanations.ts'
import { FIGURES, isCount, type FigureName } from './figures.ts'

function aboutMarks({ tables, tested, goesByResult }: Pivot, test: 'mean' | 'winRate'): string {
  if (goesByResult) return 'These groups go by how the trade ended, so none is tested for luck.'
  if (tested === 0)
    return 'No cell has enough trades, and enough others to compare with, to be told from luck.'
  const isMarked = tables.some(({ cells }) => cells.flat().some((cell) => cell?.standsOut))
  const among = `(${counted(tested, 'cell')} tested)`
  return isMarked
    ? `An arrow marks ${test === 'mean' ? 'an average trade' : 'a win rate'} that differs from the rest by more than luck explains ${among}.`
    : `Any of these differences could be luck ${among}.`
}

/** Which trades the figures leave out, or only guess at. */
export function caveatsOn(pivot: Pivot): string {
  const totals = pivot.tables.map(({ total }) => total)
  const assumed = totals.map((total) => formatCount(total.assumed)).join(' and ')
  return [
    describeLeftOut(pivot),
    totals.some(({ trades, covered }) => covered < trades) &&
      `Trades without ${wordsFor(pivot.unit).needs} count only in win rates.`,
    totals.some((total) => total.assumed > 0) && `R is assumed for ${assumed} of the trades.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** How to read the grid. */
export function PivotNotes({ pivot, figure }: { pivot: Pivot; figure: FigureName }) {
  const { test } = FIGURES[figure]
  const hasThin = pivot.tables.some(({ cells }) => cells.flat().some((cell) => cell?.isSmall))
  const notes = [
    test && aboutMarks(pivot, test),
    hasThin &&
      !isCount(figure) &&
      `A dashed cell has under ${FEWEST_TRADES} trades, or under ${FEWEST_DAYS} days.`,
    pivot.overlaps && 'A trade can be in several cells, and counts once in a total.',
  ]
  return <SmallPrint mt="xs">{notes.filter(Boolean).join(' ')}</SmallPrint>
}
