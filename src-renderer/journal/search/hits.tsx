import { Mark } from '@mantine/core'
import type { SearchHit } from '#shared/journal/notes/calls.ts'
import { describeSubject } from '../notes/describeSubject.ts'
import { describeTrade } from '../trades/describeTrade.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { formatDay, formatMoment } from '../../platform/ui/format.ts'

export function describeHit(hit: SearchHit, zone: string): { title: string; path: string } {
  switch (hit.kind) {
    case 'trade': {
      const moment = formatMoment(hit.trade.closedAt ?? hit.trade.openedAt, zone)
      return { title: `${describeTrade(hit.trade)} · ${moment}`, path: tradePath(hit.id) }
    }
    case 'day':
      return { title: `Plan and review · ${formatDay(hit.id)}`, path: `/calendar?day=${hit.id}` }
    case 'week':
      return { title: `Weekly review · from ${formatDay(hit.id)}`, path: `/calendar?day=${hit.id}` }
    case 'month':
    case 'template':
      return describeSubject(hit)
    case 'page':
      return { ...describeSubject({ kind: 'page', id: hit.id }), title: `Notebook · ${hit.name}` }
    case 'reflection':
      return {
        title: `Challenge ${hit.run} · Day ${hit.day}`,
        path: `/challenge?run=${hit.run}&day=${hit.day}`,
      }
    default:
      return { title: `Playbook · ${hit.name}`, path: '/playbook' }
  }
}

export function Excerpt({ hit }: { hit: SearchHit }) {
  return hit.excerpt.map((piece, index) =>
    index % 2 === 1 ? (
      <Mark key={index} bg="color-mix(in srgb, var(--accent) 22%, transparent)" c="var(--mantine-color-text)">
        {piece}
      </Mark>
    ) : (
      piece
    ),
  )
}
