import { z } from 'zod'
import { readFilter } from '#shared/journal/query/address.ts'
import type { View } from '#shared/journal/views/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readValue, readValues } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

function readView(record: JournalRecord): View {
  // A filter that this version cannot read stays unreadable. Dropping a condition would widen it unseen.
  const [newest, ...others] = readValues([record], 'filter', z.unknown())
  return {
    id: record.id,
    name: readValue(record, 'name', z.string()) ?? 'Unnamed view',
    filter: readFilter(newest),
    otherFilters: others.map(readFilter),
  }
}

function allViews({ records }: Journal): View[] {
  return records
    .all('view')
    .filter((record) => !readValue(record, 'deleted', z.boolean()))
    .map(readView)
    .sort((a, b) => a.name.localeCompare(b.name))
}

function requireFreeName(journal: Journal, name: string, id?: string): void {
  if (allViews(journal).some((view) => view.id !== id && sameLabel(view.name, name)))
    throw new PipbookError('invalid-input', `There is already a view named "${name}".`)
}

export const viewHandlers: Handlers<'views'> = {
  'views.list': (_, { journal }) => allViews(journal),

  'views.create': ({ name, filter }, { journal, ports }) =>
    journal.write((writer) => {
      requireFreeName(journal, name)
      const id = ports.randomId()
      writer.update('view', id, { name, filter })
      return { id, name, filter, otherFilters: [] }
    }),

  'views.update': ({ id, name, filter, deleted }, { journal }) =>
    journal.write((writer) => {
      const record = journal.records.find('view', id)
      if (!record) throw new PipbookError('not-found', 'That view is not in this journal.')
      if (name !== undefined) requireFreeName(journal, name, id)
      writer.set(record, { name, filter, deleted })
    }),
}
