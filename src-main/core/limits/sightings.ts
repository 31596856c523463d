import { z } from 'zod'
import { decimalSchema } from '../../../src-shared/records/values.ts'
import { readJsonFile, replaceFile } from '../session/smallFiles.ts'
import type { Journal } from '../storage/journal.ts'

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

const fileOf = (journal: Journal) => journal.file.replace(/\.db$/, '.limits.json')

function readAll(journal: Journal): Record<string, Sightings> {
  return z.record(z.string(), sightingsSchema).safeParse(readJsonFile(fileOf(journal))).data ?? {}
}

export function readSightings(journal: Journal, account: string): Sightings {
  return readAll(journal)[account] ?? { breached: {}, told: {} }
}

export function keepSightings(journal: Journal, account: string, sightings: Sightings): void {
  replaceFile(fileOf(journal), JSON.stringify({ ...readAll(journal), [account]: sightings }))
}
