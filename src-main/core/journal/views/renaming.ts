import { filterSchema, type Condition } from '#shared/journal/query/filter.ts'
import { readValue } from '#shared/platform/records/read.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { follows, type Renaming } from '../playbook/relabel.ts'
import { shownHeads } from '../../platform/storage/shownHeads.ts'

/** Views follow a label's new name. Otherwise one that leaves the label out would stop doing so. */
export function renameInViews(
  journal: Journal,
  writer: Writer,
  field: string,
  newName: (label: string) => string,
): void {
  function renamed(one: Condition): Condition {
    if (one.field !== field || (one.op !== 'anyOf' && one.op !== 'noneOf')) return one
    const values = one.value.map((value) => (typeof value === 'string' ? newName(value) : value))
    return { ...one, value: [...new Set(values)] }
  }
  for (const record of journal.records.all('view')) {
    const before = readValue(record, 'filter', filterSchema)
    const filter = before?.map(renamed)
    if (JSON.stringify(filter) === JSON.stringify(before)) continue
    writer.set(record, { filter }, shownHeads([record], 'filter', filterSchema))
  }
}

export function renameSetupInViews(
  journal: Journal,
  writer: Writer,
  renaming: Renaming,
  setup: string,
): void {
  renameInViews(journal, writer, 'setup', (name) => (follows(renaming, name) ? setup : name))
  const wording = (rule: string) => renaming.reworded.find(({ from }) => from === rule)?.to ?? rule
  for (const field of ['keptRules', 'brokenRules']) renameInViews(journal, writer, field, wording)
}
