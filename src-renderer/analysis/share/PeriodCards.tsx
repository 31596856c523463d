import { Group, Table } from '@mantine/core'
import { kindOfUnit, pipsOf, type UnitKind } from '#shared/journal/columns/unit.ts'
import type { TableTrade } from '#shared/journal/query/calls.ts'
import { during, type TradeFilter } from '#shared/journal/query/filter.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { lastDayOf, type Day } from '#shared/platform/time/days.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { Amount, Nets, Pnl, ResultBadge, RMultiple, Unknown } from '../../journal/figures/Figures.tsx'
import { useConditions } from '../../journal/filter/useFilter.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { formatDay, formatMonth, formatWeekday } from '../../platform/ui/format.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { MonthGrid } from '../calendar/MonthGrid.tsx'
import { NetFigure, WinRateFigure } from '../statistics/SummaryFigures.tsx'
import { Card } from './Card.tsx'

const MOST_ROWS = 15

interface Props {
  filter: TradeFilter
  unit: UnitKind
  accounts: boolean
}

function AccountNames({ filter }: { filter: TradeFilter }) {
  const query = useAnswer('query.run', { filter, by: ['account'] })
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={20}>
      {({ rows }) => <Hint>{[...new Set(rows.flatMap(({ labels }) => labels))].join(', ')}</Hint>}
    </Loaded>
  )
}

function Totals({ filter, unit, accounts }: Props) {
  const query = useAnswer('statistics.summary', { filter, unit })
  const isFiltered = useConditions(({ conditions }) => conditions.length > 0)
  return (
    <>
      {isFiltered && <Hint>Only the trades that match a filter</Hint>}
      {accounts && <AccountNames filter={filter} />}
      <Loaded query={query} failure="Failed to fetch trades" height={60}>
        {(summary) => (
          <Group gap={40} align="flex-start">
            {/* With no `measured`, it would fall back on money. */}
            <NetFigure label="Result" summary={unit === 'money' ? summary : { measured: [], ...summary }} />
            <Figure label="Trades">{formatCount(summary.trades)}</Figure>
            <Figure label="Wins">{formatCount(summary.wins)}</Figure>
            <Figure label="Losses">{formatCount(summary.losses)}</Figure>
            <WinRateFigure summary={summary} />
          </Group>
        )}
      </Loaded>
    </>
  )
}

/** Money goes by the day on which each part closed. The other units count a position on the day that it ended. */
function TradeResult({ trade, unit }: { trade: TableTrade; unit: UnitKind }) {
  const { part, idea, values } = trade
  if (unit === 'money')
    return idea && !part ? (
      <Nets nets={idea.nets} />
    ) : (
      <Pnl amount={(part ?? trade).net} currency={trade.currency} />
    )
  if (part?.counts === false || trade.closedAt === null) return <Unknown />
  if (unit === 'r') return <RMultiple r={trade.r} assumed={trade.assumed} />
  return <Amount unit={unit === 'percent' ? '%' : pipsOf(trade.instrument)} value={values[unit] ?? null} />
}

export function DayCard({ day, filter: given, unit, accounts }: Props & { day: Day }) {
  const zone = useZone()
  const filter = [...given, ...during({ from: day, to: day })]
  const sort = { by: 'date', descending: false }
  const query = useAnswer('trades.page', { filter, sort, pageSize: MOST_ROWS, columns: ['percent', 'pips'] })
  return (
    <Card title={`${formatWeekday(day)}, ${formatDay(day)}`}>
      <Totals filter={filter} unit={unit} accounts={accounts} />
      <Loaded query={query} failure="Failed to fetch trades" height={120}>
        {({ trades, total }) => (
          <>
            <Table>
              <Table.Tbody>
                {trades.map((trade) => (
                  <Table.Tr key={trade.id}>
                    <Table.Td c="dimmed" w={70}>
                      {wallText(zone, trade.part?.at ?? trade.closedAt ?? trade.openedAt).slice(11, 16)}
                    </Table.Td>
                    <Table.Td fw={600}>{trade.instrument}</Table.Td>
                    <Table.Td>{trade.facts.side?.toLowerCase()}</Table.Td>
                    <Table.Td>
                      {trade.part?.counts === false ? 'part close' : <ResultBadge result={trade.result} />}
                    </Table.Td>
                    <Table.Td ta="right" fw={600}>
                      <TradeResult trade={trade} unit={unit} />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            {total > trades.length && <Hint>and {counted(total - trades.length, 'more trade')}</Hint>}
          </>
        )}
      </Loaded>
    </Card>
  )
}

const nothing = () => undefined

export function MonthCard({ month, filter, unit, accounts }: Props & { month: string }) {
  const from = `${month}-01`
  const inMonth = [...filter, ...during({ from, to: lastDayOf(from) })]
  const query = useAnswer('calendar.month', { month, filter: inMonth, unit })
  return (
    <Card title={formatMonth(month)}>
      <Totals filter={inMonth} unit={unit} accounts={accounts} />
      <Loaded query={query} failure="Failed to fetch trades" height={400}>
        {(days) => (
          <div inert>
            <MonthGrid month={days} onChoose={nothing} onChooseWeek={nothing} />
            {days.unit && kindOfUnit(days.unit) === 'pips' && <Hint>The days are in {days.unit}.</Hint>}
          </div>
        )}
      </Loaded>
    </Card>
  )
}
