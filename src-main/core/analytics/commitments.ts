import { z } from 'zod'
import { forbiddenBy, tradingRuleSchema } from '../../../src-shared/analytics/tradingRules.ts'
import type { Commitment } from '../../../src-shared/api/analytics.ts'
import { readValue } from '../../../src-shared/records/read.ts'
import { dayAt } from '../../../src-shared/time/days.ts'
import { DAY } from '../../../src-shared/time/zones.ts'
import type { Context } from '../handler.ts'
import type { Journal } from '../storage/journal.ts'
import { selectTrades } from '../trades/selection.ts'
import { filledLines } from './filledLines.ts'

const termsSchema = z.object({
  rule: tradingRuleSchema,
  account: z.string().optional(),
  adoptedAt: z.number(),
})

type Adopted = Omit<Commitment, 'days'>

/** Those that have not been dropped, oldest first. */
export function adoptedRules({ records }: Journal): Adopted[] {
  return records
    .all('commitment')
    .flatMap((record) => {
      const terms = readValue(record, 'terms', termsSchema)
      return terms && !readValue(record, 'droppedAt', z.number()) ? [{ id: record.id, ...terms }] : []
    })
    .sort((a, b) => a.adoptedAt - b.adoptedAt)
}

/** Trades from earlier on the day of adoption count towards a limit, but cannot break it. */
export function track(context: Context, adopted: Adopted): Commitment {
  const { rule, account, adoptedAt } = adopted
  filledLines(context)
  const trades = selectTrades(context, { account }).filter(({ at }) => at >= adoptedAt - 2 * DAY)
  const broken = forbiddenBy(rule, trades, 'real')
  const since = trades.filter(({ openedAt }) => openedAt >= adoptedAt)
  const days = [...Map.groupBy(since, ({ openDay }) => openDay)]
    .sort(([a], [b]) => a - b)
    .map(([day, own]) => ({
      day: dayAt(day),
      trades: own.length,
      broken: own.filter((trade) => broken.has(trade)).length,
    }))
  return { ...adopted, days }
}
