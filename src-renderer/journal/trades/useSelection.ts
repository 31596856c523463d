import { useMemo, useRef, useState } from 'react'
import type { TradeSort } from '#shared/journal/query/calls.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useCount } from '../../platform/api/count.ts'
import { useClient } from '../../platform/api/queries.ts'
import { useAction } from '../../platform/ui/useAction.ts'
import type { Selection } from '../bulkEdit/BulkBar.tsx'

/** The ticked trades of a list. The core is asked for those that are not on screen. */
export function useSelection(filter: TradeFilter, sort: TradeSort, total: number) {
  const call = useClient()
  const count = useCount()
  const list = JSON.stringify([filter, count])
  const [held, hold] = useState<{ list: string; selection: Selection }>({ list, selection: [] })
  if (held.list !== list) hold({ list, selection: [] })
  const { selection } = held
  const select = (next: Selection) => hold({ list, selection: next })
  const ticked = useMemo(() => new Set(selection === 'all' ? [] : selection), [selection])
  const has = (id: string) => selection === 'all' || ticked.has(id)
  const lastTicked = useRef<{ place: number; order: string }>(undefined)

  function change(from: string[], ids: string[], on: boolean) {
    const changed = new Set(ids)
    select([...from.filter((id) => !changed.has(id)), ...(on ? ids : [])])
  }
  const asking = useAction('Failed to select the trades', (work: () => Promise<void>) => work())
  const between = (start: number, end: number) => call('selection.ids', { filter, count, sort, start, end })
  const selected = async () => (selection === 'all' ? between(0, total) : selection)

  function set(ids: string[], on: boolean) {
    if (selection === 'all') asking.mutate(async () => change(await selected(), ids, on))
    else change(selection, ids, on)
  }
  /** `asRange` takes in every trade up to the one ticked before. */
  function toggle(id: string, place: number, asRange: boolean) {
    const [last, order] = [lastTicked.current, JSON.stringify([list, sort])]
    lastTicked.current = { place, order }
    if (!asRange || last?.order !== order) return set([id], !has(id))
    const [start, end] = [Math.min(place, last.place), Math.max(place, last.place) + 1]
    asking.mutate(async () => change(await selected(), await between(start, end), !has(id)))
  }
  return { selection, select, has, set, toggle }
}

export type Selecting = ReturnType<typeof useSelection>
