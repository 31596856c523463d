import { Anchor, Drawer, Stack, Table, Text } from '@mantine/core'
import { createContext, use, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import type { TradeFilter } from '../../src-shared/api/filter.ts'
import { useAnswer, useZone } from '../shell/queries.ts'
import { tradePath } from '../trades/tradePath.ts'
import { Pnl, RMultiple } from '../ui/Figures.tsx'
import { formatDay, formatLots, formatMoment } from '../ui/format.ts'
import { Pager } from '../ui/Pager.tsx'
import { Empty, Loaded } from '../ui/States.tsx'
import { useVisitState } from '../ui/useVisitState.ts'
import { ListTotals } from './ListTotals.tsx'

const PAGE_SIZE = 15

interface Shown {
  title: string
  filter: TradeFilter
  page: number
}

/** `narrower` is added to the filter of the figures on screen. */
type ShowTrades = (title: string, narrower: TradeFilter) => void

const Showing = createContext<ShowTrades>(() => {})

export const useShowTrades = () => use(Showing)

export function useShowDay(): (day: string) => void {
  const show = useShowTrades()
  return useCallback((day) => show(`Trades of ${formatDay(day)}`, { period: { from: day, to: day } }), [show])
}

function TradeRows({ filter, page, onPage }: Omit<Shown, 'title'> & { onPage(page: number): void }) {
  const query = useAnswer('trades.page', { filter, page, pageSize: PAGE_SIZE })
  const zone = useZone()
  const navigate = useNavigate()
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={300}>
      {({ trades, total, page: shown }) =>
        total === 0 ? (
          <Empty
            title="No trades"
            text="A part of a position may have closed here, and the rest on another day."
          />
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
                {trades.map(({ id, instrument, facts, closedAt, openedAt, net, currency, r, result }) => (
                  <Table.Tr
                    key={id}
                    className="opens"
                    onClick={(event) =>
                      event.defaultPrevented || navigate(tradePath(id), { state: { filter } })
                    }
                  >
                    <Table.Td>
                      <span className="figure">{formatMoment(closedAt ?? openedAt, zone)}</span>
                    </Table.Td>
                    <Table.Td>
                      <Anchor
                        component={Link}
                        to={tradePath(id)}
                        state={{ filter }}
                        c="inherit"
                        size="sm"
                        fw={600}
                        style={{ overflowWrap: 'anywhere' }}
                      >
                        {instrument}
                      </Anchor>
                    </Table.Td>
                    <Table.Td>{facts.side ?? '–'}</Table.Td>
                    <Table.Td className="figure">{formatLots(facts.lots)}</Table.Td>
                    <Table.Td className="figure" fw={600}>
                      <Pnl amount={net} currency={currency} />
                    </Table.Td>
                    <Table.Td className="figure">
                      {result === 'PENDING' ? (
                        <Text span inherit c="dimmed">
                          Open
                        </Text>
                      ) : (
                        <RMultiple r={r} />
                      )}
                    </Table.Td>
                  </Table.Tr>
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

/** Lets anything inside it open a list of trades. Back from one of those trades returns to the list. */
export function TradesBehind({ filter, children }: { filter: TradeFilter; children: ReactNode }) {
  const [shown, setShown] = useVisitState<Shown | undefined>('trades behind', undefined)
  const current = useRef(filter)
  useLayoutEffect(() => void (current.current = filter))
  // It never changes, or every chart and table inside would be drawn again with each filter.
  const show = useCallback<ShowTrades>(
    (title, narrower) => setShown({ title, filter: { ...current.current, ...narrower }, page: 1 }),
    [setShown],
  )
  return (
    <Showing value={show}>
      {children}
      <Drawer
        opened={shown !== undefined}
        onClose={() => setShown(undefined)}
        title={shown?.title}
        position="right"
        size={660}
        closeButtonProps={{ 'aria-label': 'Close list' }}
        overlayProps={{ backgroundOpacity: 0.25 }}
        transitionProps={{ duration: 100, exitDuration: 0 }}
        styles={{ title: { fontWeight: 650, overflowWrap: 'anywhere' } }}
      >
        {shown && (
          <Stack gap="sm">
            <ListTotals filter={shown.filter} />
            <TradeRows {...shown} onPage={(page) => setShown({ ...shown, page })} />
          </Stack>
        )}
      </Drawer>
    </Showing>
  )
}
