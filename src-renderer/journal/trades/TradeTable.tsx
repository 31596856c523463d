import { Checkbox, Skeleton, Table } from '@mantine/core'
import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useMemo, useRef } from 'react'
import type { Output } from '#shared/platform/api/call.ts'
import type { TradeSort } from '#shared/journal/query/calls.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useZone } from '../../platform/api/queries.ts'
import { TradeHeadings } from './TradeHeadings.tsx'
import { TradeRow, type RowActions } from './TradeRow.tsx'
import type { Selecting } from './useSelection.ts'

/** As in trades.css. */
export const ROW_HEIGHT = 32

interface TradeTableProps extends RowActions {
  /** A page, or those around the rows in view. */
  loaded: Output<'trades.page'>
  fields: FieldInfo[]
  columns: string[]
  filter: TradeFilter
  sort: TradeSort
  selecting: Selecting
  /** For one list that scrolls: the place of the first row in view. */
  scrolling?: { top: number; onTop(place: number): void }
}

export function TradeTable({
  loaded,
  fields,
  columns,
  filter,
  sort,
  selecting,
  scrolling,
  ...actions
}: TradeTableProps) {
  const { trades, total, start } = loaded
  const zone = useZone()
  const shown = useMemo(
    () => columns.flatMap((id) => fields.find((one) => one.id === id) ?? []),
    [fields, columns],
  )
  const listing = useMemo(() => ({ filter, sort }), [filter, sort])

  const frame = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- No compiler memoises this component.
  const virtualizer = useVirtualizer({
    enabled: scrolling !== undefined,
    count: total,
    getScrollElement: () => frame.current,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: (scrolling?.top ?? 0) * ROW_HEIGHT,
    overscan: 4,
    useFlushSync: false,
    onChange: ({ range }) => range && scrolling?.onTop(range.startIndex),
  })
  // Another filter or order starts at the top.
  const list = JSON.stringify(listing)
  const listShown = useRef(list)
  useEffect(() => {
    if (listShown.current !== list) frame.current?.scrollTo({ top: 0 })
    listShown.current = list
  }, [list])
  const inView = virtualizer.getVirtualItems()
  const places = scrolling ? inView.map(({ index }) => index) : trades.map((_, index) => start + index)
  const gap = (height: number) =>
    scrolling && (
      <tbody aria-hidden>
        <tr style={{ height }} />
      </tbody>
    )

  const ids = trades.map(({ id }) => id)
  const { selection } = selecting
  const isAll = scrolling ? selection === 'all' || selection.length === total : ids.every(selecting.has)
  return (
    <div ref={frame} className="trade-frame" data-scrolls={scrolling && ''}>
      <Table
        aria-label="Trades"
        aria-rowcount={total + 1}
        className="trade-table"
        highlightOnHover
        horizontalSpacing="xs"
        verticalSpacing={0}
      >
        <TradeHeadings fields={shown} trades={trades} sort={sort}>
          <Checkbox
            size="xs"
            aria-label={scrolling ? 'Select all' : 'Select this page'}
            checked={isAll}
            indeterminate={!isAll && (scrolling ? selection.length > 0 : ids.some(selecting.has))}
            onChange={() => (scrolling ? selecting.select(isAll ? [] : 'all') : selecting.set(ids, !isAll))}
          />
        </TradeHeadings>
        {gap(inView[0]?.start ?? 0)}
        {places.map((place) => {
          const trade = trades[place - start]
          return (
            <Table.Tbody
              key={trade?.id ?? place}
              data-index={place}
              ref={scrolling && virtualizer.measureElement}
            >
              {trade ? (
                <TradeRow
                  trade={trade}
                  place={place}
                  fields={shown}
                  columns={columns}
                  zone={zone}
                  listing={listing}
                  selected={selecting.has(trade.id)}
                  onSelect={selecting.toggle}
                  {...actions}
                />
              ) : (
                <Table.Tr aria-busy>
                  <Table.Td colSpan={shown.length + 2}>
                    <Skeleton height={10} animate={false} opacity={0.5} />
                  </Table.Td>
                </Table.Tr>
              )}
            </Table.Tbody>
          )
        })}
        {gap(virtualizer.getTotalSize() - (inView.at(-1)?.end ?? 0))}
      </Table>
    </div>
  )
}
