import { setImmediate } from 'node:timers/promises'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { once } from '#shared/platform/caching/cached.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** In milliseconds: how long the work goes on before other calls are answered. */
const SLICE = 20

const runningIn = once((_: Journal) => new Set<string>())

/** Call it between two steps, with the share that is done. It throws if the job has been cancelled. */
export type Pause = (fraction: number) => Promise<void> | undefined

export async function asJob<T>(
  { journal, emit }: Context,
  job: string | undefined,
  work: (pause: Pause) => Promise<T>,
): Promise<T> {
  const jobs = runningIn(journal)
  let due = 0
  async function rest(fraction: number): Promise<void> {
    if (job) emit({ type: 'progress', job, stage: 'reading', fraction })
    await setImmediate()
    if (!journal.db.sqlite.open || (job && !jobs.has(job)))
      throw new PipbookError('cancelled', 'Trying the exit rules was cancelled.')
    due = performance.now() + SLICE
  }
  if (job) jobs.add(job)
  try {
    return await work((fraction) => (performance.now() < due ? undefined : rest(fraction)))
  } finally {
    if (job) jobs.delete(job)
  }
}

export function cancelJob(journal: Journal, job: string): void {
  runningIn(journal).delete(job)
}
