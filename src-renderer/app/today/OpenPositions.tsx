import { filteredPath } from '#shared/journal/query/address.ts'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import { where } from '#shared/journal/query/filter.ts'
import { openLots } from '#shared/journal/trades/figures.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { useAccountFilter } from '../../journal/accounts/useShownAccounts.ts'
import { formatLots, priceFormat } from '../../journal/figures/prices.ts'
import { FloatingResult, useFloating } from '../../journal/trades/FloatingResult.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { TradeLine } from './TradeLine.tsx'

const OPEN = where({ result: 'PENDING' })
const MOST_LISTED = 50

export function useOpenPositions() {
  const filter = [...useAccountFilter(), ...OPEN]
  return useAnswer('trades.page', { filter, count: 'positions', pageSize: MOST_LISTED })
}

function Position({ trade }: { trade: ListedTrade }) {
  const floating = useFloating([trade])
  const { facts } = trade
  const size = `${formatLots(openLots(facts))} lots`
  return (
    <TradeLine
      trade={trade}
      details={[facts.openPrice ? `${size} at ${priceFormat(facts)(facts.openPrice)}` : size]}
    >
      {floating ? <FloatingResult {...floating} /> : <SmallPrint fw={400}>No live price</SmallPrint>}
    </TradeLine>
  )
}

export function OpenPositions() {
  const query = useOpenPositions()
  const { trades = [], total = 0 } = query.data ?? {}
  const all = useFloating(trades)
  return (
    <Panel
      title="Open Positions"
      actions={
        all &&
        total > 1 &&
        total === trades.length && (
          <fieldset aria-label="All open positions" style={{ textAlign: 'right', fontWeight: 650 }}>
            <FloatingResult {...all} />
          </fieldset>
        )
      }
    >
      <Loaded query={query} failure="Failed to fetch trades" height={50}>
        {() => (
          <div className="divided">
            {total === 0 && <Hint>Nothing is open.</Hint>}
            {trades.map((trade) => (
              <Position key={trade.id} trade={trade} />
            ))}
            {total > trades.length && (
              <TextLink to={filteredPath('/trades', OPEN)} display="block" size="sm" py="xs">
                See all {formatCount(total)} in Trades
              </TextLink>
            )}
          </div>
        )}
      </Loaded>
    </Panel>
  )
}
