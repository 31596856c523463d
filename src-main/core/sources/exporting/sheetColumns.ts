// The layout of Pipbook's own CSV and xlsx. It is a stored format: add columns, never rename one.
import { z } from 'zod'
import { brokerSchema } from '#shared/journal/accounts/account.ts'
import { accountKindSchema } from '#shared/journal/accounts/kind.ts'
import { isNumeric, readYesNo, type FieldValue, type Note } from '#shared/journal/fields/field.ts'
import { FIELD, NOTES } from '#shared/journal/fields/fields.ts'
import { clockSchema, decimalSchema } from '#shared/platform/records/values.ts'
import { factsSchema } from '#shared/journal/trades/facts.ts'
import { SOURCES } from '#shared/journal/trades/ranking.ts'

// prettier-ignore
const FIRST_NOTES = [
  'emotion', 'setup', 'rating', 'tags', 'mistakes', 'keptRules', 'brokenRules', 'rationale',
] as const

const noteColumns = (notes: Note[]) =>
  Object.fromEntries(
    notes.map(({ heading, type }) => [heading, isNumeric(type) ? 'number' : 'text'] as const),
  )

const COLUMNS = {
  Account: 'text',
  Currency: 'text',
  Ticket: 'text',
  Symbol: 'text',
  Direction: 'text',
  Lots: 'number',
  Opened: 'time',
  'Entry price': 'number',
  Closed: 'time',
  'Lots closed': 'number',
  'Exit price': 'number',
  Clock: 'text',
  'Gross profit': 'number',
  Commission: 'number',
  Swap: 'number',
  Fees: 'number',
  'Net P&L': 'number',
  Result: 'text',
  R: 'number',
  ...noteColumns([FIELD.initialStop, FIELD.risk]),
  'First stop': 'number',
  'Last stop': 'number',
  'Take profit': 'number',
  ...noteColumns(FIRST_NOTES.map((id) => FIELD[id])),
  Comment: 'text',
  // Only the notes that are not above are added here.
  ...noteColumns(NOTES),
  'Pipbook ID': 'text',
  'Pipbook details': 'text',
} as const

/** A column of facts. A note's column is named by its entry's `heading`. */
export type SheetColumn = keyof typeof COLUMNS
export type SheetRow = Partial<Record<string, string>>

export const SHEET_COLUMNS: Record<string, 'text' | 'number' | 'time'> = COLUMNS
export const SHEET_HEADINGS = Object.keys(COLUMNS)

/** What a row needs, beyond what people read, to come back as the record that it was. */
export const detailsSchema = factsSchema
  .pick({
    account: true,
    toTicket: true,
    fromTicket: true,
    openCosts: true,
    outcome: true,
    contract: true,
    asOf: true,
    rebuilt: true,
  })
  .extend({
    source: z.enum(SOURCES),
    rate: decimalSchema.optional(),
    /** The source gave this net itself. */
    ownNet: z.boolean().optional(),
    /** On a position's first row: what the export's period leaves out of it, so that it comes back whole. */
    outside: z
      .array(
        z.object({ id: z.string(), source: z.enum(SOURCES), facts: factsSchema.omit({ account: true }) }),
      )
      .optional(),
    /** On an account's first row. */
    setUp: z
      .object({
        clock: clockSchema,
        startingBalance: decimalSchema,
        broker: brokerSchema.optional(),
        sameAs: z.string().optional(),
        /** Only where the trader chose it. */
        kind: accountKindSchema.optional(),
      })
      .optional(),
  })

export type RowDetails = z.infer<typeof detailsSchema>

/** Several choices are listed with commas, and a comma inside one is escaped. */
export function noteCell(value: FieldValue | undefined): string | undefined {
  if (Array.isArray(value)) return value.map((item) => item.replace(/[\\,]/g, '\\$&')).join(', ')
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value?.toString()
}

/** The reverse of `noteCell`. A number must already be in plain notation. */
export function noteInCell({ type, imported }: Note, cell: string | undefined): FieldValue | undefined {
  if (cell === undefined) return undefined
  if (type === 'number') return imported?.positive && Number(cell) === 0 ? undefined : Number(cell)
  if (type === 'yesNo') return readYesNo(cell)
  if (type !== 'choices') return cell
  return (cell.match(/(?:\\.|[^,\\])+/gs) ?? [])
    .map((item) => item.trim().replace(/\\(.)/gs, '$1'))
    .filter(Boolean)
}
