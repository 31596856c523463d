import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { isMoney, kindOfUnit } from '#shared/journal/columns/unit.ts'
import { currencyPlaces, formatMoney } from '#shared/platform/money/currency.ts'
import { ExactSum, round } from '#shared/platform/money/decimal.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Warning } from '../../platform/ui/Texts.tsx'
import { describeLeftOut } from '../statistics/explanations.ts'

/** Says which of the filter's trades the figures leave out. */
export function Coverage({ analysis }: { analysis: ScopedAnalysis }) {
  const { unit, all, net } = analysis
  const inParts = isMoney(unit)
    ? round(new ExactSum().add(net).add(-all.total).decimal, currencyPlaces(unit))
    : '0'
  const known = {
    money: 'The amount is known for',
    r: all.assumed ? 'R covers' : 'R is known for',
    percent: 'The percentage is known for',
    pips: 'Pips are known for',
  }[kindOfUnit(unit)]
  const notes = [
    describeLeftOut(analysis),
    all.covered < all.trades &&
      `${known} ${formatCount(all.covered)} of ${counted(all.trades, 'closed trade')}. The others count only in win rates, streaks and times.`,
    all.assumed > 0 && `R is assumed for ${counted(all.assumed, 'trade')}, from a last stop or a usual risk.`,
    inParts !== '0' &&
      `Breakdowns are of whole closed trades. Total PnL goes by each part that closed, and differs from them by ${formatMoney(inParts, unit, { signed: true })}.`,
  ].filter(Boolean)
  return notes.length > 0 && <Warning>{notes.join(' ')}</Warning>
}
