import { z } from 'zod'
import { zoneSchema } from '../../platform/records/values.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { bandSchema } from '../trades/assumed.ts'
import { sessionHoursSchema, type SessionHours } from './sessionHours.ts'

export interface Settings {
  /** The zone that times and days are shown in. */
  zone: string
  /** Null while the zone follows this computer's. */
  chosenZone: string | null
  systemZone: string
  sessionHours: SessionHours
  /** In R. Null while it is off. */
  breakEvenBand: number | null
}

export const settingsCalls = {
  'settings.get': reads(['settings']).gives<Settings>(),
  /** What is left out stays as it is, and null puts back the default. */
  'settings.update': writes(
    ['settings'],
    z.object({
      chosenZone: zoneSchema.nullish(),
      sessionHours: sessionHoursSchema.nullish(),
      breakEvenBand: bandSchema.nullish(),
    }),
  ).gives<Settings>(),
}
