import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useFilterWords } from '../../journal/filter/describeFilter.ts'
import { splitPeriod } from '../../journal/filter/splitPeriod.ts'
import { useViewName } from '../../journal/filter/useViews.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { describePeriod } from '../../platform/ui/PeriodPicker.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'

/** All that a side asks for, in words. B's own bar does not show what it takes from A. */
export function ViewName({ side, filter }: { side: 'A' | 'B'; filter: TradeFilter }) {
  const { period, conditions } = splitPeriod(filter)
  const words = useFilterWords(conditions) ?? []
  const name = useViewName(filter)
  return (
    <Hint style={{ overflowWrap: 'anywhere' }}>
      <b>{side}</b>{' '}
      {dotted([name, describePeriod(period), ...words.map(({ label, text }) => `${label}: ${text}`)])}
    </Hint>
  )
}
