import { z } from 'zod'
import type { Decimal } from '../money/decimal.ts'
import { clockSchema, currencySchema } from '../records/values.ts'
import type { BrokerClock } from '../time/brokerClock.ts'
import { accountNameSchema } from './accounts.ts'
import { takes } from './call.ts'

/** What the trader says where the file is silent. What the file says wins. */
const choicesSchema = z.object({
  /** For a file with no login: an account's name, made if it is new. With a login: a new account's name. */
  account: accountNameSchema.optional(),
  currency: currencySchema.optional(),
  clock: clockSchema.optional(),
  /** The answer when the login is already held under another broker's name. */
  sameAccount: z.boolean().optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
})

export type ImportChoices = z.infer<typeof choicesSchema>

/** Something that must be settled before the file goes in. `choice` names the answer's place. */
export interface ImportQuestion {
  choice: 'sameAccount' | 'dateOrder' | 'decimalMark'
  text: string
}

/** Counts of trades. The parts of an MT4 partial close are one trade. */
export interface ImportCounts {
  imported: number
  updated: number
  skipped: number
}

export interface AccountPreview extends ImportCounts {
  account: { id: string; name: string; currency: string; clock: BrokerClock; isNew: boolean }
  /** False where the file has no login, and the trader chooses its account. */
  namedByFile: boolean
  /** False where the file does not say, and a new account gets the chosen currency or else USD. */
  currencyInFile: boolean
  /** The first and last day in the file, as the file writes them. */
  period: { from: string; to: string } | null
  openTrades: number
  cashEntries: number
  newCashEntries: number
  /** The realised net of the file's trades. */
  net: Decimal
}

export interface ImportPreview {
  format: string
  accounts: AccountPreview[]
  warnings: string[]
  question?: ImportQuestion
}

const job = z.string()
const jobWithChoices = z.object({ job, choices: choicesSchema.default({}) })

/** A file goes in as: begin, append each piece, preview (again after each choice), then commit or cancel. */
export const importCalls = {
  'imports.begin': takes(z.object({ fileName: z.string().max(500), size: z.int().min(0) })).gives<{
    job: string
  }>(),
  'imports.append': takes(z.object({ job, bytes: z.instanceof(Uint8Array) })).gives<null>(),
  'imports.preview': takes(jobWithChoices).gives<ImportPreview>(),
  'imports.commit': takes(jobWithChoices).gives<ImportPreview>(),
  'imports.cancel': takes(z.object({ job })).gives<null>(),
}
