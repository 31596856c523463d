import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { currencyPlaces, formatMoney } from '#shared/platform/money/currency.ts'
import { ExactSum, round } from '#shared/platform/money/decimal.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Warning } from '../../platform/ui/Texts.tsx'

const LIST = new Intl.ListFormat('en-GB')

/** Says which of the filter's trades the figures leave out. */
export function Coverage({ analysis: { unit, currencies, all, net } }: { analysis: ScopedAnalysis }) {
  const others = currencies
    .filter(({ currency }) => unit !== 'R' && currency !== unit)
    .map(({ currency, trades }) => `${counted(trades, 'trade')} in ${currency}`)
  const inParts =
    unit === 'R' ? '0' : round(new ExactSum().add(net).add(-all.total).decimal, currencyPlaces(unit))
  const notes = [
    others.length > 0 &&
      `These figures are of the trades in ${unit}. Currencies are never added, so they leave out ${LIST.format(others)}.`,
    all.covered < all.trades &&
      `${unit === 'R' ? 'R' : 'The amount'} ${all.assumed ? 'covers' : 'is known for'} ${formatCount(all.covered)} of ${counted(all.trades, 'closed trade')}. The others count only in win rates, streaks and times.`,
    all.assumed > 0 && `R is assumed for ${counted(all.assumed, 'trade')}, from a last stop or a usual risk.`,
    inParts !== '0' &&
      `Breakdowns are of whole closed trades. Total PnL goes by each part that closed, and differs from them by ${formatMoney(inParts, unit, { signed: true })}.`,
  ].filter(Boolean)
  return notes.length > 0 && <Warning>{notes.join(' ')}</Warning>
}
