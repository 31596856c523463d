import { readDefinition } from '#shared/journal/ownFields/definition.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { checkNameIsFree, defineField } from './defineField.ts'
import { fieldDefinitions } from './journalFields.ts'

export const ownFieldHandlers: Handlers<'ownFields'> = {
  'ownFields.list': (_, { journal }) => fieldDefinitions(journal),

  'ownFields.create': (field, { journal }) => ({
    id: journal.write((writer) => defineField(journal, writer, field)),
  }),

  'ownFields.update': ({ id, name, sharing, retired }, { journal }) =>
    journal.write((writer) => {
      const record = journal.records.get('field', id)
      if (!readDefinition(record).own) throw new PipbookError('not-found', 'There is no such field.')
      if (name !== undefined) checkNameIsFree(journal, name, id)
      writer.set(record, { name, sharing, retired })
    }),
}
