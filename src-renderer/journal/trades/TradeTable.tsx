import { Checkbox, Skeleton, Table } from '@mantine/core'
import { useCallbackRef } from '@mantine/hooks'
import { useMemo, useState } from 'react'
import type { Output } from '#shared/platform/api/call.ts'
import type { TradeSort } from '#shared/journal/query/calls.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useZone } from '../../platform/api/queries.ts'
import { ScrollingRows, type Scrolling } from './ScrollingRows.tsx'
import { TradeHeadings } from './TradeHeadings.tsx'
import { TradeRow, type RowActions } from './TradeRow.tsx'
import type { Selecting } from './useSelection.ts'

interface TradeTableProps extends RowActions {
  /** A page, or those around the rows in view. */
  loaded: Output<'trades.page'>
  fields: FieldInfo[]
  columns: string[]
  filter: TradeFilter
  sort: TradeSort
  selecting: Selecting
  /** For one list in place of pages. */
  scrolling?: Scrolling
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

  const [frame, setFrame] = useState<HTMLDivElement | null>(null)
  // Kept stable, or every row would be drawn again.
  const handlers = {
    onSelect: useCallbackRef(selecting.toggle),
    onEdit: useCallbackRef(actions.onEdit),
    onClose: useCallbackRef(actions.onClose),
    onDelete: useCallbackRef(actions.onDelete),
  }
  function rowAt(place: number) {
    const trade = trades[place - start]
    return trade ? (
      <TradeRow
        trade={trade}
        place={place}
        fields={shown}
        columns={columns}
        zone={zone}
        listing={listing}
        selected={selecting.has(trade.id)}
        {...handlers}
      />
    ) : (
      <Table.Tr aria-busy>
        <Table.Td colSpan={shown.length + 2}>
          <Skeleton height={10} animate={false} opacity={0.5} />
        </Table.Td>
      </Table.Tr>
    )
  }

  const ids = trades.map(({ id }) => id)
  const { selection } = selecting
  const isAll = scrolling ? selection === 'all' || selection.length === total : ids.every(selecting.has)
  return (
    <div ref={setFrame} className="trade-frame">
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
        {scrolling ? (
          <ScrollingRows
            {...scrolling}
            frame={frame}
            total={total}
            list={JSON.stringify(listing)}
            keyAt={(place) => ids[place - start] ?? place}
            rowAt={rowAt}
          />
        ) : (
          ids.map((id, index) => <tbody key={id}>{rowAt(start + index)}</tbody>)
        )}
      </Table>
    </div>
  )
}
