import { z } from 'zod'
import type { AccountKind } from '../../journal/accounts/kind.ts'
import type { AskedQuestion } from './questions.ts'
import { ROLE_NAMES, type Role } from './roles.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import type { Reconciliation } from '../reconciliation/reconcile.ts'
import { clockSchema, currencySchema } from '../../platform/records/values.ts'
import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import type { Facts } from '../../journal/trades/facts.ts'
import { accountNameSchema } from '../../journal/accounts/calls.ts'
import { OWN_TYPES, type OwnType } from '../../journal/ownFields/definition.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'

/** Whether a column goes into one of the trader's own fields. A type says yes, and is that of a new field. */
export const FIELD_CHOICES = ['yes', 'no', ...OWN_TYPES] as const
export type FieldChoice = (typeof FIELD_CHOICES)[number]

/** What the trader says where the file is silent. What the file says wins. */
export const choicesSchema = z.object({
  /** For a file with no login: an account's name, made if it is new. With a login: a new account's name. */
  account: accountNameSchema.optional(),
  currency: currencySchema.optional(),
  symbol: z.string().trim().min(1).max(40).optional(),
  clock: clockSchema.optional(),
  /** The answer when the login is already held under another broker's name. */
  sameAccount: z.boolean().optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
  /** For a table of no known format: roles by heading, or by column number from 1. They override the guess. */
  columns: z.record(z.string(), z.enum(ROLE_NAMES)).optional(),
  /** By the heading of a column that has no role. */
  fields: z.record(z.string(), z.enum(FIELD_CHOICES)).optional(),
  /** By the code of the question. */
  answers: z.record(z.string(), z.string()).optional(),
})

export type ImportChoices = z.infer<typeof choicesSchema>

/** Without its answer the file cannot be read at all. `choice` names the answer's place. */
export interface ImportQuestion {
  choice: 'dateOrder' | 'decimalMark' | 'symbol' | 'columns'
  text: string
  /** The guessed columns are complete, so the trader may simply confirm them. */
  canConfirm?: boolean
}

export interface ColumnPreview {
  heading: string
  samples: string[]
  role: Role
}

/** A column with no role, and the field that it goes to if it is taken. */
export interface FieldPreview {
  heading: string
  samples: string[]
  name: string
  type: OwnType
  isNew: boolean
  isTaken: boolean
}

/** Counts of trades. The parts of a partial close are one trade. */
export interface ImportCounts {
  imported: number
  updated: number
  skipped: number
}

export interface AccountPreview extends ImportCounts {
  account: {
    id: string
    name: string
    currency: string
    clock: BrokerClock
    isNew: boolean
    kind: AccountKind
    /** It was in Trash before the import. */
    deleted: boolean
    backtest: boolean
  }
  /** False where the file names no account, and the trader chooses one. */
  namedByFile: boolean
  /** False where the file does not say, and a new account gets the one that the trader chooses. */
  currencyInFile: boolean
  /** False where every time names its zone, or the file brings its account's clock. */
  needsClock: boolean
  /** The first and last day in the file, as the file writes them. */
  period: { from: string; to: string } | null
  openTrades: number
  /** Of the trades that are already here, those that the trader deleted. */
  inTrash: number
  /** Trades that go to Trash, since their rows have left the sheet. */
  removed: number
  cashEntries: number
  newCashEntries: number
  /** The realised net of the file's trades. */
  net: Decimal
  /** Once the file is in. */
  reconciliation?: Reconciliation
}

export interface ImportWarning {
  code:
    | 'cut-short'
    | 'row-left-out'
    | 'rows-assumed'
    | 'sheets-chosen'
    | 'own-account'
    | 'account-restored'
    | 'clock-changed'
    | 'unmatched'
  text: string
  /** Rows that may hold money, which the trader is asked about. */
  unread?: { place: string; cause: string; cells: string }[]
}

export const warningsOf = (code: ImportWarning['code'], texts: Iterable<string>): ImportWarning[] =>
  Array.from(texts, (text) => ({ code, text }))

export interface ImportPreview {
  format: string
  accounts: AccountPreview[]
  warnings: ImportWarning[]
  question?: ImportQuestion
  questions: AskedQuestion[]
  /** True where times with no zone are the trader's own, not a broker's. */
  localTimes?: boolean
  /** For a table of no known format: how its columns were taken, and its first trades as they were read. */
  columns?: ColumnPreview[]
  firstTrades?: Omit<Facts, 'account'>[]
  fields?: FieldPreview[]
}

export interface PastImport extends ImportCounts {
  id: string
  at: number
  fileName: string
  format: string
  accountName: string
  newCashEntries: number
  warnings: string[]
  state: 'finished' | 'interrupted' | 'undone'
}

/** What undoing an import does to the trades and cash entries that it brought in. */
export interface UndoCounts {
  removed: number
  /** Trades that it corrected, or gave notes. */
  reverted: number
  /** For the trader's notes. */
  kept: number
  /** Another import or a linked account has them too, so they stay. */
  listedElsewhere: number
  cashRemoved: number
  cashListedElsewhere: number
}

const job = z.string()
const jobWithChoices = z.object({ job, choices: choicesSchema.default({}) })

/** A file goes in as: begin, append each piece, preview (again after each choice), then commit or cancel. */
export const importCalls = {
  'imports.begin': writes([], z.object({ fileName: z.string().max(500), size: z.int().min(0) })).gives<{
    job: string
  }>(),
  'imports.append': writes([], z.object({ job, bytes: z.instanceof(Uint8Array) })).gives<null>(),
  'imports.preview': writes([], jobWithChoices).gives<ImportPreview>(),
  'imports.commit': writes('anything', jobWithChoices).gives<ImportPreview>(),
  'imports.cancel': writes([], z.object({ job })).gives<null>(),
  'imports.history': reads(TRADES).gives<PastImport[]>(),
  'imports.previewUndo': reads(TRADES, z.object({ id: z.string() })).gives<UndoCounts>(),
  'imports.undo': writes('anything', z.object({ id: z.string() })).gives<
    Pick<UndoCounts, 'removed' | 'kept'>
  >(),
}
