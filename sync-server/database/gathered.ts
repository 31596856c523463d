/** Of calls in one piece of work. */
const MOST = 100

interface Call<Item, Result> {
  item: Item
  resolve(result: Result | undefined): void
  reject(error: unknown): void
}

/**
 * Does the calls of one turn of the event loop as one piece of work, which gives a result for each item. An idle
 * server waits for nothing. A busy one has long turns, and so makes fewer trips to the database for each request.
 */
export function gathered<Item, Result>(
  work: (items: Item[]) => Promise<ReadonlyMap<Item, Result>>,
): (item: Item) => Promise<Result | undefined> {
  const waiting: Call<Item, Result>[] = []

  async function run(calls: Call<Item, Result>[]): Promise<void> {
    try {
      const results = await work(calls.map(({ item }) => item))
      for (const { item, resolve } of calls) resolve(results.get(item))
    } catch (error) {
      for (const { reject } of calls) reject(error)
    }
  }

  function flush(): void {
    while (waiting.length > 0) void run(waiting.splice(0, MOST))
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, resolve, reject }) === 1) setImmediate(flush)
    })
}
