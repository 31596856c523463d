// Keeps the present filter and the address in step, so that a reload, a link and Back all find it.
import type { createBrowserRouter } from 'react-router-dom'
import { FILTER_PARAM, filterIn } from '#shared/journal/query/address.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { barFilter, setBarFilter, useConditions } from '../journal/filter/useFilter.ts'
import { useScope } from '../platform/api/scope.ts'
import { onJournalChange, openJournalKey } from '../platform/api/session.ts'
import { FILTERED_SCREENS } from './shell/screens.ts'

const withoutTexts = (filter: TradeFilter) =>
  JSON.stringify(filter.map((one) => (one.op === 'contains' ? one.field : one)))

export function keepFilterInAddress(router: ReturnType<typeof createBrowserRouter>): void {
  let seen: string | undefined
  let hasArrived = false
  const isFiltered = () =>
    openJournalKey() !== undefined && FILTERED_SCREENS.includes(router.state.location.pathname)

  function write() {
    const { location, navigation } = router.state
    if (!isFiltered() || navigation.state !== 'idle') return
    const [filter, written, isArrival] = [barFilter(), filterIn(location.search) ?? [], hasArrived]
    hasArrived = false
    if (JSON.stringify(filter) === JSON.stringify(written)) return
    const params = new URLSearchParams(location.search)
    if (filter.length > 0) params.set(FILTER_PARAM, JSON.stringify(filter))
    else params.delete(FILTER_PARAM)
    // Each change is a step for Back, but not each letter of a search.
    const replace = isArrival || withoutTexts(filter) === withoutTexts(written)
    void router.navigate(
      { ...location, search: `?${params}` },
      { replace, state: location.state, preventScrollReset: true },
    )
  }
  // Later, so that a click which sets the filter and then leaves the screen writes only the new address.
  const writeSoon = () => void setTimeout(write)

  function read() {
    const { location, historyAction } = router.state
    if (location.key === seen || openJournalKey() === undefined) return
    // A link that names no filter takes the present one along. Back to an address with none clears it.
    const isReturn = historyAction === 'POP' && seen !== undefined
    const named = filterIn(location.search) ?? (isReturn ? [] : undefined)
    if (named && isFiltered()) setBarFilter(named)
    seen = location.key
    hasArrived = true
    writeSoon()
  }
  router.subscribe(read)
  onJournalChange(read)
  useScope.subscribe(writeSoon)
  useConditions.subscribe(writeSoon)
}
