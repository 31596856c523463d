import type { Profile } from '../../../src-shared/api/profile.ts'
import { readValue } from '../../../src-shared/records/read.ts'
import { textSchema } from '../../../src-shared/records/values.ts'
import type { Handlers } from '../handler.ts'
import type { Journal } from '../storage/journal.ts'

function readProfile({ records }: Journal): Profile {
  return { displayName: readValue(records.get('settings', 'profile'), 'displayName', textSchema) ?? null }
}

export const profileHandlers: Handlers<'profile'> = {
  'profile.get': (_, { journal }) => readProfile(journal),

  'profile.update'({ displayName }, { journal }) {
    journal.write((writer) =>
      writer.set(journal.records.get('settings', 'profile'), { displayName: displayName || null }),
    )
    return readProfile(journal)
  },
}
