import type { Profile } from '#shared/journal/settings/profileCalls.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { textSchema } from '#shared/platform/records/values.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

function readProfile({ records }: Journal): Profile {
  return { displayName: readValue(records.get('settings', 'profile'), 'displayName', textSchema) ?? null }
}

export const profileHandlers: Handlers<'profile'> = {
  'profile.get': (_, { journal }) => readProfile(journal),

  'profile.update'({ displayName }, { journal }) {
    journal.update('settings', 'profile', { displayName: displayName || null })
    return readProfile(journal)
  },
}
