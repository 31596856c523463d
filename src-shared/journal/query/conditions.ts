// Which trades meet one condition.
import { PipbookError } from '../../platform/errors/errors.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { spanOf } from '../../platform/time/periods.ts'
import { among, keep, type Rows } from '../columns/rows.ts'
import type { Kind } from '../columns/tradeColumns.ts'
import { readBand } from './bands.ts'
import type { Condition } from './filter.ts'
import { closedList, groupLabel } from './labels.ts'
import { columnOf, type Column, type Source } from './source.ts'

type Test = (value: string | number | boolean) => boolean

const refusal = ({ field, op }: Condition) =>
  new PipbookError('invalid-input', `The field "${field}" cannot be filtered with "${op}".`)

/** These keep the trades in which no value passes the test. */
const isNegative = ({ op, value }: Condition) =>
  op === 'noneOf' || op === 'lacks' || (op === 'isEmpty' && value)

/** A value of a closed list may be given by its label, in any case. */
function valueNamed(column: Column, field: string, name: string): string {
  const list = closedList(column)
  const found = list?.find((value) => sameLabel(value, name) || sameLabel(groupLabel(column, value), name))
  if (!list || found !== undefined) return found ?? name
  throw new PipbookError(
    'invalid-input',
    `The field "${field}" has no value "${name}". Its values are: ${list.join(', ')}.`,
  )
}

function numberTest(field: string, names: string[]): Test {
  const bands = names.flatMap((name) => readBand(name) ?? [])
  const numbers = names.flatMap((name) => (readBand(name) ? [] : Number(name.trim() || Number.NaN)))
  if (numbers.some(Number.isNaN))
    throw new PipbookError('invalid-input', `The field "${field}" takes numbers, or bands such as 1..5.`)
  return (held) =>
    numbers.includes(Number(held)) ||
    bands.some(({ from, until }) => Number(held) >= from && Number(held) < until)
}

function testOf(source: Source, column: Column, condition: Condition): Test {
  const isNumeric = ['number', 'decimal', 'time'].includes(column.type)
  const { op, value } = condition
  if (op === 'isEmpty') return () => true
  if (op === 'anyOf' || op === 'noneOf') {
    const names = value.map((one) => valueNamed(column, condition.field, String(one)))
    if (isNumeric) return numberTest(condition.field, names)
    const resolved = 'ofKind' in column && column.resolve && names.map(column.resolve)
    if (resolved) return (held) => resolved.includes(`${held}`)
    return (held) =>
      names.some((one) => sameLabel(one, `${held}`) || sameLabel(one, groupLabel(column, `${held}`)))
  }
  if ((op === 'contains' || op === 'lacks') && !isNumeric) {
    const text = value.trim().toLowerCase()
    const alias = 'ofKind' in column && column.resolve?.(text)
    return (held) => held === alias || groupLabel(column, `${held}`).toLowerCase().includes(text)
  }
  if (op === 'during' && column.type === 'time') {
    const { from = -Infinity, until = Infinity } = spanOf(value, source.zone, source.now)
    return (held) => Number(held) >= from && Number(held) < until
  }
  if (isNumeric && op === 'atLeast') return (held) => Number(held) >= value
  if (isNumeric && op === 'atMost') return (held) => Number(held) <= value
  if (isNumeric && op === 'above') return (held) => Number(held) > value
  if (isNumeric && op === 'below') return (held) => Number(held) < value
  throw refusal(condition)
}

/** Undefined unless the field is one that all trades of a kind share. */
export function kindTest(source: Source, condition: Condition): ((kind: Kind) => boolean) | undefined {
  const column = columnOf(source, condition.field)
  if (!('ofKind' in column)) return undefined
  const test = testOf(source, column, condition)
  const spelling = ['contains', 'lacks'].includes(condition.op) ? column.spelling : undefined
  return (kind) => {
    const held = column.ofKind(kind)
    return ((held !== null && test(held)) || (!!spelling && test(spelling(kind)))) !== isNegative(condition)
  }
}

/** For any other field. */
export function rowsMeeting(source: Source, condition: Condition, rows: Rows): Rows {
  const column = columnOf(source, condition.field)
  const negative = isNegative(condition)
  let found: Rows[] = []
  if ('find' in column) {
    const { op, value } = condition
    if (op !== 'anyOf' && op !== 'noneOf' && op !== 'contains' && op !== 'lacks') throw refusal(condition)
    found = [value].flat().map((one) => column.find(one, rows))
  } else if ('numbers' in column) {
    const [numbers, test] = [column.numbers(), testOf(source, column, condition)]
    return keep(rows, (row) => (!Number.isNaN(numbers[row]) && test(numbers[row] ?? 0)) !== negative)
  } else if ('groups' in column) {
    const test = testOf(source, column, condition)
    found = [...column.groups()].flatMap(([name, own]) => (test(name) ? [own] : []))
  }
  const passes = new Uint8Array(source.columns.trades.at.length).fill(Number(negative))
  for (const own of found) for (const row of own) passes[row] = Number(!negative)
  return among(rows, passes)
}
