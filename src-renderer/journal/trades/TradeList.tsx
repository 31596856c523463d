import { Group, Paper, Select } from '@mantine/core'
import { useLocalStorage, useThrottledCallback } from '@mantine/hooks'
import type { ReactNode } from 'react'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useCount } from '../../platform/api/count.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { Pager } from '../../platform/ui/Pager.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { BulkBar } from '../bulkEdit/BulkBar.tsx'
import { useFieldList } from '../filter/useFieldList.ts'
import { offerUndo } from '../undo/undo.tsx'
import { ColumnsButton } from './ColumnsButton.tsx'
import type { RowActions } from './TradeRow.tsx'
import { ROW_HEIGHT } from './ScrollingRows.tsx'
import { TradeTable } from './TradeTable.tsx'
import { useSelection } from './useSelection.ts'
import { setLayout, useTableLayout } from './useTableLayout.ts'

const PAGE_SIZES = [10, 25, 50, 100]
/** Their cells need no values from the core, which would first load those of every trade. */
const IN_THE_TRADE = ['entry', 'exit']
const ONE_LIST = 'list'
/** A list that scrolls loads this many more rows on each side of those in view. */
const MARGIN = 20

/** The trades to load around the row at the top. It moves in steps, so that most scrolling asks for nothing. */
function around(top: number) {
  const inView = Math.ceil(screen.height / ROW_HEIGHT)
  return { start: Math.max(0, top - (top % MARGIN) - MARGIN), pageSize: Math.min(500, inView + 3 * MARGIN) }
}

interface TradeListProps extends Omit<RowActions, 'onDelete'> {
  filter: TradeFilter
  whenEmpty: ReactNode
}

function List({ fields, filter, whenEmpty, ...actions }: TradeListProps & { fields: FieldInfo[] }) {
  const [call, count] = [useClient(), useCount()]
  const { columns, sort, scrolls } = useTableLayout(fields)
  const [pageSize, setPageSize] = useLocalStorage({
    key: 'pipbook.pageSize',
    defaultValue: 10,
    getInitialValueInEffect: false,
  })
  // A place belongs to one list, so any other filter or order starts again at the top.
  const list = JSON.stringify([filter, count, sort, pageSize, scrolls])
  const [place, setPlace] = useVisitState('place', { list, page: 1, top: 0 })
  const { page, top } = place.list === list ? place : { page: 1, top: 0 }
  if (place.list !== list) setPlace({ list, page, top })
  const onTop = useThrottledCallback((next: number, isScrolling: boolean) => {
    const hasMoved = isScrolling ? around(next).start !== around(top).start : next !== top
    if (hasMoved) setPlace({ list, page, top: next })
  }, 100)
  // Rows that have scrolled by are not kept, or a long list would fill the memory.
  const query = useAnswer(
    'trades.page',
    {
      filter,
      sort,
      columns: columns.filter((id) => !IN_THE_TRADE.includes(id)),
      ...(scrolls ? around(top) : { page, pageSize }),
    },
    scrolls ? { gcTime: 5000 } : undefined,
  )
  const selecting = useSelection(filter, sort, query.data?.total ?? 0)

  const deleting = useAction(
    'Failed to delete the trade',
    ({ id, seen }: TradeView) => call('trades.delete', { id, seen }),
    (change, trade) => offerUndo(call, change, 'Trade Deleted', trade.instrument),
  )

  const layout = (
    <>
      <ColumnsButton fields={fields} columns={columns} />
      <Select
        aria-label="Rows a page"
        size="xs"
        w={104}
        data={[
          ...PAGE_SIZES.map((size) => ({ value: String(size), label: `${size} rows` })),
          { value: ONE_LIST, label: 'One list' },
        ]}
        value={scrolls ? ONE_LIST : String(pageSize)}
        onChange={(size) => {
          setLayout({ scrolls: size === ONE_LIST })
          if (size !== ONE_LIST) setPageSize(Number(size))
        }}
      />
    </>
  )
  return (
    <Loaded query={query} failure="Failed to fetch trades" height={420}>
      {(loaded) => (
        <Paper withBorder className="trade-list">
          {loaded.total === 0 && whenEmpty}
          {loaded.total > 0 && (
            <>
              <TradeTable
                loaded={loaded}
                fields={fields}
                columns={columns}
                filter={filter}
                sort={sort}
                selecting={selecting}
                scrolling={scrolls ? { top, onTop } : undefined}
                onDelete={deleting.mutate}
                {...actions}
              />
              {scrolls ? (
                <Group px="sm" py={6} gap="sm" style={{ borderTop: '1px solid var(--line)' }}>
                  <Hint mr="auto">{counted(loaded.total, count === 'ideas' ? 'idea' : 'trade')}</Hint>
                  {layout}
                </Group>
              ) : (
                <Pager
                  page={loaded.page}
                  pageSize={pageSize}
                  total={loaded.total}
                  onPage={(next) => setPlace({ list, page: next, top })}
                >
                  {layout}
                </Pager>
              )}
              {selecting.selection.length > 0 && (
                <BulkBar
                  selection={selecting.selection}
                  onSelect={selecting.select}
                  filter={filter}
                  total={loaded.total}
                />
              )}
            </>
          )}
        </Paper>
      )}
    </Loaded>
  )
}

export function TradeList(props: TradeListProps) {
  return (
    <Loaded query={useFieldList()} failure="Failed to fetch trades" height={420}>
      {(fields) => <List fields={fields} {...props} />}
    </Loaded>
  )
}
