import type { z } from 'zod'
import { accountCalls } from './accounts.ts'
import { analyticsCalls } from './analytics.ts'
import { backupCalls, recoveryCalls } from './backups.ts'
import { billingCalls } from './billing.ts'
import { brokerCalls } from './brokers.ts'
import { calendarCalls } from './calendar.ts'
import type { Call } from './call.ts'
import { challengeCalls } from './challenge.ts'
import { companionCalls } from './companion.ts'
import { desktopCalls } from './desktop.ts'
import { exitCalls } from './exits.ts'
import { exportCalls } from './exports.ts'
import { importCalls } from './imports.ts'
import { limitCalls } from './limits.ts'
import { lookalikeCalls } from './lookalikes.ts'
import { mentorCalls } from './mentor.ts'
import { mentoringCalls } from './mentoring.ts'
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
import { terminalCalls } from './terminals.ts'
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
  ...companionCalls,
  ...desktopCalls,
  ...exitCalls,
  ...exportCalls,
  ...importCalls,
  ...limitCalls,
  ...lookalikeCalls,
  ...mentorCalls,
  ...mentoringCalls,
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
  ...terminalCalls,
  ...tradeCalls,
}

type Contract = typeof contract
export type CallName = keyof Contract
/** What a caller passes, and what the handler gets once it is checked and its defaults are filled in. */
export type Input<Name extends CallName> = z.input<Contract[Name]['input']>
export type CheckedInput<Name extends CallName> = z.output<Contract[Name]['input']>
export type Output<Name extends CallName> =
  Contract[Name] extends Call<z.ZodType, infer Answer> ? Answer : never
