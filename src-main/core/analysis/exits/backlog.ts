import PQueue from 'p-queue'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** Which of an open journal's trades have yet to be laid over its bars. */
interface Backlog {
  /** Every position up to this key has been looked at since `dataVersion`, but for those in `changed`. */
  lookedUpTo: number
  dataVersion: number | undefined
  changed: Set<number>
  /** One look at a time. */
  queue: PQueue
}

const backlogs = new WeakMap<Journal, Backlog>()

export function backlogOf(journal: Journal): Backlog {
  return cached(backlogs, journal, () => ({
    lookedUpTo: 0,
    dataVersion: undefined,
    changed: new Set(),
    queue: new PQueue({ concurrency: 1 }),
  }))
}

export function noteChangedTrade(journal: Journal, key: number): void {
  const backlog = backlogs.get(journal)
  if (backlog && key <= backlog.lookedUpTo) backlog.changed.add(key)
}
