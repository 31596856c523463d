import { contract } from '#shared/app/contract.ts'
import { accountHandlers } from '../journal/accountCalls/handlers.ts'
import { analyticsHandlers } from '../analysis/analytics/handlers.ts'
import { backupHandlers } from '../journal/backups/handlers.ts'
import { billingHandlers } from '../online/billing/handlers.ts'
import { brokerHandlers } from '../sources/brokers/handlers.ts'
import { bulkEditHandlers } from '../journal/bulkEdit/handlers.ts'
import { calendarHandlers } from '../analysis/calendar/handlers.ts'
import { challengeHandlers } from '../discipline/challenge/handlers.ts'
import { priceHandlers } from '../sources/prices/handlers.ts'
import { chartHandlers } from '../sources/chart/handlers.ts'
import { choiceHandlers } from '../journal/choices/handlers.ts'
import { communityHandlers } from '../coaching/community/handlers.ts'
import { companionHandlers } from '../discipline/sizing/handlers.ts'
import { candleHandlers } from '../sources/brokers/fetchCandles.ts'
import { exitRuleHandlers } from '../analysis/exitRules/handlers.ts'
import { exitHandlers } from '../analysis/exits/handlers.ts'
import { exploreHandlers } from '../analysis/explore/handlers.ts'
import { exportHandlers } from '../sources/exporting/handlers.ts'
import { importHandlers } from '../sources/importing/handlers.ts'
import { ledgerHandlers } from '../discipline/programmes/ledgerHandlers.ts'
import { presetHandlers } from '../discipline/limits/presetHandlers.ts'
import { programmeHandlers } from '../discipline/programmes/handlers.ts'
import { limitHandlers } from '../discipline/limits/handlers.ts'
import { ideaHandlers } from '../journal/ideas/handlers.ts'
import { twinHandlers } from '../journal/twins/handlers.ts'
import { mentorHandlers } from '../coaching/aiMentor/handlers.ts'
import { mentoringHandlers } from '../coaching/humanMentors/handlers.ts'
import { notebookHandlers } from '../journal/notebook/handlers.ts'
import { noteHandlers } from '../journal/notes/handlers.ts'
import { ownFieldHandlers } from '../journal/ownFields/handlers.ts'
import { playbookHandlers } from '../journal/playbook/handlers.ts'
import { reviewHandlers } from '../discipline/review/handlers.ts'
import { rewardHandlers } from '../discipline/rewards/handlers.ts'
import { galleryHandlers } from '../journal/gallery/handlers.ts'
import { screenshotHandlers } from '../journal/screenshots/handlers.ts'
import { sessionHandlers } from '../online/session/handlers.ts'
import { settingsHandlers } from '../journal/settings/handlers.ts'
import { profileHandlers } from '../journal/settings/profile.ts'
import { statisticsHandlers } from '../analysis/statistics/handlers.ts'
import { syncHandlers } from '../online/sync/handlers.ts'
import { terminalHandlers } from '../sources/terminals/handlers.ts'
import { todayHandlers } from '../analysis/today/handlers.ts'
import { tradeHandlers } from '../journal/trades/handlers.ts'
import { viewHandlers } from '../journal/views/handlers.ts'
import { withoutDesktop } from './withoutDesktop.ts'
import { deleteAccountHandlers } from './deleteAccount.ts'
import { purgeHandlers } from './purge.ts'
import { reconciliationHandlers } from '../sources/importing/latestReconciliation.ts'
import { searchHandlers } from './search.ts'
import { queryHandlers } from '../journal/query/handlers.ts'
import { newsHandlers } from '../sources/news/handlers.ts'
import { missedHandlers } from '../discipline/missed/handlers.ts'
import { replayHandlers } from '../analysis/replay/handlers.ts'

/** These need no open journal. */
export const deviceHandlers = {
  'calls.reads': () => Object.fromEntries(Object.entries(contract).map(([name, { reads }]) => [name, reads])),
  ...billingHandlers,
  ...brokerHandlers,
  ...candleHandlers,
  ...communityHandlers,
  ...sessionHandlers,
  ...syncHandlers,
  ...withoutDesktop,
  ...terminalHandlers,
}

export const journalHandlers = {
  ...accountHandlers,
  ...analyticsHandlers,
  ...backupHandlers,
  ...bulkEditHandlers,
  ...calendarHandlers,
  ...challengeHandlers,
  ...chartHandlers,
  ...choiceHandlers,
  ...companionHandlers,
  ...exitHandlers,
  ...exitRuleHandlers,
  ...exploreHandlers,
  ...exportHandlers,
  ...ledgerHandlers,
  ...limitHandlers,
  ...twinHandlers,
  ...ideaHandlers,
  ...importHandlers,
  ...mentorHandlers,
  ...mentoringHandlers,
  ...missedHandlers,
  ...newsHandlers,
  ...notebookHandlers,
  ...noteHandlers,
  ...ownFieldHandlers,
  ...playbookHandlers,
  ...presetHandlers,
  ...priceHandlers,
  ...profileHandlers,
  ...programmeHandlers,
  ...queryHandlers,
  ...replayHandlers,
  ...reviewHandlers,
  ...rewardHandlers,
  ...screenshotHandlers,
  ...galleryHandlers,
  ...settingsHandlers,
  ...statisticsHandlers,
  ...todayHandlers,
  ...tradeHandlers,
  ...viewHandlers,
  ...purgeHandlers,
  ...deleteAccountHandlers,
  ...reconciliationHandlers,
  ...searchHandlers,
}
