// How trades are sorted into the rows or the columns of a pivot.
import { PipbookError } from '../../platform/errors/errors.ts'
import { countBelow, keep, type Rows } from '../../journal/columns/rows.ts'
import { placesByKind } from '../../journal/columns/tradeColumns.ts'
import { where, type TradeFilter } from '../../journal/query/filter.ts'
import { groupsOf } from '../../journal/query/grouping.ts'
import { columnOf, type Column, type Source } from '../../journal/query/source.ts'
import { DAY, unitsOnClock } from '../../platform/time/zones.ts'
import { bandEdges } from './bands.ts'
import { parseGrouping, stretchAt, TIME_STEPS, type TimeStep } from './steps.ts'

export interface AxisValue {
  /** Null for the trades that have no value. */
  name: string | null
  /** Added to the query's filter, they give this value's trades. */
  conditions: TradeFilter
}

/** Places among an axis's values. A trade with two tags has two. */
type Places = (row: number) => readonly number[]

export interface Axis {
  /** In the order to show them. */
  values: AxisValue[]
  ofTrade: Places
  ofClosing: Places
}

/** The trades to sort, with those that only closed a part in the period, and their closings. */
export interface Sorted {
  trades: Rows
  closings: Rows
  /** Whether closings go with their trade, and not by their own day. */
  isWhole: boolean
}

type Named = Pick<Axis, 'values' | 'ofTrade'> & Partial<Axis>

const is = (field: string, value: string | number): AxisValue => ({
  name: String(value),
  conditions: where({ [field]: value }),
})

/** For a field with one value at most. A place of -1 stands for none, which follows the `count` values. */
function single(count: number, placeOf: (row: number) => number): Places {
  const lists = Array.from({ length: count }, (_, place) => [place])
  const none = [count]
  return (row) => {
    const place = placeOf(row)
    return (place >= 0 && lists[place]) || none
  }
}

function byKind({ columns }: Source, field: string, column: Extract<Column, { ofKind: unknown }>): Named {
  const { names, places } = placesByKind(columns, (kind) => column.ofKind(kind)?.toString() ?? null)
  const sorted = names.toSorted()
  const ranks = names.map((name) => sorted.indexOf(name))
  return {
    values: sorted.map((name) => is(field, name)),
    ofTrade: single(names.length, (row) => ranks[places[row] ?? -1] ?? -1),
  }
}

function byGroups(source: Source, field: string): Named {
  const groups = groupsOf(source, field)
  const none = [groups.size]
  const held = Array<number[]>(source.columns.trades.at.length).fill(none)
  for (const [place, rows] of [...groups.values()].entries()) {
    const alone = [place]
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] ?? 0
      held[row] = held[row] === none ? alone : [...(held[row] ?? []), place]
    }
  }
  return { values: [...groups.keys()].map((name) => is(field, name)), ofTrade: (row) => held[row] ?? none }
}

function numbersOf(source: Source, field: string, column: Column): Float64Array {
  if ('numbers' in column) return column.numbers()
  const numbers = new Float64Array(source.columns.trades.at.length).fill(Number.NaN)
  for (const [name, rows] of groupsOf(source, field)) for (const row of rows) numbers[row] = Number(name)
  return numbers
}

function byNumber(field: string, numbers: Float64Array, trades: Rows, inBands: boolean): Named {
  const known = keep(trades, (row) => !Number.isNaN(numbers[row]))
  const sorted = new Float64Array(known).map((row) => numbers[row] ?? 0).sort()
  const edges = inBands ? bandEdges(sorted) : null
  const starts = edges ? [-Infinity, ...edges] : [...new Set(sorted)]
  function band(from: number, until = Infinity): AxisValue {
    const [above, below] = [
      { field, op: 'atLeast', value: from },
      { field, op: 'below', value: until },
    ] as const
    if (from === -Infinity) return { name: `under ${until}`, conditions: [below] }
    if (until === Infinity) return { name: `${from} or more`, conditions: [above] }
    return { name: `${from} to ${until}`, conditions: [above, below] }
  }
  return {
    values: starts.map((start, place) => (edges ? band(start, starts[place + 1]) : is(field, start))),
    ofTrade: single(starts.length, (row) => {
      const value = numbers[row] ?? Number.NaN
      if (Number.isNaN(value)) return -1
      const place = countBelow(starts, value)
      return starts[place] === value ? place : place - 1
    }),
  }
}

function byTime(source: Source, field: string, times: Float64Array, step: TimeStep, sorted: Sorted): Named {
  const daysOf = (instants: Float64Array) =>
    unitsOnClock(
      instants.map((at) => at || 0),
      source.zone,
      DAY,
    )
  const days = daysOf(times)
  // Money goes by the day on which each part closed.
  const closingDays = field === 'date' && !sorted.isWhole ? daysOf(source.columns.closings.at) : undefined
  const seen = new Set<number>()
  for (const row of sorted.trades) if (!Number.isNaN(times[row])) seen.add(days[row] ?? 0)
  if (closingDays) for (const closing of sorted.closings) seen.add(closingDays[closing] ?? 0)

  const values: AxisValue[] = []
  const places = new Map<number | undefined, number>()
  let until = -Infinity
  for (const day of Int32Array.from(seen).sort()) {
    if (day >= until) {
      const stretch = stretchAt(day, step)
      values.push({ name: stretch.name, conditions: [{ field, op: 'during', value: stretch.period }] })
      until = stretch.until
    }
    places.set(day, values.length - 1)
  }
  return {
    values,
    ofTrade: single(values.length, (row) => (Number.isNaN(times[row]) ? -1 : (places.get(days[row]) ?? -1))),
    ofClosing: closingDays && single(values.length, (closing) => places.get(closingDays[closing]) ?? -1),
  }
}

function namedValues(source: Source, by: string, sorted: Sorted): Named {
  const { field, step } = parseGrouping(by)
  const column = columnOf(source, field)
  const isNumber = column.type === 'number' || column.type === 'decimal'
  const timeStep = column.type === 'time' && TIME_STEPS.find((one) => one === (step ?? 'day'))
  if (timeStep) return byTime(source, field, numbersOf(source, field, column), timeStep, sorted)
  if (step && !(isNumber && step === 'bands'))
    throw new PipbookError(
      'invalid-input',
      `"${field}" cannot be grouped by ${step}. Numbers can be grouped by bands, and times by ${TIME_STEPS.join(', ')}.`,
    )
  if (isNumber) return byNumber(field, numbersOf(source, field, column), sorted.trades, step === 'bands')
  return 'ofKind' in column ? byKind(source, field, column) : byGroups(source, field)
}

export function axisOf(source: Source, by: string, sorted: Sorted): Axis {
  const { values, ofTrade, ofClosing } = namedValues(source, by, sorted)
  const owners = source.columns.closings.trade
  const empty: AxisValue = {
    name: null,
    conditions: [{ field: parseGrouping(by).field, op: 'isEmpty', value: true }],
  }
  return {
    values: [...values, empty],
    ofTrade,
    ofClosing: ofClosing ?? ((closing) => ofTrade(owners[closing] ?? 0)),
  }
}
