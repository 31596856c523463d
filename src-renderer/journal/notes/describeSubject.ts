import type { Subject } from '#shared/journal/notes/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { formatDay, formatMonth } from '../../platform/ui/format.ts'

/** What a note is about, and the screen where it is written. */
export function describeSubject({ kind, id }: { kind: Subject['kind']; id: string }) {
  if (kind === 'trade') return { title: 'Notes on a trade', path: tradePath(id) }
  if (kind === 'page') return { title: 'A notebook page', path: `/playbook/notebook?page=${id}` }
  if (kind === 'template') return { title: 'A template', path: `/playbook/notebook?template=${id}` }
  if (kind === 'month')
    return { title: `Monthly review · ${formatMonth(id)}`, path: `/calendar?day=${id}-01` }
  return { title: `${kind === 'week' ? 'The week of ' : ''}${formatDay(id)}`, path: `/calendar?day=${id}` }
}
