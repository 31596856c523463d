import type { Settings } from '../../../src-shared/api/settings.ts'
import { readValue } from '../../../src-shared/records/read.ts'
import { zoneSchema } from '../../../src-shared/records/values.ts'
import type { Context, Handlers } from '../handler.ts'

export function readSettings({ journal, ports }: Pick<Context, 'journal' | 'ports'>): Settings {
  const chosenZone = readValue(journal.records.get('settings', 'display'), 'zone', zoneSchema) ?? null
  const systemZone = ports.systemZone()
  return { zone: chosenZone ?? systemZone, chosenZone, systemZone }
}

export const settingsHandlers: Handlers<'settings'> = {
  'settings.get': (_, context) => readSettings(context),

  'settings.update'({ chosenZone }, context) {
    const { journal } = context
    journal.write((writer) => writer.set(journal.records.get('settings', 'display'), { zone: chosenZone }))
    return readSettings(context)
  },
}
