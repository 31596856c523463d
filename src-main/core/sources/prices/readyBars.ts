import type { Context } from '../../platform/calls/handler.ts'
import { withBars, type BarFile } from './barFile.ts'

/** As `withBars`, once any bars that are made on demand, such as the sample's, are there. */
export async function withReadyBars<T>(
  { journal, ports }: Pick<Context, 'journal' | 'ports'>,
  work: (file: BarFile) => T | Promise<T>,
): Promise<T> {
  for (const prepare of journal.hooks.beforeReadingBars) await prepare(journal, ports.now())
  return withBars(journal, work)
}
