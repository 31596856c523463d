import type { JournalRecord } from '../../../src-shared/records/record.ts'
import { readTrade, type Trade } from '../../../src-shared/trades/trade.ts'
import { batchesOf } from '../storage/batches.ts'
import type { Journal } from '../storage/journal.ts'
import type { Writer } from '../storage/writer.ts'
import { partsAt } from '../trades/parts.ts'

type Values = Record<string, unknown>

/** Writes on a position's first part. The same note may have been on display from a later one, and goes there. */
export function writeNotes(
  writer: Writer,
  [first, ...later]: [{ record: JournalRecord }, ...{ record: JournalRecord }[]],
  values: Values,
  seen?: ReadonlySet<string>,
): void {
  writer.set(first.record, values, seen)
  const written = Object.keys(values).filter(
    (name) => values[name] !== undefined && !name.startsWith('facts.'),
  )
  const cleared = Object.fromEntries(written.map((name) => [name, null]))
  for (const { record } of later) writer.set(record, cleared, seen)
}

/** Changes the notes of many trades, in batches. One in Trash is left alone: a new note would bring it out. */
export function rewriteNotes(
  journal: Journal,
  keys: readonly number[],
  valuesFor: (trade: Trade) => Values,
): Promise<void> {
  return journal.writeBatches(batchesOf(keys), (batch, writer) => {
    for (const key of batch) {
      const parts = partsAt(journal, key)
      const trade = parts && readTrade(parts[0], parts.slice(1))
      if (parts && trade && !trade.trashed) writeNotes(writer, parts, valuesFor(trade))
    }
  })
}
