// The layout of Pipbook's own CSV and xlsx. It is a stored format: add columns, never rename one.
import { z } from 'zod'
import { brokerSchema } from '#shared/journal/accounts/account.ts'
import { accountKindSchema } from '#shared/journal/accounts/kind.ts'
import {
  isNumeric,
  readYesNo,
  type FieldType,
  type FieldValue,
  type Note,
} from '#shared/journal/fields/field.ts'
import { FIELD, FIELDS, NOTES, type FieldId } from '#shared/journal/fields/fields.ts'
import { GIVEN_FACTS } from '#shared/journal/fields/givenFacts.ts'
import { DISTINCT_PREFIX } from '#shared/journal/fields/storedNotes.ts'
import { IDEA_FIELD } from '#shared/journal/ideas/grouping.ts'
import { LAST_STOP_FIELD } from '#shared/journal/trades/assumed.ts'
import { COUNTED_FIELD } from '#shared/journal/twins/decisions.ts'
import { OWN_TYPES } from '#shared/journal/ownFields/definition.ts'
import type { OwnNote } from '#shared/journal/ownFields/entries.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { clockSchema, decimalSchema, positiveSchema } from '#shared/platform/records/values.ts'
import { factsSchema } from '#shared/journal/trades/facts.ts'
import { SOURCES } from '#shared/journal/trades/ranking.ts'

// prettier-ignore
const FIRST_NOTES = [
  'emotion', 'setup', 'rating', 'tags', 'mistakes', 'keptRules', 'brokenRules', 'rationale',
] as const

/** The first columns show these, each row with its own closing's. */
// prettier-ignore
const FIRST_FACTS: FieldId[] = [
  'account', 'currency', 'ticket', 'date', 'opened', 'closed', 'symbol', 'side', 'lots', 'entry', 'exit', 'result', 'net', 'r',
]

/** Any other fact in the menus has a column under its label, filled on a position's first row. An import works it out anew. */
export const WORKED_FACTS = FIELDS.filter(
  ({ id, section }) =>
    section && !FIRST_FACTS.includes(id) && ![...GIVEN_FACTS, ...NOTES].some((other) => other.id === id),
).map((field) => ({ ...field, heading: field.label }))

const columnsOf = (fields: { heading: string; type: FieldType }[]) =>
  Object.fromEntries(
    fields.map(({ heading, type }) => [heading, isNumeric(type) ? 'number' : 'text'] as const),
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
  ...columnsOf([FIELD.initialStop, FIELD.risk]),
  'First stop': 'number',
  'Last stop': 'number',
  'Take profit': 'number',
  ...columnsOf(FIRST_NOTES.map((id) => FIELD[id])),
  Comment: 'text',
  'Pipbook ID': 'text',
  'Pipbook details': 'text',
  'R assumed from': 'text',
  // Only those that are not above are added here.
  ...columnsOf([...NOTES, ...GIVEN_FACTS, ...WORKED_FACTS]),
} as const

/** A column of facts. A note's column is named by its entry's `heading`. */
export type SheetColumn = keyof typeof COLUMNS
export type SheetRow = Partial<Record<string, string>>

/** A trader can name a field anything, `constructor` too. */
export const cellIn = (row: SheetRow, heading: string) => (Object.hasOwn(row, heading) && row[heading]) || ''

export const SHEET_HEADINGS = Object.keys(COLUMNS)

export interface SheetLayout {
  columns: { heading: string; type: 'text' | 'number' | 'time' }[]
  /** The trader's own fields, each with the heading that it has here. */
  own: OwnNote[]
}

/** The trader's own fields come last. */
export function sheetLayout(fields: OwnNote[]): SheetLayout {
  const own = fields.map((field) =>
    SHEET_HEADINGS.some((heading) => sameLabel(heading, field.label))
      ? { ...field, heading: `${field.label} (own field)` }
      : field,
  )
  const columns = [...Object.entries(COLUMNS), ...own.flatMap((field) => Object.entries(columnsOf([field])))]
  return { columns: columns.map(([heading, type]) => ({ heading, type })), own }
}

/** The fields of a record that say whether its trade counts, in which idea, and with what risk. */
export const isDecision = (field: string) =>
  [COUNTED_FIELD, IDEA_FIELD, LAST_STOP_FIELD].includes(field) || field.startsWith(DISTINCT_PREFIX)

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
    reason: factsSchema.shape.closings.element.shape.reason,
    /** The source gave this net itself. */
    ownNet: z.boolean().optional(),
    decisions: z.record(z.string().refine(isDecision), z.unknown()).optional(),
    /** On a position's first row: what the export's period leaves out of it, so that it comes back whole. */
    outside: z
      .array(
        z.object({ id: z.string(), source: z.enum(SOURCES), facts: factsSchema.omit({ account: true }) }),
      )
      .optional(),
    /** On an account's first row: the trader's own fields, so that another journal can define them. */
    fields: z.array(z.object({ heading: z.string(), name: z.string(), type: z.enum(OWN_TYPES) })).optional(),
    /** On an account's first row. */
    setUp: z
      .object({
        clock: clockSchema,
        startingBalance: decimalSchema,
        usualRisk: positiveSchema.optional(),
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
export function noteInCell(
  { type, imported }: Pick<Note, 'type' | 'imported'>,
  cell: string | undefined,
): FieldValue | undefined {
  if (cell === undefined) return undefined
  if (type === 'number') return imported?.positive && Number(cell) === 0 ? undefined : Number(cell)
  if (type === 'yesNo') return readYesNo(cell)
  if (type !== 'choices') return cell
  return (cell.match(/(?:\\.|[^,\\])+/gs) ?? [])
    .map((item) => item.trim().replace(/\\(.)/gs, '$1'))
    .filter(Boolean)
}
