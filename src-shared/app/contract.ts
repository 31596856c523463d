import { accountCalls } from '../journal/accounts/calls.ts'
import { analyticsCalls } from '../analysis/analytics/calls.ts'
import { backupCalls, recoveryCalls } from '../journal/backups/calls.ts'
import { billingCalls } from '../online/billing/calls.ts'
import { brokerCalls } from '../sources/brokers/calls.ts'
import { bulkEditCalls } from '../journal/bulkEdit/calls.ts'
import { calendarCalls } from '../analysis/calendar/calls.ts'
import { reads } from '../platform/api/call.ts'
import type { Kinds } from '../platform/records/kinds.ts'
import { challengeCalls } from '../discipline/challenge/calls.ts'
import { priceCalls } from '../sources/prices/calls.ts'
import { chartCalls } from '../sources/chart/calls.ts'
import { communityCalls } from '../coaching/community/calls.ts'
import { companionCalls } from '../discipline/sizing/calls.ts'
import { desktopCalls } from '../platform/desktop/calls.ts'
import { exitRuleCalls } from '../analysis/exitRules/calls.ts'
import { exitCalls } from '../analysis/exits/calls.ts'
import { exploreCalls } from '../analysis/explore/calls.ts'
import { exportCalls } from '../sources/exporting/calls.ts'
import { importCalls } from '../sources/importing/calls.ts'
import { limitCalls } from '../discipline/limits/calls.ts'
import { listCalls } from '../journal/query/calls.ts'
import { ideaCalls } from '../journal/ideas/calls.ts'
import { twinCalls } from '../journal/twins/calls.ts'
import { mentorCalls, type MentorProgress } from '../coaching/aiMentor/calls.ts'
import { mentoringCalls } from '../coaching/humanMentors/calls.ts'
import { notebookCalls } from '../journal/notebook/calls.ts'
import { noteCalls } from '../journal/notes/calls.ts'
import { ownFieldCalls } from '../journal/ownFields/calls.ts'
import { playbookCalls } from '../journal/playbook/calls.ts'
import { programmeCalls } from '../discipline/programmes/calls.ts'
import { profileCalls } from '../journal/settings/profileCalls.ts'
import { reconciliationCalls } from '../sources/reconciliation/calls.ts'
import { reviewCalls } from '../discipline/review/calls.ts'
import { rewardCalls } from '../discipline/rewards/calls.ts'
import { screenshotCalls } from '../journal/screenshots/calls.ts'
import { sessionCalls } from '../online/session/calls.ts'
import { settingsCalls } from '../journal/settings/calls.ts'
import { statisticsCalls } from '../analysis/statistics/calls.ts'
import { syncCalls, type SyncStatus } from '../online/sync/calls.ts'
import { terminalCalls } from '../sources/terminals/calls.ts'
import { todayCalls } from '../analysis/today/calls.ts'
import { tradeCalls } from '../journal/trades/calls.ts'
import { viewCalls } from '../journal/views/calls.ts'
import { newsCalls } from '../sources/news/calls.ts'
import { missedCalls } from '../discipline/missed/calls.ts'
import { replayCalls } from '../analysis/replay/calls.ts'

export const contract = {
  /** What each call reads, by its name. Screens ask for it, since importing it would load every schema. */
  'calls.reads': reads([]).gives<Record<string, Kinds>>(),
  ...accountCalls,
  ...analyticsCalls,
  ...backupCalls,
  ...billingCalls,
  ...brokerCalls,
  ...bulkEditCalls,
  ...calendarCalls,
  ...challengeCalls,
  ...chartCalls,
  ...priceCalls,
  ...communityCalls,
  ...companionCalls,
  ...desktopCalls,
  ...exitCalls,
  ...exitRuleCalls,
  ...exploreCalls,
  ...exportCalls,
  ...importCalls,
  ...limitCalls,
  ...listCalls,
  ...twinCalls,
  ...ideaCalls,
  ...mentorCalls,
  ...mentoringCalls,
  ...notebookCalls,
  ...missedCalls,
  ...newsCalls,
  ...noteCalls,
  ...ownFieldCalls,
  ...playbookCalls,
  ...profileCalls,
  ...programmeCalls,
  ...reconciliationCalls,
  ...recoveryCalls,
  ...replayCalls,
  ...reviewCalls,
  ...rewardCalls,
  ...screenshotCalls,
  ...sessionCalls,
  ...settingsCalls,
  ...statisticsCalls,
  ...syncCalls,
  ...terminalCalls,
  ...todayCalls,
  ...tradeCalls,
  ...viewCalls,
}

type Contract = typeof contract

declare module '../platform/api/call.ts' {
  interface Calls extends Contract {}
}

declare module '../platform/api/protocol.ts' {
  interface FeatureEvents {
    mentor: MentorProgress
    sync: { type: 'sync'; status: SyncStatus }
  }
}
