import { z } from 'zod'
import { forbiddenBy, tradingRuleSchema } from '#shared/analysis/analytics/tradingRules.ts'
import type { Commitment } from '#shared/analysis/analytics/calls.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { keep } from '#shared/journal/columns/rows.ts'
import { dayAt } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { inAccounts } from '#shared/journal/query/filter.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import type { NewName } from '../../journal/choices/renameOnTrades.ts'
import { select } from '../../journal/query/selection.ts'
import { currentDerived } from './currentDerived.ts'

const termsSchema = z
  .object({
    rule: tradingRuleSchema,
    /** Release 0.1 stored one account at most. */
    account: z.string().optional(),
    accounts: z.array(z.string()).optional(),
    adoptedAt: z.number(),
  })
  .transform(({ account, accounts, ...terms }) => ({ ...terms, accounts: account ? [account] : accounts }))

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

/** A rule with no accounts holds for all. */
export const tradesUnderRule = (context: Context, accounts: string[] | undefined) =>
  select(context, accounts ? inAccounts(accounts.map((id) => ({ id }))) : [])

/**
 * Trades from earlier on the day of adoption count towards a limit, but cannot break it. So do those whose rows are
 * not among `scored`.
 */
export function track(context: Context, adopted: Adopted, scored?: Set<number>): Commitment {
  const { rule, accounts, adoptedAt } = adopted
  const derived = currentDerived(context)
  const { at, openedAt } = derived.columns.trades
  const trades = keep(
    tradesUnderRule(context, accounts).trades,
    (row) => (at[row] ?? 0) >= adoptedAt - 2 * DAY,
  )
  const broken = new Set(forbiddenBy(rule, derived, trades, 'real'))
  const since = keep(trades, (row) => (openedAt[row] ?? 0) >= adoptedAt && (scored?.has(row) ?? true))
  const days = [...Map.groupBy(since, (row) => derived.openDay[row] ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([day, own]) => ({
      day: dayAt(day),
      trades: own.length,
      broken: own.filter((row) => broken.has(row)).length,
    }))
  return { ...adopted, days }
}

export function renameEmotionInRules(
  journal: Journal,
  writer: Writer,
  field: string,
  newName: NewName,
): void {
  for (const { id, rule } of adoptedRules(journal)) {
    if (rule.kind !== 'skip' || rule.by !== field || newName(rule.value) === rule.value) continue
    const record = journal.records.get('commitment', id)
    const terms = readValue(record, 'terms', z.looseObject({}))
    writer.set(record, { terms: { ...terms, rule: { ...rule, value: newName(rule.value) } } })
  }
}
