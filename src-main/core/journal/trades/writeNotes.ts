import type { JournalRecord } from '#shared/platform/records/record.ts'
import { picturesToName } from '#shared/journal/screenshots/citations.ts'
import { isTrashed, keptInTrash, noteHeads } from '#shared/journal/trades/trash.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'

type Values = Record<string, unknown>
type Parts = [{ record: JournalRecord }, ...{ record: JournalRecord }[]]

/** Writes on a position's first part. The same note may have been on display from a later one, and goes there. */
export function writeNotes(
  writer: Writer,
  [first, ...later]: Parts,
  values: Values,
  seen?: ReadonlySet<string>,
): void {
  writer.set(first.record, { ...values, ...picturesToName(first.record, Object.values(values)) }, seen)
  const written = Object.keys(values).filter(
    (name) => values[name] !== undefined && !name.startsWith('facts.'),
  )
  const cleared = Object.fromEntries(written.map((name) => [name, null]))
  for (const { record } of later) writer.set(record, cleared, seen)
}

/** For a change that the trader did not make on this trade, which must not bring it out of Trash. */
export function keepingInTrash(journal: Journal, writer: Writer, parts: Parts, write: () => void): void {
  const before = parts.map(({ record }) => record)
  write()
  if (!isTrashed(before)) return
  const held = new Set(noteHeads(before))
  for (const { id } of before) {
    const record = journal.records.get('trade', id)
    const written = noteHeads([record]).filter((head) => !held.has(head))
    if (written.length > 0) writer.set(record, { trashed: keptInTrash(written) }, new Set())
  }
}

export function writeNotesInPlace(journal: Journal, writer: Writer, parts: Parts, values: Values): void {
  keepingInTrash(journal, writer, parts, () => writeNotes(writer, parts, values))
}
