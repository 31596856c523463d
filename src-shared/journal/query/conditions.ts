// Which trades meet one condition.
import { PipbookError } from '../../platform/errors/errors.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { spanOf } from '../../platform/time/periods.ts'
import { among, type Rows } from '../columns/rows.ts'
import type { Kind } from '../columns/tradeColumns.ts'
import { readBand, type Band } from './bands.ts'
import type { Condition } from './filter.ts'
import { closedList, groupLabel } from './labels.ts'
import { columnOf, type Column, type Source } from './source.ts'

type Test = (value: string | boolean) => boolean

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

/** Just above a number, so that a band which ends there holds it. */
const past = (value: number) => value + (Math.abs(value) * Number.EPSILON || Number.MIN_VALUE)

function bandNamed(field: string, name: string): Band {
  const value = Number(name.trim() || Number.NaN)
  const band = readBand(name) ?? { from: value, until: past(value) }
  if (!Number.isNaN(band.from)) return band
  throw new PipbookError('invalid-input', `The field "${field}" takes numbers, or bands such as 1..5.`)
}

/** Every condition on a number or a time asks whether it lies in some bands. */
function bandsOf(source: Source, column: Column, condition: Condition): Band[] {
  const { field, op, value } = condition
  const between = (from = -Infinity, until = Infinity) => [{ from, until }]
  if (op === 'isEmpty') return between()
  if (op === 'anyOf' || op === 'noneOf') return value.map((one) => bandNamed(field, String(one)))
  if (op === 'atLeast' || op === 'above') return between(op === 'above' ? past(value) : value)
  if (op === 'below' || op === 'atMost') return between(undefined, op === 'atMost' ? past(value) : value)
  if (op !== 'during' || column.type !== 'time') throw refusal(condition)
  const { from, until } = spanOf(value, source.zone, source.now)
  return between(from, until)
}

function markBand(passes: Uint8Array, numbers: Float64Array, { from, until }: Band, mark: number): void {
  for (let row = 0; row < numbers.length; row++) {
    const value = numbers[row] ?? 0
    if (value >= from && value < until) passes[row] = mark
  }
}

function markRows(passes: Uint8Array, rows: Rows, mark: number): void {
  for (let index = 0; index < rows.length; index++) passes[rows[index] ?? 0] = mark
}

function testOf(column: Column, condition: Condition): Test {
  const { op, value } = condition
  if (op === 'isEmpty') return () => true
  if (op === 'anyOf' || op === 'noneOf') {
    const names = value.map((one) => valueNamed(column, condition.field, String(one)))
    const resolved = 'ofKind' in column && column.resolve && names.map(column.resolve)
    if (resolved) return (held) => resolved.includes(`${held}`)
    return (held) =>
      names.some((one) => sameLabel(one, `${held}`) || sameLabel(one, groupLabel(column, `${held}`)))
  }
  if (op !== 'contains' && op !== 'lacks') throw refusal(condition)
  const text = value.trim().toLowerCase()
  const alias = 'ofKind' in column && column.resolve?.(text)
  return (held) => held === alias || groupLabel(column, `${held}`).toLowerCase().includes(text)
}

/** Undefined unless the field is one that all trades of a kind share. */
export function kindTest(source: Source, condition: Condition): ((kind: Kind) => boolean) | undefined {
  const column = columnOf(source, condition.field)
  if (!('ofKind' in column)) return undefined
  const test = testOf(column, condition)
  const spelling = ['contains', 'lacks'].includes(condition.op) ? column.spelling : undefined
  return (kind) => {
    const held = column.ofKind(kind)
    return ((held !== null && test(held)) || (!!spelling && test(spelling(kind)))) !== isNegative(condition)
  }
}

/** For any other field. */
export function rowsMeeting(source: Source, condition: Condition, rows: Rows): Rows {
  const column = columnOf(source, condition.field)
  const mark = Number(!isNegative(condition))
  const passes = new Uint8Array(source.columns.trades.at.length).fill(1 - mark)
  if ('find' in column) {
    const { op, value } = condition
    if (op !== 'anyOf' && op !== 'noneOf' && op !== 'contains' && op !== 'lacks') throw refusal(condition)
    for (const one of [value].flat()) markRows(passes, column.find(one, rows), mark)
  } else if ('numbers' in column) {
    const [bands, numbers] = [bandsOf(source, column, condition), column.numbers()]
    for (const band of bands) markBand(passes, numbers, band, mark)
  } else if ('groups' in column) {
    const test = testOf(column, condition)
    for (const [name, own] of column.groups()) if (test(name)) markRows(passes, own, mark)
  }
  return among(rows, passes)
}
