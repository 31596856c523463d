// Every field of a trade, with its id and a way to read it.
import { plainText } from '../../platform/markdown/reading.ts'
import { FACT_ENTRIES } from './facts.ts'
import type { Field, FieldValue, FieldValues, Note, NoteEntry, ReadableTrade, TradeNotes } from './field.ts'
import { NOTE_ENTRIES, type NoteId } from './notes.ts'

const ENTRIES = { ...FACT_ENTRIES, ...NOTE_ENTRIES }

export type FieldId = keyof typeof ENTRIES
export type ValueOf<Id extends FieldId> = FieldValues[(typeof ENTRIES)[Id]['type']]

/** Safe, since the objects are literals with no other keys. */
const idsOf = <Entries extends object>(entries: Entries) => Object.keys(entries) as (keyof Entries)[]

/** Every version of a text, newest first. */
export function versionsOf({ notes, otherTexts }: TradeNotes, id: string): string[] {
  const shown = notes[id]
  const others = otherTexts.flatMap(({ note, text }) => (note === id ? [text] : []))
  return typeof shown === 'string' ? [shown, ...others] : []
}

/** A text without its formatting, and with all of its versions, so that a conflict hides nothing. */
export const wordsOf = (trade: TradeNotes, id: string) =>
  versionsOf(trade, id).map(plainText).join('\n\n') || undefined

/** A note as the trader wrote it. */
export function written(trade: TradeNotes, { id, type }: Field): FieldValue | undefined {
  return type === 'text' ? wordsOf(trade, id) : trade.notes[id]
}

function noteOf<Id extends string>(id: Id, entry: NoteEntry): Note<Id> {
  const note: Note<Id> = { id, read: (trade) => written(trade, note), ...entry }
  return note
}

export const NOTES = idsOf(NOTE_ENTRIES).map((id) => noteOf(id, NOTE_ENTRIES[id]))
export const TEXT_NOTES = NOTES.filter(({ type }) => type === 'text')
export const FIELDS: Field<FieldId>[] = [
  ...idsOf(FACT_ENTRIES).map((id) => ({ id, ...FACT_ENTRIES[id] })),
  ...NOTES,
]

/** By id. The cast is safe, since the list has every id. */
export const FIELD = Object.fromEntries(FIELDS.map((field) => [field.id, field])) as {
  [Id in FieldId]: Id extends NoteId ? Note<Id> : Field<Id>
}

export function readField<Id extends FieldId>(trade: ReadableTrade, id: Id): ValueOf<Id> | undefined {
  // An entry reads values of its own type.
  return FIELD[id].read(trade) as ValueOf<Id> | undefined
}

/** These have typed columns of their own, or come from the account. */
// prettier-ignore
const IN_COLUMNS: FieldId[] = [
  'symbol', 'side', 'lots', 'result', 'net', 'r', 'date', 'opened', 'closed', 'account', 'currency',
]
const STORED = FIELDS.filter(({ id }) => !IN_COLUMNS.includes(id))

/** Whether only a trade with notes can have a value in it. */
export const isOnlyWritten = (id: string) =>
  !Object.entries(ENTRIES).some(([own, entry]) => own === id && 'read' in entry)

/** The values of all other fields, which are kept ready for queries. */
export function valuesToStore(trade: ReadableTrade): TradeNotes['notes'] {
  const values = { ...trade.notes }
  for (const { id, read } of STORED) {
    const value = read(trade)
    if (value !== undefined) values[id] = value
  }
  return values
}
