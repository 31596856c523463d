// How notes are kept in a trade's record.
import { z, type ZodType } from 'zod'
import type { DIARY } from '../../platform/records/kinds.ts'
import { readValues } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import { decimalSchema } from '../../platform/records/values.ts'
import { DRAWING_PREFIX, storedDrawingSchema } from './drawings.ts'
import type { FieldValue, Note, TradeNotes } from './field.ts'
import { NOTES } from './fields.ts'
import type { Notes } from './notes.ts'
import { asText, isOwnId, ownerOf } from './ownIds.ts'
import { longTextSchema } from './texts.ts'

/** On a twin: `sameAs` names the trade that it was matched with, and `distinctFrom:ID` one that it is not. */
export const DISTINCT_PREFIX = 'distinctFrom:'

/** Any field that is not facts or bookkeeping is a note, those of later versions included. */
export function isNoteField(name: string): boolean {
  return (
    !name.startsWith('facts.') &&
    !name.startsWith(DISTINCT_PREFIX) &&
    !['trashed', 'erased', 'sameAs'].includes(name)
  )
}

/** The record fields that hold these notes. */
export function noteFields(notes: Notes): Record<string, unknown> {
  const fields = NOTES.flatMap(({ id, each }): [string, unknown][] => {
    const value = notes[id]
    if (each && Array.isArray(value)) return value.map((choice) => [each.prefix + choice, each.holds])
    return value === undefined ? [] : [[id, value]]
  })
  const own = Object.entries(notes).flatMap(([id, value]): [string, unknown][] => {
    if (!isOwnId(id) || value === undefined) return []
    return Array.isArray(value) ? value.map((choice) => [`${id}:${choice}`, true]) : [[id, value]]
  })
  return Object.fromEntries([...fields, ...own])
}

/** An import may store more than an edit can write, such as a long setup or 4.5 stars, and it is still shown. */
export const VALUE_SCHEMAS: Record<Note['type'], ZodType<FieldValue>> = {
  text: z.string(),
  choice: z.string(),
  choices: z.array(z.string()),
  number: z.number(),
  decimal: decimalSchema,
  yesNo: z.boolean(),
}
const flagSchema = z.boolean()

function storedValues(records: JournalRecord[], names: string[], note: Note): FieldValue[] {
  const { id, type, each, stored = VALUE_SCHEMAS[type] } = note
  if (!each) return readValues(records, id, stored)
  const chosen = names
    .filter((name) => name.startsWith(each.prefix) && readValues(records, name, flagSchema)[0] === each.holds)
    .map((name) => name.slice(each.prefix.length))
  return chosen.length > 0 ? [chosen.sort()] : []
}

const ownValueSchema = z.union([z.string(), z.number(), z.boolean()])

/** A field has both a single value and choices only where two computers gave it different types. */
function ownValues(records: JournalRecord[], names: string[], id: string): FieldValue[] {
  const single = readValues(records, id, ownValueSchema)
  const chosen = names
    .filter((name) => name !== id && readValues(records, name, flagSchema)[0])
    .map((name) => name.slice(id.length + 1))
  return chosen.length > 0 ? [[...new Set([...chosen, ...single.map(asText)])].sort()] : single
}

/** Notes are read from every part: the trader may have written on a later one before the first came in. */
export function readNotes(records: JournalRecord[]): TradeNotes & { notes: Notes } {
  const read: TradeNotes = { notes: {}, otherTexts: [] }
  if (!records.some(({ fields }) => Object.keys(fields).some(isNoteField))) return read
  const names = [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))]
  for (const note of NOTES) {
    const [shown, ...others] = storedValues(records, names, note)
    read.notes[note.id] = shown
    if (note.type === 'text')
      read.otherTexts.push(...others.map((text) => ({ note: note.id, text: `${text}` })))
  }
  for (const [id, own] of Map.groupBy(names, ownerOf)) {
    const [shown, ...others] = id ? ownValues(records, own, id) : []
    if (!id || shown === undefined) continue
    read.notes[id] = shown
    read.otherTexts.push(...others.map((other) => ({ note: id, text: asText(other) })))
  }
  return read
}

type DiaryKind = (typeof DIARY)[number]

export const DIARY_TEXTS: Record<DiaryKind, string[]> = {
  day: ['plan', 'review'],
  week: ['review'],
  month: ['review'],
  page: ['title', 'text'],
  template: ['text'],
}

/** What an edit may write to a record's field, or undefined where the trader cannot write. */
export function noteSchema(
  kind: 'trade' | DiaryKind,
  field: string,
  notes: Note[] = NOTES,
): ZodType | undefined {
  if (kind !== 'trade') return DIARY_TEXTS[kind].includes(field) ? longTextSchema : undefined
  if (field.startsWith(DRAWING_PREFIX)) return storedDrawingSchema
  return notes.find(({ id, each }) =>
    each ? field.startsWith(each.prefix) && field.slice(each.prefix.length).trim() !== '' : field === id,
  )?.check
}
