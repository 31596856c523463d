import { z } from 'zod'
import { proofSchema } from '#shared/sources/reconciliation/proof.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { SOURCES } from '#shared/journal/trades/ranking.ts'
import { coversSchema, LOG_FIELD } from '#shared/journal/twins/periods.ts'
import type { Journal } from '../../../platform/storage/journal.ts'

/** One file's import into one account. The same file again, with nothing new, gets none. */
const entrySchema = z.object({
  at: z.number(),
  fileName: z.string(),
  format: z.string(),
  source: z.enum(SOURCES),
  account: z.string(),
  madeAccount: z.boolean(),
  /** The ids of the trader's own fields that it defined. */
  madeFields: z.array(z.string()).optional(),
  imported: z.int(),
  updated: z.int(),
  skipped: z.int(),
  newCashEntries: z.int(),
  warnings: z.array(z.string()),
  proof: proofSchema.optional(),
  covers: coversSchema.optional(),
  /** A digest of the records that the file lists. */
  contents: z.string().optional(),
  /** The ids of its listings, once it has finished. */
  listings: z.array(z.string()).optional(),
  /** Absent where an earlier version read the file. */
  reading: z.int().optional(),
  state: z.enum(['finished', 'interrupted', 'undone']),
})

export const loggedSchema = entrySchema.extend({ id: z.string() })

export type LogEntry = z.infer<typeof entrySchema>
export type LoggedImport = z.infer<typeof loggedSchema>

/** Raise it when files come to be read differently. */
export const READING = 1

/** The same file, as far as its name shows, taken as a table by a version that may have read it differently. */
export function isEarlierReading(entry: LogEntry | undefined, fileName: string): boolean {
  return (
    entry?.source === 'table' &&
    entry.state !== 'undone' &&
    entry.fileName === fileName &&
    (entry.reading ?? 0) < READING
  )
}

/** Newest first. */
export function importLog(journal: Journal): LoggedImport[] {
  return journal.records
    .all('import')
    .sort((a, b) => b.key - a.key)
    .flatMap((record) => {
      const entry = readValue(record, LOG_FIELD, entrySchema)
      return entry ? [{ ...entry, id: record.id }] : []
    })
    .sort((a, b) => b.at - a.at)
}
