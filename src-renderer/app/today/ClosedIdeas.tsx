import { Text } from '@mantine/core'
import { filteredPath } from '#shared/journal/query/address.ts'
import { during } from '#shared/journal/query/filter.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { useAccountFilter } from '../../journal/accounts/useShownAccounts.ts'
import { Pnl, RMultiple } from '../../journal/figures/Figures.tsx'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { TradeLine } from './TradeLine.tsx'

/** The latest first, each with what it netted on that day. */
export function ClosedIdeas({ day }: { day: Day }) {
  const zone = useZone()
  const query = useAnswer('calendar.trades', { day, filter: useAccountFilter(), count: 'ideas' })
  const closed = query.data?.trades.filter(({ netOnDay, result }) => netOnDay || result !== 'PENDING') ?? []
  return (
    <Panel
      title="Closed Ideas"
      actions={
        closed.length > 0 && (
          <TextLink to={filteredPath('/trades', during({ from: day, to: day }))} size="sm">
            View All
          </TextLink>
        )
      }
    >
      <Loaded query={query} failure="Failed to fetch trades" height={50}>
        {() => (
          <div className="divided">
            {closed.length === 0 && <Hint>Nothing has closed on this day.</Hint>}
            {closed.map((trade) => {
              const { id, idea, timeOnDay, netOnDay, countsOnDay, result, currency, r, assumed } = trade
              const isWhole = countsOnDay && result !== 'PENDING'
              const details = [
                wallText(zone, timeOnDay).slice(11, 16),
                idea !== undefined && `${idea.positions} positions`,
                (!isWhole || netOnDay !== trade.net) && 'part close',
              ]
              return (
                <TradeLine key={id} trade={trade} details={details}>
                  <Pnl amount={netOnDay} currency={currency} />
                  {isWhole && r !== undefined && (
                    <Text size="xs">
                      <RMultiple r={r} assumed={assumed} />
                    </Text>
                  )}
                </TradeLine>
              )
            })}
          </div>
        )}
      </Loaded>
    </Panel>
  )
}
