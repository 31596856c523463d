// secure_delete zeroes a deleted row, but not the stale copies that SQLite leaves in a page's free space when
// it moves rows between pages. Only VACUUM removes those, and it rewrites the whole file.
import type Sqlite from 'better-sqlite3'
import type { Query } from './database.ts'

/** Up to this size a rewrite takes a moment, and comes before the reply. */
const SMALL_FILE = 8 * 1024 * 1024
/** Purge All arrives as many pushes, which can share one rewrite. */
const SHORTEST_WAIT = 30_000
/** The wait after a rewrite, in multiples of the time that it took. */
const REST = 50

/** Takes erased values out of the file and its log. `user_version` is 1 while that is owed, so a crash forgets nothing. */
export function createScrubber(sqlite: Sqlite.Database, query: Query, logError: (error: unknown) => void) {
  const number = (pragma: string) => Number(sqlite.pragma(pragma, { simple: true }))
  let timer: NodeJS.Timeout | undefined
  let wait = SHORTEST_WAIT

  /** The erase has committed, so a failure here fails no request. The next erase or start tries again. */
  function ifOwed(work: () => void): Promise<void> {
    return query
      .connection()
      .execute(async () => {
        if (number('user_version') === 1) work()
      })
      .catch(logError)
  }

  function rewrite(): void {
    clearTimeout(timer)
    timer = undefined
    const began = performance.now()
    sqlite.exec('vacuum')
    sqlite.pragma('user_version = 0')
    sqlite.pragma('wal_checkpoint(truncate)')
    wait = Math.max(SHORTEST_WAIT, REST * (performance.now() - began))
  }

  return {
    /** In the transaction that erases. */
    owe(): void {
      sqlite.pragma('user_version = 1')
    },
    scrub: () =>
      ifOwed(() => {
        if (number('page_count') * number('page_size') <= SMALL_FILE) return rewrite()
        timer ??= setTimeout(() => ifOwed(rewrite), wait).unref()
        sqlite.pragma('wal_checkpoint(truncate)')
      }),
    finish: () => ifOwed(rewrite),
  }
}
