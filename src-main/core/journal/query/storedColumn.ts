// A field that has no typed column is read from `trade_values`, when a query first names it.
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { isNumeric, type Description, type FieldValue } from '#shared/journal/fields/field.ts'
import { asText } from '#shared/journal/fields/ownIds.ts'
import type { Column, Groups } from '#shared/journal/query/source.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { storedValues, type StoredValues } from '../columns/valueCache.ts'

const NO_ROWS = new Int32Array()

function byRow({ trades: { key } }: TradeColumns, { byKey }: StoredValues): Float64Array {
  const numbers = new Float64Array(key.length)
  for (let row = 0; row < key.length; row++) numbers[row] = byKey[key[row] ?? 0] ?? Number.NaN
  return numbers
}

/** Labels that differ only in case are one, under the spelling of the oldest trade. */
function groupsOf(columns: TradeColumns, stored: StoredValues, { type }: Description): Groups {
  const places = byRow(columns, stored)
  const labels = new Map<string, { name: string; count: number; rows: Int32Array }>()
  function labelsIn(held: FieldValue | undefined) {
    const names = [held ?? []]
      .flat()
      .map((value) => (type === 'yesNo' ? String(value) : asText(value)).trim())
    const own = names.filter(Boolean).map((name) => {
      const label = labels.get(name.toLowerCase()) ?? { name, count: 0, rows: NO_ROWS }
      labels.set(name.toLowerCase(), label)
      return label
    })
    return [...new Set(own)]
  }
  const known = Array.from<ReturnType<typeof labelsIn> | undefined>({ length: stored.values.length })
  function eachLabel(work: (label: { count: number; rows: Int32Array }, row: number) => void): void {
    for (let row = 0; row < places.length; row++) {
      const place = places[row] ?? Number.NaN
      if (place >= 0) for (const label of (known[place] ??= labelsIn(stored.values[place]))) work(label, row)
    }
  }
  // Counted first, so that all the lists can share one buffer.
  eachLabel((label) => label.count++)
  const buffer = new Int32Array([...labels.values()].reduce((total, { count }) => total + count, 0))
  let end = 0
  for (const label of labels.values())
    [label.rows, label.count] = [buffer.subarray(end, (end += label.count)), 0]
  eachLabel((label, row) => (label.rows[label.count++] = row))
  return new Map(Array.from(labels.values(), ({ name, rows }) => [name, rows]))
}

/** Cached until any trade changes. */
const numberCache = new WeakMap<TradeColumns, Map<string, Float64Array>>()
const groupCache = new WeakMap<TradeColumns, Map<string, Groups>>()

export function storedColumn(
  journal: Journal,
  columns: TradeColumns,
  field: Description & { id: string },
): Column {
  const isNumber = isNumeric(field.type) || field.type === 'time'
  function cached<Made>(
    cache: WeakMap<TradeColumns, Map<string, Made>>,
    make: (columns: TradeColumns, stored: StoredValues, field: Description) => Made,
  ): Made {
    const held = cache.get(columns) ?? new Map<string, Made>()
    // An own field's type widens when another computer's definition of it arrives.
    const name = `${field.type} ${field.id}`
    const made = held.get(name) ?? make(columns, storedValues(journal, field.id, isNumber), field)
    cache.set(columns, held.set(name, made))
    return made
  }
  return isNumber
    ? { ...field, numbers: () => cached(numberCache, byRow) }
    : { ...field, groups: () => cached(groupCache, groupsOf) }
}
