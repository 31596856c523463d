import { Table, Text } from '@mantine/core'
import { useNavigate } from 'react-router-dom'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { ListedNet } from '../../journal/trades/ListedFigures.tsx'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { RMultiple } from '../../journal/figures/Figures.tsx'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Empty, Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

const PAGE_SIZE = 15

interface ListRowsProps {
  filter: TradeFilter
  page: number
  onPage(page: number): void
}

export function ListRows({ filter, page, onPage }: ListRowsProps) {
  const query = useAnswer('trades.page', { filter, page, pageSize: PAGE_SIZE })
  const zone = useZone()
  const navigate = useNavigate()
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={300}>
      {({ trades, total, page: shown }) =>
        total === 0 ? (
          <Empty title="No trades" />
        ) : (
          <div>
            <Table aria-label="Trades" highlightOnHover horizontalSpacing="xs">
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>Date</Table.Th>
                  <Table.Th>Symbol</Table.Th>
                  <Table.Th>Direction</Table.Th>
                  <Table.Th className="figure">Size</Table.Th>
                  <Table.Th className="figure">Net P&L</Table.Th>
                  <Table.Th className="figure">R</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {trades.map(
                  ({
                    id,
                    instrument,
                    facts,
                    closedAt,
                    openedAt,
                    net,
                    currency,
                    r,
                    assumed,
                    result,
                    part,
                    idea,
                  }) => (
                    <Table.Tr
                      key={id}
                      className="opens"
                      onClick={(event) =>
                        event.defaultPrevented || navigate(tradePath(id), { state: { filter } })
                      }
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
                        <ListedNet net={net} currency={currency} part={part} idea={idea} />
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
                  ),
                )}
              </Table.Tbody>
            </Table>
            <Pager page={shown} pageSize={PAGE_SIZE} total={total} onPage={onPage} />
          </div>
        )
      }
    </Loaded>
  )
}
