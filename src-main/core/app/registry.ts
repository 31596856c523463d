// What features do when something happens in a journal. Their calls are listed in handlers.ts.
import { cashProjection } from '../journal/accounts/cashProjection.ts'
import { erasedAmountProjections } from '../discipline/limits/erasedAmounts.ts'
import { noteProjections } from '../journal/notes/projections.ts'
import { awardProjection } from '../discipline/rewards/projection.ts'
import { screenshotProjections } from '../journal/screenshots/projection.ts'
import { countedTradeProjection } from '../journal/twins/projection.ts'
import { ideaProjection } from '../journal/trades/currentIdeas.ts'
import { RESTORING } from '../journal/backups/restore.ts'
import { IMPORTING } from '../sources/importing/finishImport.ts'
import { UNDOING } from '../sources/importing/undoImport.ts'
import { RENAMING } from '../journal/playbook/relabel.ts'
import { renameInViews, renameSetupInViews } from '../journal/views/renaming.ts'
import { RENAMING_CHOICE } from '../journal/choices/renameChoice.ts'
import { renameEmotionInRules } from '../analysis/analytics/commitments.ts'
import { STRAY_ANSWERS } from '../journal/playbook/strayAnswers.ts'
import type { LongWork } from '../platform/storage/unfinishedWork.ts'
import { ERASING } from './purge.ts'
import type { Ports } from '../platform/ports/ports.ts'
import type { Hooks } from '../platform/storage/journal.ts'
import { Earnings } from '../discipline/rewards/earnings.ts'
import { addExitRow } from '../analysis/exits/exitRows.ts'
import { eraseLookups } from '../coaching/aiMentor/erasing.ts'
import { forgetErasedComments } from '../coaching/humanMentors/copy.ts'
import { relabelPlans, renameEmotionInPlans } from '../discipline/sizing/waitingPlans.ts'
import { BARS_WANTED, measureBacklog, measureStretch } from '../analysis/exits/measureTrades.ts'
import { ensureSampleBars } from './sample/sampleBars.ts'
import { moodsOf } from '../discipline/reflections/runs.ts'
import { analyticsFields, analyticsFieldsOfIdeas } from '../analysis/analytics/queryFields.ts'
import { exitColumns } from '../analysis/exits/exitColumns.ts'
import { accountLookup } from '../journal/accounts/accounts.ts'
import { accountFields } from '#shared/journal/query/accountFields.ts'
import { exitFields } from '#shared/analysis/exits/groups.ts'
import { newsField, newsFieldOfIdeas } from '../sources/news/newsField.ts'
import { eraseMissed, relabelMissed } from '../discipline/missed/stored.ts'

/** Every kind of work that is finished or taken back when a journal opens. */
export const LONG_WORK: LongWork<unknown, { ports: Ports }>[] = [
  RESTORING,
  ERASING,
  STRAY_ANSWERS,
  IMPORTING,
  UNDOING,
  RENAMING,
  RENAMING_CHOICE,
]

/** Notes come after trades, whose links they follow. */
export const PROJECTIONS = [
  countedTradeProjection,
  cashProjection,
  ...erasedAmountProjections,
  ...noteProjections,
  ...screenshotProjections,
  awardProjection,
  ideaProjection,
]

export const HOOKS: Hooks = {
  watchHandEdits: (context) => new Earnings(context),
  projectPosition: [addExitRow],
  afterErase: [eraseMissed, eraseLookups, forgetErasedComments],
  afterPulledErase: [forgetErasedComments],
  afterRenaming: [relabelPlans, relabelMissed, renameSetupInViews],
  afterRenamingChoices: [renameEmotionInPlans, renameEmotionInRules, renameInViews],
  measureWithBars: measureStretch,
  barsWanted: BARS_WANTED,
  afterKeepingBars: [measureBacklog],
  beforeReadingBars: [ensureSampleBars],
  moodsOf,
  ideaFields: [analyticsFieldsOfIdeas, newsFieldOfIdeas],
  queryFields: [
    ({ journal }, columns) => accountFields(columns, accountLookup(journal)),
    analyticsFields,
    newsField,
    ({ journal }, columns) => exitFields(columns, () => exitColumns(journal.db, columns)),
  ],
}
