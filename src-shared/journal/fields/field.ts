// What an entry says about a trade field. The entries are in facts.ts and notes.ts.
import type { ZodType } from 'zod'
import type { Decimal } from '../../platform/money/decimal.ts'

/** Each type of field, and its values. A time is in milliseconds since 1970. */
export interface FieldValues {
  text: string
  choice: string
  choices: string[]
  number: number
  decimal: Decimal
  time: number
  yesNo: boolean
}

export type FieldType = keyof FieldValues
export type FieldValue = FieldValues[FieldType]

/**
 * - `money`: a mentor sees it only while money is shared.
 * - `outcome`: it could tell how the trade went, so a blind review leaves it out.
 * - `private`: text that no mentor sees.
 */
export type Revealed = 'money' | 'outcome' | 'private'

export interface TradeNotes {
  notes: Partial<Record<string, FieldValue>>
  /** Versions of a text that were written elsewhere at the same time. They stay until the trader settles them. */
  otherTexts: { note: string; text: string }[]
}

/** `unmarked` is where the source marks stops and targets, and did not mark this closing. */
export const CLOSING_REASONS = ['stop', 'target', 'stopOut', 'manual', 'unmarked'] as const
export type ClosingReason = (typeof CLOSING_REASONS)[number]

/** What fields are read from. A `TradeView` fits. It is spelled out because trades import the fields. */
export interface ReadableTrade extends TradeNotes {
  source: string
  accountName: string
  currency: string
  instrument: string
  openedAt: number
  closedAt: number | null
  exitPrice?: Decimal
  result: string
  net?: Decimal
  risk?: number
  r?: number
  lastStopRisk?: number
  takesLastStop?: boolean
  facts: {
    ticket?: string
    side?: string
    lots: Decimal
    openPrice?: Decimal
    entries?: { lots: Decimal; price: Decimal }[]
    closings: { lots: Decimal; price?: Decimal; profit?: Decimal; reason?: ClosingReason }[]
    firstStop?: Decimal
    lastStop?: Decimal
    firstTarget?: Decimal
    target?: Decimal
    comment?: string
    magic?: string
  }
}

/** The headings of a menu of fields, in order. */
export const SECTIONS = [
  'Trade',
  'Result',
  'Time',
  'Notes',
  'Your fields',
  'Behaviour',
  'Rules',
  'Account',
] as const
export type Section = (typeof SECTIONS)[number]

/** What filters, groups and menus need to know of a field, however its values are worked out. */
export interface Description {
  label: string
  type: FieldType
  reveals: readonly Revealed[]
  /** A note is under Notes. Any other field without one is in no menu. */
  section?: Section
  /** The values to offer. A note may hold others. */
  choices?: readonly string[]
  /** There are no values but `choices`, so a condition that names another is refused. */
  isClosed?: boolean
  /** A value's label, where that is not the value itself. */
  nameOf?(value: string): string
  /** What a number counts. */
  unit?: 'money' | 'r' | 'percent' | 'pips' | 'minutes' | 'ratio' | 'count'
  /** For a number that is shown as "4 of 5". */
  outOf?: number
  /** Where the bands begin that a number is grouped in. Without them, they are fitted to the journal. */
  bands?: readonly number[]
}

export interface Entry extends Description {
  /** A note without it is read as the trader wrote it. */
  read?(trade: ReadableTrade): FieldValue | undefined
}

/** A field that the trader edits. It is stored in the trade's record under its id. */
export interface NoteEntry extends Entry {
  type: Exclude<FieldType, 'time'>
  /** What an edit may write. */
  check: ZodType
  /** Which stored values are read. By default, any of its type. */
  stored?: ZodType<FieldValue>
  /** For several choices: each is stored by itself as `prefix + choice`, so that two computers' choices merge. */
  each?: { prefix: string; holds: boolean }
  /** The name that its values are indexed under, for suggestions and renaming. */
  mark?: string
  /** Its editor offers the values that other trades have. It needs a `mark`. */
  suggests?: boolean
  searched?: boolean
  placeholder?: string
  /** Its column in Pipbook's exports. Old files are read by it, so it never changes. */
  heading: string
  /** How it is read from other programs' tables. */
  imported?: {
    /** A pattern for its heading, in lower case with no spaces. */
    headings: string
    /** Its name on the import page, if that is not `heading`. */
    as?: string
    /** A minus sign is dropped, and 0 means none. */
    positive?: boolean
  }
}

export interface Field<Id extends string = string> extends Entry {
  id: Id
  read(trade: ReadableTrade): FieldValue | undefined
}

export interface FactEntry extends Omit<Field, 'id'> {
  /** For a fact that a table gives in one cell. It is stored among the facts under its id. */
  given?: {
    /** Its column in Pipbook's exports, and its name on the import page. It never changes. */
    heading: string
    /** A pattern for its heading in other programs' tables, in lower case with no spaces. */
    headings: string
    /** Its name on the import page and in `--column`, where those are not its heading and its id. */
    as?: string
    role?: string
    /** For a cell that is neither a price nor any text. */
    parse?(cell: string | undefined): string | undefined
  }
}

export type Note<Id extends string = string> = Field<Id> & NoteEntry

/** A `nameOf` for a closed list. */
export const namesFrom = (names: Record<string, string>) => (value: string) => names[value] ?? value

export const isNumeric = (type: FieldType) => type === 'number' || type === 'decimal'

/** `allowed` is what the viewer may learn. A blind review allows nothing. */
export function isShown({ reveals }: Description, allowed: readonly Revealed[]): boolean {
  return reveals.every((revealed) => allowed.includes(revealed))
}

/** `4 of 5`, or `news, late`. */
export function describeValue({ outOf, nameOf }: Description, value: FieldValue): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (Array.isArray(value)) return value.join(', ')
  return outOf ? `${value} of ${outOf}` : (nameOf?.(String(value)) ?? String(value))
}

export function readYesNo(text = ''): boolean | undefined {
  if (/^(y|yes|true|1)$/i.test(text)) return true
  return /^(n|no|false|0)$/i.test(text) ? false : undefined
}
