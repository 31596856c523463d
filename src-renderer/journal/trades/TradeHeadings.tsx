import { Table, UnstyledButton, VisuallyHidden } from '@mantine/core'
import { functionalUpdate, rowSortingFeature, tableFeatures, useTable } from '@tanstack/react-table'
import { useMemo, type ReactNode } from 'react'
import { isNumeric } from '#shared/journal/fields/field.ts'
import type { TableTrade, TradeSort } from '#shared/journal/query/calls.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { setLayout } from './useTableLayout.ts'

const features = tableFeatures({ rowSortingFeature })
const DIRECTIONS = { asc: 'ascending', desc: 'descending' } as const

/** Wide enough for most values, so that columns keep still while rows scroll by. A longer figure widens its column. */
function widthOf({ id, type }: FieldInfo) {
  if (id === 'symbol') return { w: 240, miw: 96 }
  if (id === 'net' || id === 'result') return { w: 100 }
  if (type === 'time') return { w: 144 }
  if (isNumeric(type) || type === 'yesNo' || id === 'side') return { w: 74 }
  return type === 'choice' ? { w: 116, miw: id === 'account' ? 64 : 96 } : { w: 200, miw: 150 }
}

interface TradeHeadingsProps {
  fields: FieldInfo[]
  trades: TableTrade[]
  sort: TradeSort
  /** Stands over the rows' tick boxes. */
  children: ReactNode
}

export function TradeHeadings({ fields, trades, sort, children }: TradeHeadingsProps) {
  const columns = useMemo(
    () =>
      fields.map(({ id, type }) => ({
        id,
        accessorFn: (trade: TableTrade) => trade.values[id],
        // Figures and dates begin with the largest, words with A.
        sortDescFirst: isNumeric(type) || type === 'time',
      })),
    [fields],
  )
  const sorting = useMemo(() => [{ id: sort.by, desc: sort.descending }], [sort])
  const table = useTable({
    features,
    columns,
    data: trades,
    state: { sorting },
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    onSortingChange(update) {
      const [first] = functionalUpdate(update, sorting)
      if (first) setLayout({ sort: { by: first.id, descending: first.desc } })
    },
  })
  return (
    <Table.Thead>
      <Table.Tr>
        <Table.Th pr={0} w={28}>
          {children}
        </Table.Th>
        {fields.map((field) => {
          const column = table.getColumn(field.id)
          const sorted = column?.getIsSorted()
          return (
            <Table.Th
              key={field.id}
              className={isNumeric(field.type) ? 'figure' : undefined}
              aria-sort={sorted ? DIRECTIONS[sorted] : undefined}
              {...widthOf(field)}
            >
              <UnstyledButton
                fz="inherit"
                fw="inherit"
                c={sorted ? 'var(--mantine-color-text)' : undefined}
                onClick={column?.getToggleSortingHandler()}
              >
                {field.label}
                {sorted && <span aria-hidden> {sorted === 'desc' ? '↓' : '↑'}</span>}
              </UnstyledButton>
            </Table.Th>
          )
        })}
        <Table.Th w={72}>
          <VisuallyHidden>Actions</VisuallyHidden>
        </Table.Th>
      </Table.Tr>
    </Table.Thead>
  )
}
