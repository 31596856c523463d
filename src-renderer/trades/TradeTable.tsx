import { Table, UnstyledButton, VisuallyHidden, type MantineBreakpoint } from '@mantine/core'
import type { TradeSort, TradeView } from '../../src-shared/api/trades.ts'
import { useAccounts, useZone } from '../shell/queries.ts'
import { useScope } from '../shell/scope.ts'
import { TradeRow, type RowActions } from './TradeRow.tsx'

interface Column {
  label: string
  by?: TradeSort['by']
  figure?: boolean
  visibleFrom?: MantineBreakpoint
}

const COLUMNS: Column[] = [
  { label: 'Date', by: 'date' },
  { label: 'Symbol', by: 'symbol' },
  { label: 'Direction', by: 'side' },
  { label: 'Size', by: 'lots', figure: true },
  { label: 'Entry', figure: true, visibleFrom: 'lg' },
  { label: 'Exit', figure: true, visibleFrom: 'lg' },
  { label: 'Result', by: 'result' },
  { label: 'Net P&L', by: 'net', figure: true },
  { label: 'R', by: 'r', figure: true },
  { label: 'Emotion', visibleFrom: 'xl' },
]

interface SortProps {
  sort: TradeSort
  onSort(sort: TradeSort): void
}

function Heading({ label, by, figure, visibleFrom, sort, onSort }: Column & SortProps) {
  const active = by === sort.by
  // Figures and dates begin with the largest, words with A.
  const descending = active ? !sort.descending : Boolean(figure) || by === 'date'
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

export function TradeTable({
  trades,
  sort,
  onSort,
  ...actions
}: { trades: TradeView[] } & SortProps & RowActions) {
  const zone = useZone()
  const allAccounts = useScope((scope) => scope.account === undefined)
  const showsAccount = useAccounts().length > 1 && allAccounts
  return (
    <Table.ScrollContainer minWidth={700} type="native">
      <Table aria-label="Trades" highlightOnHover horizontalSpacing="sm" verticalSpacing={7}>
        <Table.Thead>
          <Table.Tr>
            {COLUMNS.map((column) => (
              <Heading key={column.label} {...column} sort={sort} onSort={onSort} />
            ))}
            <Table.Th>
              <VisuallyHidden>Actions</VisuallyHidden>
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {trades.map((trade) => (
            <TradeRow key={trade.id} trade={trade} zone={zone} showsAccount={showsAccount} {...actions} />
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  )
}
