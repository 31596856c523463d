import type { Day } from '#shared/platform/time/days.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Writer } from '../../platform/storage/writer.ts'

/** Hears what the trader does by hand in one call. */
export interface HandEdits {
  /** These follow the call's transaction. */
  afterTrade(id: string): void
  afterSetup(): void
  /** Inside the transaction, with `announce` after it. */
  forDiary(writer: Writer, kind: 'day' | 'week', day: Day, field: string): void
  announce(): void
}

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    watchHandEdits(context: Context): HandEdits
  }
}

export const handEdits = (context: Context) => context.journal.hooks.watchHandEdits(context)
