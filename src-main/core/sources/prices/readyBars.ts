import type { Context } from '../../platform/calls/handler.ts'
import { withBars, type BarFile } from './barFile.ts'

/** Waits for any bars that are made on demand, such as the sample's. */
export async function readyBars({ journal, ports }: Context): Promise<void> {
  for (const prepare of journal.hooks.beforeReadingBars) await prepare(journal, ports.now())
}

export async function withReadyBars<T>(
  context: Context,
  work: (file: BarFile) => T | Promise<T>,
): Promise<T> {
  await readyBars(context)
  return withBars(context.journal, work)
}
