import { analyse } from '#shared/analysis/analytics/analysis.ts'
import { forbiddenBy, sameRule } from '#shared/analysis/analytics/tradingRules.ts'
import { whatIf } from '#shared/analysis/analytics/whatIf.ts'
import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { without } from '#shared/journal/query/filter.ts'
import { sameAccounts } from '#shared/journal/accounts/shownAccounts.ts'
import { requireAccount } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { storedChoices } from '../../journal/choices/choiceList.ts'
import { counting } from '../../journal/query/counting.ts'
import { select } from '../../journal/query/selection.ts'
import { adoptedRules, track } from './commitments.ts'
import { currentDerived } from './currentDerived.ts'
import { sourceOf } from '../../journal/query/source.ts'
import { countedScope, findingsIn } from './countedScope.ts'

export const analyticsHandlers: Handlers<'analytics'> = {
  'analytics.analyse'({ recent, count, ...scope }, context) {
    const { derived, selection, measure, ...among } = countedScope(context, { ...scope, count })
    const emotions = storedChoices(context.journal, 'emotion')
    return { scope, ...among, ...analyse(derived, selection, { measure, recent, emotions }) }
  },

  'analytics.findings': (scope, context) => findingsIn(context, scope),

  'analytics.whatIf'(input, given) {
    const context = counting(given, input)
    const { filter, selection, measure } = scopeOf(sourceOf(context), input)
    const history = select(context, without(filter, 'date')).trades
    return whatIf(selection, forbiddenBy(input.rule, currentDerived(context), history, 'what-if'), measure)
  },

  'analytics.commitments': (_, context) =>
    adoptedRules(context.journal).map((adopted) => track(context, adopted)),

  'analytics.adopt'({ rule, accounts }, { journal, ports }) {
    for (const account of accounts ?? []) requireAccount(journal, account)
    journal.write((writer) => {
      const isKept = adoptedRules(journal).some(
        (held) => sameAccounts(held.accounts, accounts) && sameRule(held.rule, rule),
      )
      // A trade typed by hand is timed to the minute, and one typed next must not seem earlier than the rule.
      const adoptedAt = Math.floor(ports.now() / MINUTE) * MINUTE
      if (!isKept) writer.update('commitment', ports.randomId(), { terms: { rule, accounts, adoptedAt } })
    })
  },

  'analytics.drop': ({ id }, { journal, ports }) =>
    journal.write((writer) => {
      const record = journal.records.find('commitment', id)
      if (!record) throw new PipbookError('not-found', 'That rule is no longer being tracked.')
      writer.set(record, { droppedAt: ports.now() })
    }),
}
