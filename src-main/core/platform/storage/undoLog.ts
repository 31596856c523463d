import { randomUUID } from 'node:crypto'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { isErased, revert } from '#shared/platform/records/write.ts'
import type { Journal } from './journal.ts'
import type { Writer, Change } from './writer.ts'

type Work = (writer: Writer) => void

interface Kept {
  journal: Journal
  isLong: boolean
  /** Gives the number of records that were left as they are, because they have changed since. */
  takeBack(): number | Promise<number>
}

const MOST_CHANGES = 100
/** Each may hold the earlier values of every trade. */
const MOST_LONG_CHANGES = 3

function revertAll(journal: Journal, changes: Change[], finish?: Work): number {
  journal.write((writer) => {
    for (const { record, before = { ...record, fields: {} } } of changes) {
      const current = journal.records.get(record.kind, record.id)
      const reverted = revert(current, before, record, writer.stamp)
      if (!reverted || isErased(current)) {
        throw new PipbookError('changed-meanwhile', 'It has changed since, so this was not undone.')
      }
      writer.put(current, reverted)
    }
    finish?.(writer)
  })
  return 0
}

/** The latest changes to trades, kept in memory so that each can be taken back. */
export class UndoLog {
  #changes = new Map<string, Kept>()

  /** As `Journal.write`. An account that `work` makes is left to `finishUndo`, since trades may come to it meanwhile. */
  write(journal: Journal, work: Work, finishUndo?: Work): { change: string } {
    const changes = journal.write((writer) => {
      work(writer)
      return [...writer.changes.values()].filter(({ record, before }) => before || record.kind !== 'account')
    })
    return this.#keep({ journal, isLong: false, takeBack: () => revertAll(journal, changes, finishUndo) })
  }

  /** For a change that took several transactions. */
  keepLong(journal: Journal, takeBack: Kept['takeBack']): { change: string } {
    return this.#keep({ journal, isLong: true, takeBack })
  }

  async undo(change: string): Promise<number> {
    const kept = this.#changes.get(change)
    if (!kept?.journal.db.sqlite.open)
      throw new PipbookError('not-found', 'That change can no longer be undone.')
    const changedSince = await kept.takeBack()
    this.#changes.delete(change)
    return changedSince
  }

  #keep(kept: Kept): { change: string } {
    const change = randomUUID()
    const all = [...this.#changes.set(change, kept)]
    const long = all.filter(([, { isLong }]) => isLong)
    for (const [oldest] of [...all.slice(0, -MOST_CHANGES), ...long.slice(0, -MOST_LONG_CHANGES)])
      this.#changes.delete(oldest)
    return { change }
  }
}
