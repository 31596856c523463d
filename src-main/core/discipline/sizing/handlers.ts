import { executionOf } from '#shared/discipline/sizing/execution.ts'
import { freeMarginOf } from '#shared/discipline/sizing/margin.ts'
import { notesFrom, PLAN_FIELD, planSchema } from '#shared/discipline/sizing/plan.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { stopMovesOf } from '#shared/journal/trades/stopMoves.ts'
import { noteFields } from '#shared/journal/fields/storedNotes.ts'
import { listAccounts, requireAccount } from '../../journal/accounts/accounts.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { sizingInputsOf, liveOf } from '../limits/statuses.ts'
import { rulesOf } from '../limits/storedRules.ts'
import { writeNotes } from '../../journal/trades/writeNotes.ts'
import { Earnings } from '../rewards/earnings.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { requireParts, viewTrade } from '../../journal/trades/view.ts'
import { checkCopies, chosenAccounts, lastTraded } from './copies.ts'
import { DECLINED_PREFIX, fillOf, PLAN_KIND, planOn, plansFor, waitingPlans } from './waitingPlans.ts'
import { withNews } from './withNews.ts'
import { wordFor } from './word.ts'
import { shownHeads } from '../../platform/storage/shownHeads.ts'
import { recordsIn } from '../../journal/trades/ideaNotes.ts'

function requirePlan({ records }: Journal, id: string) {
  const record = records.get(PLAN_KIND, id)
  const plan = readValue(record, PLAN_FIELD, planSchema)
  if (!plan) throw new PipbookError('not-found', 'That plan has been attached or discarded meanwhile.')
  return { record, plan }
}

function usualAccount(journal: Journal) {
  const ranked = listAccounts(journal)
    .filter(({ kind, archived }) => !archived && kind !== 'backtest')
    .map((account) => ({
      account,
      rank: liveOf(journal, account)?.heardAt ?? (rulesOf(journal, account.id) ? 1 : 0),
    }))
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.account
}

function companionInputs(context: Context, account: Account) {
  const { journal, ports } = context
  const inputs = withNews(context, sizingInputsOf(journal, account, ports.now()))
  const freeMargin = freeMarginOf(inputs.market, inputs.funds, liveOf(journal, account))
  return { ...inputs, market: { ...inputs.market, freeMargin } }
}

export const companionHandlers: Handlers<'companion'> = {
  'companion.inputs'(input, context) {
    const { journal } = context
    const account = listAccounts(journal).find(({ id }) => id === input.account) ?? usualAccount(journal)
    return account ? companionInputs(context, account) : null
  },

  'companion.copyInputs': ({ accounts }, context) =>
    chosenAccounts(context.journal, accounts).map((account) => ({
      ...companionInputs(context, account),
      lastTraded: lastTraded(context.journal, account.id),
    })),

  'companion.copies': (input, { journal, ports }) => checkCopies(journal, input, ports.now()),

  'companion.word': (input, context) => wordFor(context, input),

  'companion.plans': (_, { journal }) =>
    waitingPlans(journal).map((plan) => ({ ...plan, fill: fillOf(journal, plan) })),

  'companion.savePlan'(typed, { journal, ports }) {
    const [id, plan] = [ports.randomId(), { ...typed, savedAt: typed.savedAt ?? ports.now() }]
    journal.write((writer) => {
      requireAccount(journal, plan.account)
      writer.update(PLAN_KIND, id, { [PLAN_FIELD]: plan })
    })
    return { ...plan, id }
  },

  'companion.discardPlan': ({ plan }, { journal }) =>
    journal.write((writer) => writer.set(requirePlan(journal, plan).record, { [PLAN_FIELD]: null })),

  'companion.planning'({ trade }, { journal }) {
    const parts = requireParts(journal, trade)
    const plan = planOn(parts)
    if (!plan) return { offers: plansFor(journal, parts) }
    const moves = stopMovesOf(recordsIn(parts))
    return {
      offers: [],
      attached: { plan, execution: executionOf(plan, viewTrade(journal, parts), moves) },
    }
  },

  'companion.attach'(ids, context) {
    const { journal } = context
    journal.write((writer) => {
      const { record, plan } = requirePlan(journal, ids.plan)
      const parts = requireParts(journal, ids.trade)
      const trade = viewTrade(journal, parts)
      if (planOn(parts)) throw new PipbookError('changed-meanwhile', 'This trade has a plan already.')
      if (trade.trashed) throw new PipbookError('invalid-input', 'This trade is in Trash. Restore it first.')
      writeNotes(writer, parts, { ...noteFields(notesFrom(plan, trade)), [PLAN_FIELD]: plan })
      writer.set(record, { [PLAN_FIELD]: null })
    })
    new Earnings(context).afterTrade(ids.trade)
  },

  'companion.decline': ({ plan, trade }, { journal }) =>
    journal.write((writer) =>
      writer.set(requirePlan(journal, plan).record, { [DECLINED_PREFIX + trade]: true }),
    ),

  'companion.detach': ({ trade }, { journal, ports }) =>
    journal.write((writer) => {
      const parts = requireParts(journal, trade)
      const plan = planOn(parts)
      if (!plan) return
      writer.update(PLAN_KIND, ports.randomId(), { [PLAN_FIELD]: plan })
      writeNotes(writer, parts, { [PLAN_FIELD]: null }, shownHeads(recordsIn(parts), PLAN_FIELD, planSchema))
    }),
}
