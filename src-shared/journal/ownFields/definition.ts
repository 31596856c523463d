// A `field` record defines one of the trader's own fields. For a built-in one, it holds only what the trader
// has done to its choices.
import { z } from 'zod'
import { readUnder, readValue, readValues } from '../../platform/records/read.ts'
import { compareText, type JournalRecord } from '../../platform/records/record.ts'
import { textSchema } from '../../platform/records/values.ts'
import { sameLabel } from '../../platform/text/words.ts'

export const OWN_TYPES = ['choice', 'choices', 'number', 'yesNo', 'text'] as const
/** Who else sees it, the strictest first. With `money`, a human mentor sees it only while money is shared. */
export const SHARINGS = ['private', 'money', 'shared'] as const

export type OwnType = (typeof OWN_TYPES)[number]
export type Sharing = (typeof SHARINGS)[number]

const choiceSchema = z.object({
  name: z.string(),
  /** Those with a place are offered, in its order. */
  place: z.number().optional(),
  /** No longer offered. Trades keep it. */
  retired: z.boolean().optional(),
  /** Kept so that trades which another computer gave the old name meanwhile can follow. */
  renamedTo: z.string().optional(),
  /** For an emotion: the built-in one that it weighs the same as, between fear and greed. */
  countsAs: z.string().optional(),
})

export type Choice = z.infer<typeof choiceSchema>

export interface OwnField {
  name: string
  type: OwnType
  sharing: Sharing
  /** No longer offered on trades. Those that have a value keep it. */
  retired: boolean
}

export interface FieldDefinition {
  id: string
  /** Undefined for a built-in field. */
  own?: OwnField
  choices: Choice[]
}

const CHOICE_PREFIX = 'choice:'

/** Each choice is stored by itself, so that two computers' choices merge. */
export const choiceField = (name: string) => CHOICE_PREFIX + name.trim().toLowerCase()

/** What a label is called after any renamings. Where two computers renamed in a circle, all pick the same name. */
export function latestName(choices: Choice[], name: string): string {
  const path = [name]
  for (;;) {
    const last = path.at(-1) ?? name
    const next = choices.find((choice) => sameLabel(choice.name, last))?.renamedTo
    if (next === undefined) return last
    const circle = path.findIndex((one) => sameLabel(one, next))
    if (circle >= 0) return [...path.slice(circle + 1), next].sort()[0] ?? next
    path.push(next)
  }
}

/** Where two computers chose different types, this is the one that can hold the values of both. */
function commonType(types: OwnType[]): OwnType | undefined {
  if (types.length < 2) return types[0]
  return (['choices', 'text'] as const).find((wide) => types.includes(wide)) ?? 'choice'
}

function readOwn(record: JournalRecord): OwnField | undefined {
  const name = readValue(record, 'name', textSchema)
  const type = commonType(readValues([record], 'type', z.enum(OWN_TYPES)))
  if (!name || !type) return undefined
  const sharings = readValues([record], 'sharing', z.enum(SHARINGS))
  return {
    name,
    type,
    sharing: SHARINGS.find((one) => sharings.includes(one)) ?? 'private',
    retired: readValue(record, 'retired', z.boolean()) ?? false,
  }
}

export function readDefinition(record: JournalRecord): FieldDefinition {
  const choices = readUnder([record], CHOICE_PREFIX, choiceSchema)
    .map(([, choice]) => choice)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || compareText(a.name, b.name))
  return { id: record.id, own: readOwn(record), choices }
}

/** Oldest first. */
export function readDefinitions(records: JournalRecord[]): FieldDefinition[] {
  const placeOf = (record: JournalRecord) => readValue(record, 'place', z.number()) ?? 0
  return records.toSorted((a, b) => placeOf(a) - placeOf(b) || compareText(a.id, b.id)).map(readDefinition)
}
