import type { Settings } from '#shared/journal/settings/calls.ts'
import { sessionHoursSchema, USUAL_HOURS } from '#shared/journal/settings/sessionHours.ts'
import { readBand } from '#shared/journal/trades/assumed.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { zoneSchema } from '#shared/platform/records/values.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'

export function readSettings({ journal, ports }: Pick<Context, 'journal' | 'ports'>): Settings {
  const record = journal.records.get('settings', 'display')
  const chosenZone = readValue(record, 'zone', zoneSchema) ?? null
  const systemZone = ports.systemZone()
  return {
    zone: chosenZone ?? systemZone,
    chosenZone,
    systemZone,
    sessionHours: readValue(record, 'sessionHours', sessionHoursSchema) ?? USUAL_HOURS,
    breakEvenBand: readBand(record) ?? null,
  }
}

export const settingsHandlers: Handlers<'settings'> = {
  'settings.get': (_, context) => readSettings(context),

  'settings.update'({ chosenZone, ...others }, context) {
    const { journal } = context
    journal.update('settings', 'display', { zone: chosenZone, ...others })
    return readSettings(context)
  },
}
