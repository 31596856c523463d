import { titleOfPage } from '#shared/journal/notes/page.ts'
import { isTrashed, noteHeads } from '#shared/journal/trades/trash.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { eraseScreenshots } from '../screenshots/files.ts'

export const notebookHandlers: Handlers<'notebook'> = {
  'notebook.pages': (_, { journal }) =>
    journal.records
      .all('page')
      .flatMap((record) => {
        const { title, text } = record.fields
        const times = [title, text].flatMap((field) => field?.heads.map(({ at }) => at) ?? [])
        if (times.length === 0) return []
        const at = Math.max(...times)
        return [{ id: record.id, title: titleOfPage(record), at, deleted: isTrashed([record]) }]
      })
      .sort((a, b) => b.at - a.at),

  'notebook.delete': ({ id }, { journal }) =>
    journal.write((writer) => {
      const record = journal.records.get('page', id)
      writer.set(record, { trashed: noteHeads([record]) })
    }),

  'notebook.restore': ({ id }, { journal }) => journal.update('page', id, { trashed: null }),

  async 'notebook.erase'({ id }, { journal }) {
    journal.write((writer) => {
      const record = journal.records.get('page', id)
      if (!isTrashed([record]))
        throw new PipbookError('invalid-input', 'This page is back in the notebook, so it was not erased.')
      writer.erase(record)
    })
    journal.scrub()
    await eraseScreenshots(journal)
  },
}
