import { Checkbox, Table, UnstyledButton, VisuallyHidden } from '@mantine/core'
import { useRef } from 'react'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { FIELD, isSortId } from '#shared/journal/fields/fields.ts'
import type { ListedTrade, TradeSort } from '#shared/journal/query/calls.ts'
import { useZone } from '../../platform/api/queries.ts'
import { useShownAccounts } from '../accounts/useShownAccounts.ts'
import type { Selection } from '../bulkEdit/BulkBar.tsx'
import { COLUMNS, type Column } from './TradeCell.tsx'
import { TradeRow, type RowActions } from './TradeRow.tsx'

interface SortProps {
  sort: TradeSort
  onSort(sort: TradeSort): void
}

function Heading({ id, visibleFrom, sort, onSort }: Column & SortProps) {
  const { label, type } = FIELD[id]
  const [by, figure] = [isSortId(id) && id, isNumeric(type)]
  const active = by === sort.by
  // Figures and dates begin with the largest, words with A.
  const descending = active ? !sort.descending : figure || type === 'time'
  return (
    <Table.Th
      className={figure ? 'figure' : undefined}
      visibleFrom={visibleFrom}
      aria-sort={active ? (sort.descending ? 'descending' : 'ascending') : undefined}
    >
      {by ? (
        <UnstyledButton
          fz="inherit"
          fw="inherit"
          c={active ? 'var(--mantine-color-text)' : undefined}
          onClick={() => onSort({ by, descending })}
        >
          {label}
          {active && <span aria-hidden> {sort.descending ? '↓' : '↑'}</span>}
        </UnstyledButton>
      ) : (
        label
      )}
    </Table.Th>
  )
}

interface TradeTableProps extends SortProps, RowActions {
  trades: ListedTrade[]
  filter: TradeFilter
  selection: Selection
  onSelect(selection: Selection): void
}

export function TradeTable({
  trades,
  filter,
  sort,
  onSort,
  selection,
  onSelect,
  ...actions
}: TradeTableProps) {
  const ids = trades.map(({ id }) => id)
  const selected = selection === 'all' ? ids : selection
  const onPage = ids.filter((id) => selected.includes(id)).length
  const lastClicked = useRef('')
  function select(some: string[], on: boolean) {
    onSelect([...selected.filter((id) => !some.includes(id)), ...(on ? some : [])])
  }
  function toggle(id: string, asRange: boolean) {
    const ends = [id, asRange && ids.includes(lastClicked.current) ? lastClicked.current : id].map((end) =>
      ids.indexOf(end),
    )
    lastClicked.current = id
    select(ids.slice(Math.min(...ends), Math.max(...ends) + 1), !selected.includes(id))
  }
  const zone = useZone()
  const showsAccount = useShownAccounts().shown.length > 1
  return (
    <Table.ScrollContainer minWidth={700} type="native">
      <Table
        aria-label="Trades"
        className="trade-table"
        highlightOnHover
        horizontalSpacing="xs"
        verticalSpacing={7}
      >
        <Table.Thead>
          <Table.Tr>
            <Table.Th pr={0} w={28}>
              <Checkbox
                size="xs"
                aria-label="Select this page"
                checked={onPage === ids.length}
                indeterminate={onPage > 0 && onPage < ids.length}
                onChange={() => select(ids, onPage < ids.length)}
              />
            </Table.Th>
            {COLUMNS.map((column) => (
              <Heading key={column.id} {...column} sort={sort} onSort={onSort} />
            ))}
            <Table.Th>
              <VisuallyHidden>Actions</VisuallyHidden>
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {trades.map((trade) => (
            <TradeRow
              key={trade.id}
              trade={trade}
              zone={zone}
              showsAccount={showsAccount}
              listing={{ filter, sort }}
              selected={selected.includes(trade.id)}
              onSelect={(asRange) => toggle(trade.id, asRange)}
              {...actions}
            />
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  )
}
