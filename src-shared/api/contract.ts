import type { z } from 'zod'
import { accountCalls } from './accounts.ts'
import { analyticsCalls } from './analytics.ts'
import { backupCalls, recoveryCalls } from './backups.ts'
import { billingCalls } from './billing.ts'
import { brokerCalls } from './brokers.ts'
import { calendarCalls } from './calendar.ts'
import type { Call } from './call.ts'
import { challengeCalls } from './challenge.ts'
import { exitCalls } from './exits.ts'
import { exportCalls } from './exports.ts'
import { importCalls } from './imports.ts'
import { lookalikeCalls } from './lookalikes.ts'
import { noteCalls } from './notes.ts'
import { playbookCalls } from './playbook.ts'
import { profileCalls } from './profile.ts'
import { reviewCalls } from './review.ts'
import { rewardCalls } from './rewards.ts'
import { screenshotCalls } from './screenshots.ts'
import { sessionCalls } from './session.ts'
import { settingsCalls } from './settings.ts'
import { statisticsCalls } from './statistics.ts'
import { communityCalls, syncCalls } from './sync.ts'
import { tradeCalls } from './trades.ts'

export const contract = {
  ...accountCalls,
  ...analyticsCalls,
  ...backupCalls,
  ...billingCalls,
  ...brokerCalls,
  ...calendarCalls,
  ...challengeCalls,
  ...communityCalls,
  ...exitCalls,
  ...exportCalls,
  ...importCalls,
  ...lookalikeCalls,
  ...noteCalls,
  ...playbookCalls,
  ...profileCalls,
  ...recoveryCalls,
  ...reviewCalls,
  ...rewardCalls,
  ...screenshotCalls,
  ...sessionCalls,
  ...settingsCalls,
  ...statisticsCalls,
  ...syncCalls,
  ...tradeCalls,
}

type Contract = typeof contract
export type CallName = keyof Contract
/** What a caller passes, and what the handler gets once it is checked and its defaults are filled in. */
export type Input<Name extends CallName> = z.input<Contract[Name]['input']>
export type CheckedInput<Name extends CallName> = z.output<Contract[Name]['input']>
export type Output<Name extends CallName> =
  Contract[Name] extends Call<z.ZodType, infer Answer> ? Answer : never
