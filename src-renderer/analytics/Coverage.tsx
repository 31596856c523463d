import { Text } from '@mantine/core'
import type { ScopedAnalysis } from '../../src-shared/api/analytics.ts'
import { counted, formatCount } from '../../src-shared/words.ts'

/** Says which of the filter's trades the figures leave out. */
export function Coverage({ analysis: { unit, currencies, all } }: { analysis: ScopedAnalysis }) {
  const others = currencies.filter(({ currency }) => currency !== unit)
  if (unit === 'R' ? all.covered === all.trades : others.length === 0) return null
  return (
    <Text size="sm" c="var(--caution)">
      {unit === 'R'
        ? `R is known for ${formatCount(all.covered)} of ${counted(all.trades, 'closed trade')}. The others count only in win rates, streaks and times.`
        : `These figures are of the trades in ${unit}. Currencies are never added, so they leave out ${others.map(({ currency, trades }) => `${counted(trades, 'trade')} in ${currency}`).join(' and ')}.`}
    </Text>
  )
}
