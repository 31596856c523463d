import { Paper, Select } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import { useState, type ReactNode } from 'react'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { TradeSort } from '#shared/journal/query/calls.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { BulkBar, type Selection } from '../bulkEdit/BulkBar.tsx'
import type { RowActions } from './TradeRow.tsx'
import { TradeTable } from './TradeTable.tsx'
import { offerUndo } from '../undo/undo.tsx'

const PAGE_SIZES = [10, 25, 50, 100]

interface TradeListProps extends Omit<RowActions, 'onDelete'> {
  filter: TradeFilter
  whenEmpty: ReactNode
}

export function TradeList({ filter, whenEmpty, ...actions }: TradeListProps) {
  const call = useClient()
  const [sort, setSort] = useVisitState<TradeSort>('sort', { by: 'date', descending: true })
  const [pageSize, setPageSize] = useLocalStorage({
    key: 'pipbook.pageSize',
    defaultValue: 10,
    getInitialValueInEffect: false,
  })
  // A page number belongs to one list, so any other filter or order starts again at page 1.
  const list = JSON.stringify([filter, sort, pageSize])
  const [place, setPlace] = useVisitState('place', { list, page: 1 })
  const [selection, select] = useState<Selection>([])
  if (place.list !== list) {
    setPlace({ list, page: 1 })
    select([])
  }
  const query = useAnswer('trades.page', {
    filter,
    sort,
    pageSize,
    page: place.list === list ? place.page : 1,
  })

  const deleting = useAction(
    'Failed to delete the trade',
    ({ id, seen }: TradeView) => call('trades.delete', { id, seen }),
    (change, trade) => offerUndo(call, change, 'Trade Deleted', trade.instrument),
  )

  return (
    <Loaded query={query} failure="Failed to fetch trades" height={420}>
      {({ trades, total, page }) => (
        <Paper withBorder style={{ overflow: 'clip' }}>
          {total === 0 && whenEmpty}
          {total > 0 && (
            <>
              <TradeTable
                trades={trades}
                filter={filter}
                selection={selection}
                onSelect={select}
                sort={sort}
                onSort={setSort}
                onDelete={deleting.mutate}
                {...actions}
              />
              <Pager
                page={page}
                pageSize={pageSize}
                total={total}
                onPage={(next) => setPlace({ list, page: next })}
              >
                <Select
                  aria-label="Rows a page"
                  size="xs"
                  w={104}
                  data={PAGE_SIZES.map((size) => ({ value: String(size), label: `${size} rows` }))}
                  value={String(pageSize)}
                  onChange={(size) => setPageSize(Number(size))}
                />
              </Pager>
              {selection.length > 0 && (
                <BulkBar selection={selection} onSelect={select} filter={filter} total={total} />
              )}
            </>
          )}
        </Paper>
      )}
    </Loaded>
  )
}
