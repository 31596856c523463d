import { z } from 'zod'
import type { TradeLine } from '../statistics/lines.ts'
import { counted } from '../words.ts'
import { isInGroup } from './dimensions.ts'

export const SKIPPABLE = ['weekday', 'session', 'symbol', 'emotion'] as const

/** A rule that a trader could keep: it needs only what is known when a trade opens. It is a stored format. */
export const tradingRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('stopAfterLosses'), count: z.int().min(1).max(100) }),
  z.object({ kind: z.literal('tradesADay'), count: z.int().min(1).max(1000) }),
  z.object({ kind: z.literal('skip'), by: z.enum(SKIPPABLE), value: z.string().min(1).max(100) }),
])

export type TradingRule = z.infer<typeof tradingRuleSchema>

export function describeRule(rule: TradingRule): string {
  if (rule.kind === 'stopAfterLosses')
    return `Stop for the day after ${counted(rule.count, 'loss', 'losses')}`
  if (rule.kind === 'tradesADay') return `At most ${counted(rule.count, 'trade')} a day`
  const { by, value } = rule
  const session = `Skip the ${value} ${value.includes(' and ') ? 'overlap' : 'session'}`
  return {
    weekday: `Skip ${value}s`,
    session,
    symbol: `Skip ${value}`,
    emotion: `No trade when feeling ${value}`,
  }[by]
}

/**
 * The trades that a rule forbids. `trades` hold whole days. In a what-if, a forbidden trade is never made, so
 * its loss cannot stop a later day; among real trades it was made, and does.
 */
export function forbiddenBy(
  rule: TradingRule,
  trades: readonly TradeLine[],
  world: 'what-if' | 'real',
): Set<TradeLine> {
  if (rule.kind === 'skip') return new Set(trades.filter((trade) => isInGroup(trade, rule.by, rule.value)))

  const forbidden = new Set<TradeLine>()
  const lossesOn = new Map<number, number[]>()
  let [day, made] = [Number.NaN, 0]
  for (const trade of trades.toSorted(
    (a, b) => a.openedAt - b.openedAt || a.ticket - b.ticket || a.key - b.key,
  )) {
    made = trade.openDay === day ? made + 1 : 1
    day = trade.openDay
    // A loss counts once it has closed, never while it is still running.
    const isPastLimit =
      rule.kind === 'tradesADay'
        ? made > rule.count
        : (lossesOn.get(day)?.[rule.count - 1] ?? Infinity) < trade.openedAt
    if (isPastLimit) forbidden.add(trade)
    if (rule.kind === 'tradesADay' || trade.result !== 'LOSS' || (isPastLimit && world === 'what-if'))
      continue
    const earliest = [...(lossesOn.get(trade.day) ?? []), trade.at].sort((a, b) => a - b)
    lossesOn.set(trade.day, earliest.slice(0, rule.count))
  }
  return forbidden
}
