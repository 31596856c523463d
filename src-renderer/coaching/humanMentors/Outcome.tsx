import { Group } from '@mantine/core'
import type { Brief } from '#shared/coaching/humanMentors/protocol.ts'
import type { SharedOutcome } from '#shared/coaching/humanMentors/views.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Pnl, ResultBadge, RMultiple, Unknown } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { pricesOf } from './Brief.tsx'

interface OutcomeProps {
  outcome: SharedOutcome
  entry: Pick<Brief, 'openedAt' | 'entry' | 'initialStop' | 'target'>
}

/** How a mentee's trade went. */
export function Outcome({ outcome: { result, r, assumed, closedAt, closings, money }, entry }: OutcomeProps) {
  const price = pricesOf(entry, closings)
  return (
    <Group gap={32} style={{ rowGap: 8 }}>
      <ResultBadge result={result} />
      <Figure
        label="R-Multiple"
        explanation="Net over initial risk. It needs a risk amount or an initial stop."
      >
        <RMultiple r={r} assumed={assumed} />
      </Figure>
      {money && (
        <>
          <Figure label="Net P&L" explanation="Realised profit after commission, swap and fees.">
            <Pnl amount={money.net} currency={money.currency} />
          </Figure>
          <Figure label="Risk">
            {money.risk === undefined ? <Unknown /> : formatMoney(money.risk, money.currency)}
          </Figure>
          <Figure label="Costs">{formatMoney(money.costs, money.currency, { signed: true })}</Figure>
          <Figure label="Lots">{formatLots(money.lots)}</Figure>
        </>
      )}
      <Figure label={closings.length > 1 ? `Last of ${closings.length} exits` : 'Exit'}>
        {price(closings.at(-1)?.price)}
      </Figure>
      <Figure label="Held">
        {closedAt === null ? 'Still open' : formatDuration(closedAt - entry.openedAt)}
      </Figure>
    </Group>
  )
}
