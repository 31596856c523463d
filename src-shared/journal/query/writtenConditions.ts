// Conditions as a person or a model writes them: `symbol=gold,XAGUSD`, `exitReason!=stopOut`, `lots>=0.1`.
import { PipbookError } from '../../platform/errors/errors.ts'
import { daySchema } from '../../platform/records/values.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { addDays } from '../../platform/time/days.ts'
import { NAMED_PERIODS, type Period } from '../../platform/time/periods.ts'
import { isNumeric } from '../fields/field.ts'
import { knownInstrument } from '../instruments/catalogue.ts'
import { instrumentOf } from '../instruments/symbols.ts'
import type { FieldInfo } from './fieldList.ts'
import type { Condition } from './filter.ts'

const CONDITION_FORMS =
  'FIELD=A,B, FIELD!=A,B, FIELD>=N (or >, <=, <), FIELD~TEXT, FIELD= for none and FIELD!= for any'

const BOUNDS = { '>=': 'atLeast', '>': 'above', '<=': 'atMost', '<': 'below' } as const
const MOST_LISTED = 60

const refusal = (message: string) => new PipbookError('invalid-input', message)

/** By its id or its label. */
export function fieldNamed(fields: FieldInfo[], name: string): FieldInfo {
  const field =
    fields.find(({ id }) => sameLabel(id, name)) ?? fields.find(({ label }) => sameLabel(label, name))
  if (field) return field
  throw refusal(
    `There is no field named "${name}". The fields are: ${fields.map(({ id }) => id).join(', ')}.`,
  )
}

/** The field, the sign and the rest. */
export function partsOf(text: string): [string, string, string] {
  const [, name, sign, value = ''] = /^(.+?)(!=|>=|<=|=|>|<|~)(.*)$/s.exec(text) ?? []
  if (name && sign) return [name.trim(), sign, value.trim()]
  throw refusal(`"${text}" is not a condition. Write ${CONDITION_FORMS}. In a shell, put it in quotes.`)
}

function periodOf({ id }: FieldInfo, sign: string, text: string): Period {
  const named = sign === '=' && NAMED_PERIODS.find((period) => sameLabel(period, text))
  if (named) return named
  const ends = text.split('..')
  const [first, last] = [ends[0] || undefined, ends.at(-1) || undefined]
  if (ends.length <= 2 && ends.every((day) => !day || daySchema.safeParse(day).success)) {
    if (sign === '=' && !(first && last && first > last)) return { from: first, to: last }
    if (ends.length === 1 && sign.startsWith('>')) return { from: addDays(text, sign === '>' ? 1 : 0) }
    if (ends.length === 1 && sign.startsWith('<')) return { to: addDays(text, sign === '<' ? -1 : 0) }
  }
  throw refusal(
    `The field "${id}" takes a day or a period: ${id}=2026-01-01..2026-03-31, ${id}>=2026-01-01, or one of ${NAMED_PERIODS.join(', ')}.`,
  )
}

/** A misspelt value is refused, since its answer would pass for "no such trades". */
function valuesOf({ id, type, values }: FieldInfo, text: string): string[] {
  const find = (name: string) =>
    values?.find(({ value, label }) => sameLabel(value, name) || sameLabel(label, name))?.value
  const names = text.split(',').map((name) => name.trim())
  if (type === 'text') return [text]
  if (!values || isNumeric(type)) return names
  return (find(text) === undefined ? names : [text]).map((name) => {
    const instrument = id === 'symbol' ? instrumentOf(name) : undefined
    const value = find(instrument ?? name) ?? (instrument && knownInstrument(instrument)?.name)
    if (value !== undefined) return value
    const known = values.slice(0, MOST_LISTED).map((one) => (id === 'account' ? one.label : one.value))
    const rest = values.length > MOST_LISTED ? `, and ${values.length - MOST_LISTED} more` : ''
    const advice = known.length > 0 ? `Its values are: ${known.join(', ')}${rest}.` : 'No trade has any yet.'
    throw refusal(`The field "${id}" has no value "${name}". ${advice}`)
  })
}

export function readCondition(fields: FieldInfo[], text: string): Condition {
  const [name, sign, value] = partsOf(text)
  const info = fieldNamed(fields, name)
  const field = info.id
  if (value === '') {
    if (sign !== '=' && sign !== '!=') throw refusal(`"${text}" has no value. Write ${CONDITION_FORMS}.`)
    return { field, op: 'isEmpty', value: sign === '=' }
  }
  if (info.type === 'time') return { field, op: 'during', value: periodOf(info, sign, value) }
  if (sign === '~') return { field, op: 'contains', value }
  if (sign === '=' || sign === '!=')
    return { field, op: sign === '=' ? 'anyOf' : 'noneOf', value: valuesOf(info, value) }
  if (!isNumeric(info.type)) throw refusal(`The field "${field}" is not a number. Use = or != with it.`)
  if (!Number.isFinite(Number(value))) throw refusal(`The field "${field}" takes a number, such as 0.5.`)
  // The pattern in `partsOf` has no other signs.
  return { field, op: BOUNDS[sign as keyof typeof BOUNDS], value: Number(value) }
}
