// A field that has no typed column is read from `trade_values`, when a query first names it.
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { isNumeric, type Description } from '#shared/journal/fields/field.ts'
import { asText } from '#shared/journal/fields/ownIds.ts'
import { PackedGroups } from '#shared/journal/query/packedGroups.ts'
import type { Column, Groups } from '#shared/journal/query/source.ts'
import { cached, once } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { storedValues, type StoredValues } from '../columns/valueCache.ts'

function byRow({ trades: { key } }: TradeColumns, { byKey }: StoredValues): Float64Array {
  const numbers = new Float64Array(key.length)
  for (let row = 0; row < key.length; row++) numbers[row] = byKey[key[row] ?? 0] ?? Number.NaN
  return numbers
}

/** Labels that differ only in case are one, under the spelling of the oldest trade. */
function groupsOf(columns: TradeColumns, stored: StoredValues, { type }: Description): Groups {
  const places = byRow(columns, stored)
  const names: string[] = []
  const byLowerCase = new Map<string, number>()
  // The labels of a value are `labels[from[place]]` up to `labels[until[place]]`: an object for each costs too much.
  const labels: number[] = []
  const [from, until] = [new Int32Array(stored.values.length).fill(-1), new Int32Array(stored.values.length)]
  function readLabels(place: number): void {
    from[place] = labels.length
    for (const value of [stored.values[place] ?? []].flat()) {
      const name = (type === 'yesNo' ? String(value) : asText(value)).trim()
      if (!name) continue
      const label = byLowerCase.get(name.toLowerCase()) ?? names.push(name) - 1
      byLowerCase.set(name.toLowerCase(), label)
      if (!labels.includes(label, from[place])) labels.push(label)
    }
    until[place] = labels.length
  }
  function eachLabel(work: (label: number, row: number) => void): void {
    for (let row = 0; row < places.length; row++) {
      const place = places[row] ?? Number.NaN
      if (Number.isNaN(place)) continue
      if (from[place] === -1) readLabels(place)
      for (let at = from[place] ?? 0; at < (until[place] ?? 0); at++) work(labels[at] ?? 0, row)
    }
  }
  // Counted first, so that all the lists can share one buffer.
  const counts: number[] = []
  eachLabel((label) => (counts[label] = (counts[label] ?? 0) + 1))
  let total = 0
  const starts = new Int32Array([0, ...counts]).map((count) => (total += count))
  const [rows, next] = [new Int32Array(total), starts.slice()]
  eachLabel((label, row) => {
    const at = next[label] ?? 0
    rows[at] = row
    next[label] = at + 1
  })
  return new PackedGroups(names, starts, rows)
}

/** Cached until any trade changes. */
const numberCache = once((_: TradeColumns) => new Map<string, Float64Array>())
const groupCache = once((_: TradeColumns) => new Map<string, Groups>())

export function storedColumn(
  journal: Journal,
  columns: TradeColumns,
  field: Description & { id: string },
): Column {
  const isNumber = isNumeric(field.type) || field.type === 'time'
  // An own field's type widens when another computer's definition of it arrives.
  const name = `${field.type} ${field.id}`
  const read = () => storedValues(journal, field.id, isNumber)
  return isNumber
    ? { ...field, numbers: () => cached(numberCache(columns), name, () => byRow(columns, read())) }
    : { ...field, groups: () => cached(groupCache(columns), name, () => groupsOf(columns, read(), field)) }
}
