import { Table, Text } from '@mantine/core'
import { useNavigate } from 'react-router-dom'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { ListedNet } from '../../journal/trades/ListedFigures.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { Headings } from '../../platform/ui/Headings.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

const PAGE_SIZE = 15

function Row({ trade, filter }: { trade: ListedTrade; filter: TradeFilter }) {
  const { id, instrument, facts, closedAt, openedAt, r, assumed, result, part, idea } = trade
  const [zone, navigate] = [useZone(), useNavigate()]
  return (
    <Table.Tr
      className="opens"
      onClick={(event) => event.defaultPrevented || navigate(tradePath(id), { state: { filter } })}
    >
      <Table.Td>
        <span className="figure">{formatMoment(part?.at ?? closedAt ?? openedAt, zone)}</span>
      </Table.Td>
      <Table.Td>
        <TextLink
          to={tradePath(id)}
          state={{ filter }}
          c="inherit"
          size="sm"
          fw={600}
          style={{ overflowWrap: 'anywhere' }}
        >
          {instrument}
        </TextLink>
        {idea && <SmallPrint>{idea.positions} positions</SmallPrint>}
      </Table.Td>
      <Table.Td>{facts.side ?? '–'}</Table.Td>
      <Table.Td className="figure">{formatLots(facts.lots)}</Table.Td>
      <Table.Td className="figure" fw={600}>
        <ListedNet {...trade} />
      </Table.Td>
      <Table.Td className="figure">
        {result === 'PENDING' || part?.counts === false ? (
          <Text span inherit c="dimmed">
            {part?.counts === false ? 'Part close' : 'Open'}
          </Text>
        ) : (
          <RMultiple r={r} assumed={assumed} />
        )}
      </Table.Td>
    </Table.Tr>
  )
}

interface ListRowsProps {
  filter: TradeFilter
  page: number
  onPage(page: number): void
}

export function ListRows({ filter, page, onPage }: ListRowsProps) {
  const query = useAnswer('trades.page', { filter, page, pageSize: PAGE_SIZE })
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={300}>
      {({ trades, total, page: shown }) =>
        total === 0 ? (
          <Empty title="No trades" />
        ) : (
          <div>
            <Table aria-label="Trades" highlightOnHover horizontalSpacing="xs">
              <Headings words={['Date', 'Symbol', 'Direction']} figures={['Size', 'Net P&L', 'R']} />
              <Table.Tbody>
                {trades.map((trade) => (
                  <Row key={trade.id} trade={trade} filter={filter} />
                ))}
              </Table.Tbody>
            </Table>
            <Pager page={shown} pageSize={PAGE_SIZE} total={total} onPage={onPage} />
          </div>
        )
      }
    </Loaded>
  )
}
