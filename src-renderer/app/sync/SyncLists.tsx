// The sync dialog's lists of what needs the trader.
import { Text, Title } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import type { Refusal } from '#shared/online/sync/calls.ts'
import { TURN_KIND } from '#shared/platform/records/kinds.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { callOwn } from '../../platform/api/session.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { describeSubject } from '../../journal/notes/describeSubject.ts'
import { describeHit } from '../../journal/search/hits.tsx'
import { useConflicts } from '../../online/sync/useConflicts.ts'
import { useZone } from '../../platform/api/queries.ts'
import { leaveSample } from '../../platform/api/scope.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Loaded } from '../../platform/ui/States.tsx'

interface Item {
  title: string
  path?: string
  reason?: string
}

type ListProps = { count: number; onLeave(): void }

function describeRecord({ kind, id }: Pick<Refusal, 'kind' | 'id'>): Item {
  if (kind === 'trade') return { title: 'A trade', path: tradePath(id) }
  if (kind === 'day') return { title: `Notes of ${formatDay(id)}`, path: `/calendar?day=${id}` }
  if (kind === 'week' || kind === 'month' || kind === 'page' || kind === 'template')
    return describeSubject({ kind, id })
  if (kind === 'reflection') return { title: 'A reflection', path: '/challenge' }
  if (kind === TURN_KIND) return { title: 'A message to the AI mentor', path: '/journal?mode=mentor' }
  if (kind === 'setup') return { title: 'A setup', path: '/playbook' }
  return { title: kind === 'screenshot' ? 'A screenshot' : `A record (${kind})` }
}

function Items({ items, onLeave }: { items: Item[]; onLeave(): void }) {
  function leave() {
    leaveSample()
    onLeave()
  }
  return (
    <ul className="divided" style={{ maxHeight: 220, overflowY: 'auto' }}>
      {items.map(({ title, path, reason }, index) => (
        <Text key={index} component="li" display="block" size="sm" py={6}>
          {path ? (
            <TextLink to={path} onClick={leave}>
              {title}
            </TextLink>
          ) : (
            title
          )}
          {reason && (
            <Text span inherit display="block" c="dimmed">
              {reason}
            </Text>
          )}
        </Text>
      ))}
    </ul>
  )
}

/** Leads to each place that shows two versions. */
export function Conflicts({ onLeave }: { onLeave(): void }) {
  const { total, places } = useConflicts()
  const zone = useZone()
  if (total === 0) return null
  return (
    <section aria-label="Written in two places">
      <Title order={3}>Written in two places ({formatCount(total)})</Title>
      <Items items={places.map((place) => describeHit(place, zone))} onLeave={onLeave} />
    </section>
  )
}

function Records({ of, count, onLeave }: ListProps & { of: 'sync.incomplete' | 'sync.refusals' }) {
  const query = useQuery({ queryKey: ['own', of, count], queryFn: () => callOwn(of, {}), staleTime: 0 })
  return (
    <Loaded query={query} failure="Failed to list them" height={60}>
      {(records) => (
        <Items items={records.map((one) => ({ ...one, ...describeRecord(one) }))} onLeave={onLeave} />
      )}
    </Loaded>
  )
}

/** Where the screenshots belong that neither this computer nor the server has. */
export function MissingScreenshots(list: ListProps) {
  return (
    <section aria-label="Missing a screenshot">
      <Title order={3}>Missing a screenshot</Title>
      <Records of="sync.incomplete" {...list} />
    </section>
  )
}

/** What the server will not take, and why. */
export function Refusals(list: ListProps) {
  return (
    <section aria-label="Refused by the server">
      <Title order={3}>Refused by the server ({formatCount(list.count)})</Title>
      <Records of="sync.refusals" {...list} />
    </section>
  )
}
