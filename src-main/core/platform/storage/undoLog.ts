import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { isErased, revert } from '#shared/platform/records/write.ts'
import type { Journal } from './journal.ts'
import type { Writer } from './writer.ts'

interface Step {
  before: JournalRecord
  after: JournalRecord
}

interface Kept {
  journal: Journal
  isLong: boolean
  /** Gives the number of records that were left as they are, because they have changed since. */
  takeBack(): number | Promise<number>
}

const MOST_CHANGES = 100
/** Each may hold the earlier values of every trade. */
const MOST_LONG_CHANGES = 3

function revertAll(journal: Journal, steps: Step[]): number {
  journal.write((writer) => {
    for (const step of steps) {
      const current = journal.records.get(step.after.kind, step.after.id)
      const reverted = revert(current, step.before, step.after, writer.stamp)
      if (!reverted || isErased(current)) {
        throw new PipbookError('changed-meanwhile', 'It has changed since, so this was not undone.')
      }
      writer.put(current, reverted)
    }
  })
  return 0
}

/** The latest changes to trades, kept in memory so that each can be taken back. */
export class UndoLog {
  #changes = new Map<string, Kept>()

  /** `work` writes, and gives back the records as it found them. */
  write(journal: Journal, change: string, work: (writer: Writer) => JournalRecord[]): { change: string } {
    const steps = journal.write((writer) =>
      work(writer).map((before) => ({ before, after: journal.records.get(before.kind, before.id) })),
    )
    return this.#keep(change, { journal, isLong: false, takeBack: () => revertAll(journal, steps) })
  }

  /** For a change that took several transactions. */
  keepLong(journal: Journal, change: string, takeBack: Kept['takeBack']): { change: string } {
    return this.#keep(change, { journal, isLong: true, takeBack })
  }

  async undo(change: string): Promise<number> {
    const kept = this.#changes.get(change)
    if (!kept?.journal.db.sqlite.open)
      throw new PipbookError('not-found', 'That change can no longer be undone.')
    const changedSince = await kept.takeBack()
    this.#changes.delete(change)
    return changedSince
  }

  #keep(change: string, kept: Kept): { change: string } {
    const all = [...this.#changes.set(change, kept)]
    const long = all.filter(([, { isLong }]) => isLong)
    for (const [oldest] of [...all.slice(0, -MOST_CHANGES), ...long.slice(0, -MOST_LONG_CHANGES)])
      this.#changes.delete(oldest)
    return { change }
  }
}
