import { analyse } from '../../../src-shared/analytics/analysis.ts'
import { forbiddenBy } from '../../../src-shared/analytics/tradingRules.ts'
import { whatIf } from '../../../src-shared/analytics/whatIf.ts'
import type { CheckedInput } from '../../../src-shared/api/contract.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { MINUTE } from '../../../src-shared/time/zones.ts'
import { requireAccount } from '../accounts/accounts.ts'
import type { Context, Handlers } from '../handler.ts'
import { byCurrency, selectLines, selectTrades } from '../trades/selection.ts'
import { adoptedRules, track } from './commitments.ts'
import { filledLines } from './filledLines.ts'

/** The lines to analyse, and what they are measured in. */
function scopeOf(context: Context, input: Pick<CheckedInput<'analytics.analyse'>, 'filter' | 'unit'>) {
  const { currency: wanted, ...filter } = input.filter
  filledLines(context)
  const every = selectLines(context, filter)
  const split = byCurrency(context.journal, every)
  const currencies = split.map(({ currency, trades }) => ({ currency, trades: trades.length }))
  if (input.unit === 'r') return { currencies, filter, lines: every, unit: 'R' }
  const { currency, ...lines } = split.find((one) => one.currency === wanted) ??
    split[0] ?? { currency: wanted ?? 'USD', ...every }
  return { currencies, filter: { ...filter, currency }, lines, unit: currency }
}

export const analyticsHandlers: Handlers<'analytics'> = {
  'analytics.analyse': (input, context) =>
    context.journal.db.snapshot(() => {
      const { currencies, filter, lines, unit } = scopeOf(context, input)
      const balance = filter.account === undefined ? 'jointBalance' : 'balance'
      return { currencies, ...analyse(lines, { unit, balance, recent: input.recent }) }
    }),

  'analytics.whatIf': (input, context) =>
    context.journal.db.snapshot(() => {
      const { filter, lines, unit } = scopeOf(context, input)
      const history = selectTrades(context, { ...filter, period: 'all' })
      return whatIf(lines, forbiddenBy(input.rule, history, 'what-if'), unit)
    }),

  'analytics.commitments': (_, context) =>
    context.journal.db.snapshot(() =>
      adoptedRules(context.journal).map((adopted) => track(context, adopted)),
    ),

  'analytics.adopt'({ rule, account }, { journal, ports }) {
    if (account !== undefined) requireAccount(journal, account)
    journal.write((writer) => {
      const isKept = adoptedRules(journal).some(
        (held) => held.account === account && JSON.stringify(held.rule) === JSON.stringify(rule),
      )
      // A trade typed by hand is timed to the minute, and one typed next must not seem earlier than the rule.
      const adoptedAt = Math.floor(ports.now() / MINUTE) * MINUTE
      if (!isKept)
        writer.set(journal.records.get('commitment', ports.randomId()), {
          terms: { rule, account, adoptedAt },
        })
    })
    return null
  },

  'analytics.drop'({ id }, { journal, ports }) {
    journal.write((writer) => {
      const record = journal.records.find('commitment', id)
      if (!record) throw new PipbookError('not-found', 'That rule is no longer being tracked.')
      writer.set(record, { droppedAt: ports.now() })
    })
    return null
  },
}
