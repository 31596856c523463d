import { setImmediate } from 'node:timers/promises'
import {
  FILE_NOTE,
  headIds,
  isFromFile,
  valuesOf,
  type Fields,
  type Head,
  type JournalRecord,
} from '#shared/platform/records/record.ts'
import { mergeRecords } from '#shared/platform/records/merge.ts'
import { isErased } from '#shared/platform/records/write.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { partsAt } from './parts.ts'
import { keepingInTrash } from './writeNotes.ts'

/** A record's key, and for each field that changed: its name, its heads before, and its values after. */
type Step = [key: number, fields: [name: string, before: Head[], after: string][]]

const shownIn = ({ fields }: JournalRecord, name: string) =>
  valuesOf(fields[name]?.heads)
    .map((value) => JSON.stringify(value))
    .sort()
    .join()

/** A new head in the place of `head`. It keeps its time, and whether it came from a file. */
export function successorOf(writer: Writer, head: Head, value = head.value): Head {
  return { id: (isFromFile(head) ? FILE_NOTE : '') + writer.stamp(value).id, value, at: head.at }
}

/** Gives a record's fields these heads in place of all that they have. */
export function putHeads(writer: Writer, record: JournalRecord, heads: Record<string, Head[]>): void {
  const fields: Fields = {}
  for (const name of Object.keys(heads).sort())
    fields[name] = { heads: heads[name] ?? [], replaced: headIds(record.fields[name]) }
  writer.put(record, mergeRecords(record, { kind: record.kind, id: record.id, fields }))
}

/** A change of many records, made in several transactions, that can be taken back. */
export class LongChange {
  #journal: Journal
  /** As JSON, which for 100,000 trades is a tenth of the memory. */
  #batches: string[] = []

  constructor(journal: Journal) {
    this.#journal = journal
  }

  /** Call it last in each transaction. */
  note(writer: Writer): void {
    const steps = [...writer.changes.values()].map(({ record, before }): Step => {
      const changed = Object.keys(record.fields).filter(
        (name) =>
          name !== 'trashed' && `${headIds(record.fields[name])}` !== `${headIds(before?.fields[name])}`,
      )
      return [
        record.key,
        changed.map((name) => [name, before?.fields[name]?.heads ?? [], shownIn(record, name)]),
      ]
    })
    this.#batches.push(JSON.stringify(steps))
  }

  /** A record that has been given another value since keeps it. Gives the number of those. */
  async takeBack(): Promise<number> {
    let changedSince = 0
    await this.#journal.writeOverTime(async (write) => {
      for (let batch = this.#batches.at(-1); batch; batch = this.#batches.at(-1)) {
        const steps: Step[] = JSON.parse(batch)
        changedSince += write((writer) => steps.filter((step) => !this.#revert(writer, step)).length)
        this.#batches.pop()
        await setImmediate()
      }
    })
    return changedSince
  }

  #revert(writer: Writer, [key, fields]: Step): boolean {
    const record = this.#journal.records.byKey(key)
    if (!record || isErased(record) || fields.some(([name, , after]) => shownIn(record, name) !== after))
      return false
    const heads = fields.map(([name, before]) => [name, before.map((head) => successorOf(writer, head))])
    const revert = () => putHeads(writer, record, Object.fromEntries(heads))
    const parts = record.kind === 'trade' && partsAt(this.#journal, key)
    if (parts) keepingInTrash(this.#journal, writer, parts, revert)
    else revert()
    return true
  }
}
