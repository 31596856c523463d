// A pass over typed arrays takes a tenth of the time of one over as many objects, so many trades are held as
// columns, and a set of them as row numbers. Each long loop is a function by itself: V8 compiles a loop while it
// first runs, and throws that away on meeting code after it that has never run.

/** Row numbers, in rising order. */
export type Rows = Int32Array

export function allRows(count: number): Rows {
  const rows = new Int32Array(count)
  for (let row = 0; row < count; row++) rows[row] = row
  return rows
}

export function keep(rows: Rows, test: (row: number) => boolean): Rows {
  const kept = new Int32Array(rows.length)
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    if (test(row)) kept[count++] = row
  }
  return kept.subarray(0, count)
}

/** As `keep` would, for the commonest test, without a call for each row. */
export function only(rows: Rows, column: Int32Array, value: number, isWanted = true): Rows {
  const kept = new Int32Array(rows.length)
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = (kept[count] = rows[index] ?? 0)
    count += Number((column[row] === value) === isWanted)
  }
  return kept.subarray(0, count)
}

export function except(rows: Rows, column: Int32Array, value: number): Rows {
  return only(rows, column, value, false)
}

/** Sorted rows, without repeats and without -1. */
export function distinct(sorted: Int32Array): Rows {
  const kept = new Int32Array(sorted.length)
  let count = 0
  for (let index = 0, last = -1; index < sorted.length; index++) {
    const row = (kept[count] = sorted[index] ?? 0)
    count += Number(row !== last)
    last = row
  }
  return kept.subarray(0, count)
}

/** Those that have a value in the column. */
export const known = (column: Float64Array, rows: Rows) => keep(rows, (row) => !Number.isNaN(column[row]))

/** In floating point, so not for a net or a balance. */
export function sumAt(column: Float64Array, rows: ArrayLike<number>): number {
  let sum = 0
  for (let index = 0; index < rows.length; index++) sum += column[rows[index] ?? 0] ?? 0
  return sum
}

export function countOf(rows: Rows, column: Int32Array, value: number): number {
  let count = 0
  for (let index = 0; index < rows.length; index++) count += Number(column[rows[index] ?? 0] === value)
  return count
}

/** One for each of `rows`, and zero for the others of `count`. */
export function maskOf(rows: ArrayLike<number>, count: number): Uint8Array {
  const mask = new Uint8Array(count)
  for (let index = 0; index < rows.length; index++) mask[rows[index] ?? 0] = 1
  return mask
}

/** The rows in the mask. Pass a buffer to reuse as `kept`: allocating one costs more than filling it. */
export function among(rows: Rows, mask: Uint8Array, kept = new Int32Array(rows.length)): Rows {
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = (kept[count] = rows[index] ?? 0)
    count += mask[row] ?? 0
  }
  return kept.subarray(0, count)
}

/** The rows whose `owner` is in the mask, such as the closings of some trades. */
export function ownedBy(rows: Rows, owner: Int32Array, mask: Uint8Array): Rows {
  const kept = new Int32Array(rows.length)
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = (kept[count] = rows[index] ?? 0)
    count += mask[owner[row] ?? 0] ?? 0
  }
  return kept.subarray(0, count)
}

export function gather(
  column: Float64Array,
  rows: Int32Array,
  values = new Float64Array(rows.length),
): Float64Array {
  for (let index = 0; index < rows.length; index++) values[index] = column[rows[index] ?? 0] ?? 0
  return values
}

/** Only to be read: where the rows are all of the column's, it is the column itself. */
export function gatherToRead(column: Float64Array, rows: Rows): Float64Array {
  return rows.length === column.length ? column : gather(column, rows)
}

export function gatherWhole(column: Int32Array, rows: Int32Array): Int32Array {
  const values = new Int32Array(rows.length)
  for (let index = 0; index < rows.length; index++) values[index] = column[rows[index] ?? 0] ?? 0
  return values
}

function countPlaces(rows: Rows, places: Int32Array, counts: Int32Array): void {
  for (let index = 0; index < rows.length; index++) {
    const place = (places[rows[index] ?? 0] ?? 0) + 1
    counts[place] = (counts[place] ?? 0) + 1
  }
}

function deal(rows: Rows, places: Int32Array, ends: Int32Array, into: Int32Array): void {
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const place = (places[row] ?? 0) + 1
    const end = ends[place] ?? 0
    into[end] = row
    ends[place] = end + 1
  }
}

/** Splits rows by a column of places in `names`. A row whose place is -1 goes nowhere. */
export function split<Name>(rows: Rows, places: Int32Array, names: readonly Name[]): Map<Name, Rows> {
  const [counts, sorted] = [new Int32Array(names.length + 1), new Int32Array(rows.length)]
  countPlaces(rows, places, counts)
  let total = 0
  const ends = counts.map((count) => (total += count) - count)
  deal(rows, places, ends, sorted)
  const lists = names.map((name, place) => [name, sorted.subarray(ends[place], ends[place + 1])] as const)
  return new Map(lists.filter(([, list]) => list.length > 0))
}

/** The rows in the order of `values`, and of `tie` where those are equal. */
export function sortedRows(values: Float64Array, tie: (a: number, b: number) => number): Int32Array {
  const rows = allRows(values.length)
  // Trades are stored nearly in time order, where moving each back to its place is several times quicker.
  let moves = 20 * rows.length
  for (let row = 1; row < rows.length && moves > 0; row++) {
    const value = values[row] ?? 0
    let place = row
    for (; place > 0; place--) {
      const before = rows[place - 1] ?? 0
      if (((values[before] ?? 0) - value || tie(before, row)) <= 0) break
      rows[place] = before
    }
    rows[place] = row
    moves -= row - place
  }
  if (moves > 0) return rows
  return new Int32Array([...rows].sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0) || tie(a, b)))
}

/** How many of some rising values are below `limit`. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  let low = 0
  let high = values.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((values[middle] ?? 0) < limit) low = middle + 1
    else high = middle
  }
  return low
}
