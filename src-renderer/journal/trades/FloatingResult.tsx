import { Fragment } from 'react'
import { floatingOf, openIn, type Floating, type Row } from '#shared/journal/query/floating.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { useAgeing } from '../../platform/api/useAgeing.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { Pnl } from '../figures/Figures.tsx'

/** What these open rows would gain or lose if they closed now, where a terminal says. */
export function useFloating(rows: Row[]): Floating | undefined {
  const query = useAnswer('today.floating', {})
  // A figure that could not be refreshed must not pass for a live one.
  const ideas = query.error ? [] : (query.data ?? [])
  const positions = rows.flatMap((row) => openIn(ideas, row))
  useAgeing(
    query,
    positions.some(({ heard }) => heard && !heard.isStale),
  )
  return floatingOf(positions)
}

/** `isSmall` puts it all on one small line, to stand under another amount. */
export function FloatingResult({ nets, unheard, staleSince, isSmall }: Floating & { isSmall?: boolean }) {
  const [zone, today] = [useZone(), useToday()]
  const when = (at: number) =>
    dayOf(zone, at) === today ? wallText(zone, at).slice(11, 16) : formatDay(dayOf(zone, at))
  const isStale = staleSince !== undefined
  const amounts = nets.map(({ currency, net }, place) => (
    <Fragment key={currency}>
      {place > 0 && ' '}
      <Pnl amount={net} currency={currency} />
    </Fragment>
  ))
  return (
    <>
      {!isSmall && amounts}
      <SmallPrint span display="block" fw={400} c={isStale ? 'var(--caution)' : 'dimmed'}>
        {isSmall && <>{amounts} </>}
        {isStale ? `stale since ${when(staleSince)}` : 'floating'}
        {unheard > 0 && `, ${formatCount(unheard)} not known`}
      </SmallPrint>
    </>
  )
}
