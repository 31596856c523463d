import { Group, Text, UnstyledButton } from '@mantine/core'
import { IconArrowDownRight, IconArrowUpRight } from '@tabler/icons-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import type { DayTrade } from '#shared/analysis/calendar/calls.ts'
import type { Day } from '#shared/platform/time/days.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { useBarFilter, useFilter } from '../../journal/filter/useFilter.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { during } from '#shared/journal/query/filter.ts'
import type { TradeListing } from '../../journal/trades/tradeLink.ts'
import { Pnl, ResultBadge, RMultiple } from '../../journal/figures/Figures.tsx'
import { priceFormat } from '../../journal/figures/prices.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

function Row({ trade, listing }: { trade: DayTrade; listing: TradeListing }) {
  const { facts, netOnDay, currency, result } = trade
  const zone = useZone()
  const Arrow = facts.side === 'LONG' ? IconArrowUpRight : IconArrowDownRight
  const isPart = !trade.countsOnDay || (netOnDay !== undefined && netOnDay !== trade.net)
  return (
    <UnstyledButton
      component={Link}
      to={tradePath(trade.id)}
      state={listing}
      className="row-link"
      py={7}
      fz="sm"
    >
      <Group gap={8} wrap="nowrap">
        <Arrow
          size={16}
          color="var(--mantine-color-dimmed)"
          aria-label={facts.side}
          style={{ flexShrink: 0 }}
        />
        <div style={{ flex: 1, minWidth: 0 }}>
          <Group gap={6} wrap="nowrap">
            <Strong truncate>{trade.instrument}</Strong>
            <ResultBadge result={result} short />
          </Group>
          <SmallPrint truncate>
            {wallText(zone, trade.timeOnDay).slice(11, 16)} · Entry {priceFormat(facts)(facts.openPrice)}
            {trade.idea && ` · ${trade.idea.positions} positions`}
            {isPart && ' · part close'}
          </SmallPrint>
        </div>
        <div style={{ textAlign: 'right' }}>
          <Strong c={netOnDay === undefined ? 'dimmed' : undefined}>
            {netOnDay === undefined && result === 'PENDING' ? (
              'Pending'
            ) : (
              <Pnl amount={netOnDay} currency={currency} />
            )}
          </Strong>
          <Text size="xs">
            <RMultiple r={trade.countsOnDay ? trade.r : undefined} assumed={trade.assumed} />
          </Text>
        </div>
      </Group>
    </UnstyledButton>
  )
}

/** A day's trades, each with what it netted on that day. */
export function DayTrades({ day }: { day: Day }) {
  const [filter, bar] = [useFilter(), useBarFilter()]
  const [wholeDay, setWholeDay] = useState<Day>()
  const query = useAnswer('calendar.trades', { day, filter, all: wholeDay === day })
  const period = { from: day, to: day }
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={80}>
      {({ trades, total }) => (
        <div className="divided">
          {total === 0 && (
            <Hint ta="center" py="md">
              No trades on this date{bar.length > 0 && ' match the filter and period'}
            </Hint>
          )}
          {trades.map((trade) => (
            <Row key={trade.id} trade={trade} listing={{ filter: [...filter, ...during(period)] }} />
          ))}
          {total > trades.length && (
            <TextButton display="block" w="100%" size="sm" py="xs" onClick={() => setWholeDay(day)}>
              Show all {formatCount(total)} trades
            </TextButton>
          )}
        </div>
      )}
    </Loaded>
  )
}
