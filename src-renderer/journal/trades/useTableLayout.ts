// How the table of trades is laid out. It is remembered on this computer.
import { useMediaQuery } from '@mantine/hooks'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { TradeSort } from '#shared/journal/query/calls.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { useShownAccounts } from '../accounts/useShownAccounts.ts'

const NEWEST_FIRST: TradeSort = { by: 'date', descending: true }

interface Layout {
  /** Until the trader chooses, they follow the window's width. */
  columns?: string[]
  sort: TradeSort
  /** One list in place of pages. */
  scrolls: boolean
}

const useLayout = create<Layout>()(
  persist((): Layout => ({ sort: NEWEST_FIRST, scrolls: false }), { name: 'pipbook.table' }),
)

export const setLayout = (change: Partial<Layout>) => useLayout.setState(change)

export const useScrolls = () => useLayout((layout) => layout.scrolls)

const useWidth = (em: number) =>
  useMediaQuery(`(min-width: ${em}em)`, false, { getInitialValueInEffect: false })

function useUsualColumns(): string[] {
  const [isWide, isWider] = [useWidth(80), useWidth(84)]
  return [
    'date',
    ...(useShownAccounts().shown.length > 1 ? ['account'] : []),
    'symbol',
    'side',
    'lots',
    ...(isWide ? ['entry', 'exit'] : []),
    'result',
    'net',
    'r',
    ...(isWider ? ['emotion'] : []),
  ]
}

/** Leaves out a field that this journal does not have. The symbol stays, since it is the link to the trade. */
export function useTableLayout(fields: FieldInfo[]) {
  const usual = useUsualColumns()
  const { columns: chosen = usual, sort, scrolls } = useLayout()
  const columns = [...new Set([...chosen, 'symbol'])].filter((id) => fields.some((field) => field.id === id))
  return { columns, sort: columns.includes(sort.by) ? sort : NEWEST_FIRST, scrolls }
}
