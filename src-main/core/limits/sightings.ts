import { z } from 'zod'
import { decimalSchema } from '../../../src-shared/records/values.ts'
import type { Journal } from '../storage/journal.ts'
import { LocalFile } from '../terminals/localFile.ts'

const sightingsSchema = z.object({
  /** What open positions showed at the last reset that a terminal was heard at. */
  atReset: z.object({ day: z.string(), floating: decimalSchema }).optional(),
  /** By limit: the last day on which live equity breached it, and its terms then. */
  breached: z.record(z.string(), z.object({ day: z.string(), terms: z.string() })).default({}),
  /** By limit and level: the day and terms of its last notification. */
  told: z.record(z.string(), z.string()).default({}),
})

/** What this computer has seen of an account's limits. No trader typed it, so it is no record. */
export type Sightings = z.infer<typeof sightingsSchema>

const byAccountSchema = z.record(z.string(), sightingsSchema)

const fileOf = (journal: Journal) => new LocalFile(journal.file, 'limits', byAccountSchema)

export function readSightings(journal: Journal, account: string): Sightings {
  return fileOf(journal).state[account] ?? { breached: {}, told: {} }
}

export function changeSightings(
  journal: Journal,
  account: string,
  edit: (sightings: Sightings) => void,
): void {
  fileOf(journal).change((all) => edit((all[account] ??= { breached: {}, told: {} })))
}
