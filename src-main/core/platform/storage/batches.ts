/** Small enough that another call waits some tens of milliseconds at most. */
export const BATCH = 2000

export function* batchesOf<Item>(
  items: readonly Item[],
  signal?: AbortSignal,
  size = BATCH,
): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    signal?.throwIfAborted()
    yield items.slice(start, start + size)
  }
}

/** Smaller, since a changed note is also indexed for search. */
export const noteBatchesOf = <Item>(items: readonly Item[]) => batchesOf(items, undefined, 250)
