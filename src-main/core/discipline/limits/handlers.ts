import { FLOORS } from '#shared/discipline/limits/halt.ts'
import { kindUnder } from '#shared/discipline/limits/rules.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { requireAccount } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { firstFunding } from './accountActivity.ts'
import { stopCounting } from './keepAmounts.ts'
import { sizingInputsOf, statuses } from './statuses.ts'
import { ruleFields, rulesOf, writeLimits } from './storedRules.ts'

export const limitHandlers: Handlers<'limits'> = {
  'limits.statuses': (_, { journal, ports }) =>
    statuses(journal, ports.now()).map(({ account, status }) => ({ ...status, account: account.id })),

  'limits.balances'(input, { journal, ports }) {
    const account = requireAccount(journal, input.account)
    return {
      first: firstFunding(journal, account.id),
      now: sizingInputsOf(journal, account, ports.now()).funds.balance,
    }
  },

  'limits.stopCounting': ({ account, trade }, { journal }) =>
    journal.write((writer) => stopCounting(journal, writer, account, trade)),

  'limits.excuse'({ account }, { journal, ports, undo }) {
    const { status } = sizingInputsOf(journal, requireAccount(journal, account), ports.now())
    const excused = FLOORS.map((limit) => status?.[limit]?.breachedOn ?? '')
      .sort()
      .at(-1)
    if (!excused) throw new PipbookError('not-found', 'This account has no breach.')
    return undo.write(journal, (writer) => writeLimits(journal, writer, account, { excused }))
  },

  'limits.save': ({ account, rules }, { journal }) =>
    journal.write((writer) => {
      requireAccount(journal, account)
      // Prop firms run on demo servers, so only the choice of a firm's rules shows what the account is.
      const record = journal.records.get('account', account)
      const isNews = !record.fields.kind?.heads.length || rules?.preset !== rulesOf(journal, account)?.preset
      if (rules?.preset && rules.transfers === 'payouts' && isNews)
        writer.set(record, { kind: kindUnder(rules) })
      writeLimits(journal, writer, account, ruleFields(rules))
    }),
}
