/** SQLite takes 32,766 parameters in a statement, so this leaves room for 16 a row. */
const ROWS = 2000

/** Splits a list into pieces that fit in one statement. An empty list has none. */
export function chunksOf<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS) }, (_, index) =>
    items.slice(index * ROWS, (index + 1) * ROWS),
  )
}
