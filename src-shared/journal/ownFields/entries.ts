// The entries of one journal: the built-in ones with the trader's choices, and then the trader's own.
import { z, type ZodType } from 'zod'
import { sameLabel } from '../../platform/text/words.ts'
import type { Field, FieldValue, Note, Revealed, TradeNotes } from '../fields/field.ts'
import { FIELDS, NOTES, wordsOf } from '../fields/fields.ts'
import { asText, isOwnId, type OwnId } from '../fields/ownIds.ts'
import { LONGEST_LABEL, longTextSchema } from '../fields/texts.ts'
import {
  latestName,
  type Choice,
  type FieldDefinition,
  type OwnField,
  type OwnType,
  type Sharing,
} from './definition.ts'

export interface OwnNote extends Note {
  id: OwnId
  type: OwnType
  retired: boolean
  read(trade: TradeNotes): FieldValue | undefined
}

export interface JournalFields {
  /** Facts and notes, built-in and own. */
  all: Field[]
  /** Those that the trader edits, built-in and own. */
  notes: Note[]
  /** Retired ones too, since trades keep their values. No two fields have the same `label`. */
  own: OwnNote[]
  /** The choices of a field that are no longer offered, even where trades still have them. */
  retiredChoices(id: string): string[]
}

/** Any of them may have been written after the close, so none goes into a blind review. */
const REVEALS: Record<Sharing, Revealed[]> = {
  private: ['outcome', 'private'],
  money: ['outcome', 'money'],
  shared: ['outcome'],
}

const CHECKS: Record<OwnType, ZodType> = {
  choice: z.string().max(LONGEST_LABEL, 'is over 60 characters'),
  choices: z.literal(true),
  number: z.number(),
  yesNo: z.boolean(),
  text: longTextSchema,
}

function readOwnValue(trade: TradeNotes, id: string, type: OwnType): FieldValue | undefined {
  const value = trade.notes[id]
  if (value === undefined) return undefined
  if (type === 'choices') return [value].flat().map(asText)
  if (type === 'text' && typeof value === 'string') return wordsOf(trade, id)
  return type === 'text' || type === 'choice' ? asText(value) : value
}

/** A renamed choice takes the place of the old one, so a built-in emotion keeps its digit. */
function offered(builtIn: readonly string[], choices: Choice[]): string[] {
  const untouched = builtIn.flatMap((name, place) =>
    choices.some((choice) => sameLabel(choice.name, name)) ? [] : [{ name, place }],
  )
  const placed = choices.flatMap(({ name, place, retired }) =>
    place === undefined || retired || !sameLabel(latestName(choices, name), name) ? [] : [{ name, place }],
  )
  return [...untouched, ...placed].sort((a, b) => a.place - b.place).map(({ name }) => name)
}

function ownNote(id: OwnId, label: string, own: OwnField, choices: Choice[]): OwnNote {
  const { type, sharing, retired } = own
  const isChosen = type === 'choice' || type === 'choices'
  return {
    id,
    label,
    heading: label,
    section: 'Your fields',
    type,
    retired,
    reveals: REVEALS[sharing],
    check: CHECKS[type],
    choices: isChosen ? offered([], choices) : undefined,
    each: type === 'choices' ? { prefix: `${id}:`, holds: true } : undefined,
    read: (trade) => readOwnValue(trade, id, type),
  }
}

/** Its choices can be added, renamed and retired. Setups and their rules have the playbook for that. */
export const hasChoiceList = ({ id, type }: Note) =>
  isOwnId(id) ? type === 'choice' || type === 'choices' : ['tags', 'mistakes', 'emotion'].includes(id)

export function fieldsOf(definitions: FieldDefinition[]): JournalFields {
  const choicesOf = (id: string) => definitions.find((one) => one.id === id)?.choices ?? []
  const builtIn = NOTES.map((note) => {
    const choices = choicesOf(note.id)
    return choices.length > 0 ? { ...note, choices: offered(note.choices ?? [], choices) } : note
  })
  // Two computers can give two fields one name.
  const taken = FIELDS.map(({ label }) => label)
  const own = definitions.flatMap(({ id, own, choices }) => {
    if (!own || !isOwnId(id)) return []
    let label = own.name
    for (let count = 2; taken.some((one) => sameLabel(one, label)); count++) label = `${own.name} (${count})`
    taken.push(label)
    return [ownNote(id, label, own, choices)]
  })
  return {
    all: [...FIELDS.map((field) => builtIn.find(({ id }) => id === field.id) ?? field), ...own],
    notes: [...builtIn, ...own],
    own,
    retiredChoices: (id) => choicesOf(id).flatMap(({ name, retired }) => (retired ? [name] : [])),
  }
}
