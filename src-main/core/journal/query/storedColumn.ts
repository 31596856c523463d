// A field that has no typed column is read from `trade_values`, when a query first names it.
import { allRows, distinct, split } from '#shared/journal/columns/rows.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { isNumeric, type Description } from '#shared/journal/fields/field.ts'
import { asText } from '#shared/journal/fields/ownIds.ts'
import type { Column, Groups } from '#shared/journal/query/source.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { storedValues, type ValuesByKey } from '../columns/valueCache.ts'

function numbersOf({ trades: { key } }: TradeColumns, values: ValuesByKey): Float64Array {
  const numbers = new Float64Array(key.length)
  for (let row = 0; row < key.length; row++) numbers[row] = Number(values[key[row] ?? 0] ?? Number.NaN)
  return numbers
}

/** Labels that differ only in case are one, under the spelling of the oldest trade. */
function groupsOf({ trades: { key } }: TradeColumns, values: ValuesByKey, { type }: Description): Groups {
  const [names, places, placesByLowerCase] = [new Array<string>(), new Map(), new Map<string, number>()]
  function placeOf(value: unknown): number {
    const known: number | undefined = places.get(value)
    if (known !== undefined) return known
    const name = (type === 'yesNo' ? String(value) : asText(value)).trim()
    const place = name ? (placesByLowerCase.get(name.toLowerCase()) ?? names.push(name) - 1) : -1
    placesByLowerCase.set(name.toLowerCase(), place)
    places.set(value, place)
    return place
  }
  // One entry for each value of each trade.
  const [entryRows, entryPlaces] = [new Array<number>(), new Array<number>()]
  for (let row = 0; row < key.length; row++) {
    const held = values[key[row] ?? 0]
    if (held === undefined) continue
    for (const value of Array.isArray(held) ? held : [held]) {
      entryRows.push(row)
      entryPlaces.push(placeOf(value))
    }
  }
  const entries = split(allRows(entryRows.length), Int32Array.from(entryPlaces), names)
  const rowsOf = (own: Int32Array) => distinct(own.map((entry) => entryRows[entry] ?? 0))
  return new Map([...entries].map(([name, own]) => [name, rowsOf(own)]))
}

/** Cached until any trade changes. */
const numberCache = new WeakMap<TradeColumns, Map<string, Float64Array>>()
const groupCache = new WeakMap<TradeColumns, Map<string, Groups>>()

export function storedColumn(
  journal: Journal,
  columns: TradeColumns,
  field: Description & { id: string },
): Column {
  function cached<Made>(
    cache: WeakMap<TradeColumns, Map<string, Made>>,
    make: (columns: TradeColumns, values: ValuesByKey, field: Description) => Made,
  ): Made {
    const held = cache.get(columns) ?? new Map<string, Made>()
    // An own field's type widens when another computer's definition of it arrives.
    const name = `${field.type} ${field.id}`
    const made = held.get(name) ?? make(columns, storedValues(journal, field.id), field)
    cache.set(columns, held.set(name, made))
    return made
  }
  return isNumeric(field.type) || field.type === 'time'
    ? { ...field, numbers: () => cached(numberCache, numbersOf) }
    : { ...field, groups: () => cached(groupCache, groupsOf) }
}
