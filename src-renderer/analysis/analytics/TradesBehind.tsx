import { Drawer, Stack } from '@mantine/core'
import { createContext, use, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react'
import { during, type TradeFilter } from '#shared/journal/query/filter.ts'
import type { Count } from '#shared/journal/query/count.ts'
import { FixedCount } from '../../platform/api/count.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { ListRows } from './ListRows.tsx'
import { ListTotals } from './ListTotals.tsx'

interface Shown {
  title: string
  filter: TradeFilter
  page: number
  count?: Count
}

/** `narrower` is added to the filter of the figures on screen. `count` is for a figure that ignores the switch. */
type ShowTrades = (title: string, narrower: TradeFilter, count?: Count) => void

/** Exits are measured for each position, whatever the switch says. */
const isOfExits = ({ filter }: Shown) => filter.some(({ field }) => field.startsWith('exits.'))

const Showing = createContext<ShowTrades>(() => {})

export const useShowTrades = () => use(Showing)

export const ListDrawer = Drawer.withProps({
  position: 'right',
  closeButtonProps: { 'aria-label': 'Close list' },
  overlayProps: { backgroundOpacity: 0.25 },
  transitionProps: { duration: 100, exitDuration: 0 },
  styles: { title: { fontWeight: 650, overflowWrap: 'anywhere' } },
})

export function useShowDay(): (day: string) => void {
  const show = useShowTrades()
  return useCallback((day) => show(`Trades of ${formatDay(day)}`, during({ from: day, to: day })), [show])
}

interface TradesBehindProps {
  filter: TradeFilter
  /** Needed where a screen has two. */
  name?: string
  children: ReactNode
}

/** Lets anything inside it open a list of trades. Back from one of those trades returns to the list. */
export function TradesBehind({ filter, name = 'trades behind', children }: TradesBehindProps) {
  const [shown, setShown] = useVisitState<Shown | undefined>(name, undefined)
  const current = useRef(filter)
  useLayoutEffect(() => void (current.current = filter))
  // Kept stable, or each change of filter would redraw every chart and table inside.
  const show = useCallback<ShowTrades>(
    (title, narrower, count) =>
      setShown({ title, count, filter: [...current.current, ...narrower], page: 1 }),
    [setShown],
  )
  return (
    <Showing value={show}>
      {children}
      <ListDrawer
        opened={shown !== undefined}
        onClose={() => setShown(undefined)}
        title={shown?.title}
        size={660}
      >
        {shown && (
          <FixedCount value={isOfExits(shown) ? 'positions' : shown.count}>
            <Stack gap="sm">
              <ListTotals filter={shown.filter} />
              <ListRows {...shown} onPage={(page) => setShown({ ...shown, page })} />
            </Stack>
          </FixedCount>
        )}
      </ListDrawer>
    </Showing>
  )
}
