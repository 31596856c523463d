import type { TradeLine } from '../statistics/lines.ts'
import { sameLabel } from '../words.ts'

/** Where each emotion stands between fear, at 0, and greed, at 100. */
// prettier-ignore
export const FEAR_TO_GREED = {
  Fearful: 0, Anxious: 15, Nervous: 30, Calm: 50, Patient: 50, Disciplined: 50, Confident: 60, Excited: 75,
  FOMO: 90, Greedy: 100,
}

/** Each gives whether a trade passed, or null where it cannot be asked of that trade. */
const CHECKS: Record<string, (trade: TradeLine) => boolean | null> = {
  'Its risk is on record': ({ r, net }) => (net === null ? null : r !== null),
  'Did not lose beyond its stop': ({ r, habits }) => (r === null ? null : !habits.includes('pastStop')),
  'No quick re-entry after a loss': ({ hour, habits }) =>
    hour === null ? null : !habits.includes('quickReentry'),
  'No sizing up after a loss': ({ hour, habits }) => (hour === null ? null : !habits.includes('sizeUp')),
  'Not on an overtrading day': ({ habits }) => !habits.includes('overtrading'),
  'Kept its playbook rules': ({ marks }) => (marks?.broken.length ? false : marks?.kept.length ? true : null),
}

export interface Scores {
  /** How many closed trades they are based on. */
  trades: number
  /** The most frequent first, and of equals the latest. The first is the emotional state. */
  emotions: { emotion: string; trades: number; weight: number | null }[]
  /** The mean weight of the emotions that have one. */
  fearAndGreed: number | null
  checks: { name: string; passed: number; asked: number }[]
  /** Ten times the share of checks passed. */
  discipline: number | null
}

/** `recent` are closed trades in time order. */
export function scoresOf(recent: readonly TradeLine[]): Scores {
  const named = recent.flatMap(({ marks }) => marks?.emotion ?? []).toReversed()
  const weights = Object.entries(FEAR_TO_GREED)
  const emotions = [...Map.groupBy(named, (emotion) => emotion)]
    .map(([emotion, times]) => ({
      emotion,
      trades: times.length,
      weight: weights.find(([name]) => sameLabel(name, emotion))?.[1] ?? null,
    }))
    .sort((a, b) => b.trades - a.trades)
  const checks = Object.entries(CHECKS).map(([name, check]) => {
    const answers = recent.map(check).filter((answer) => answer !== null)
    return { name, passed: answers.filter(Boolean).length, asked: answers.length }
  })

  const weighed = emotions.flatMap(({ trades, weight }) => (weight === null ? [] : [{ trades, weight }]))
  const total = <One>(list: One[], amount: (one: One) => number) =>
    list.reduce((sum, one) => sum + amount(one), 0)
  const [felt, asked] = [total(weighed, (one) => one.trades), total(checks, (one) => one.asked)]
  return {
    trades: recent.length,
    emotions,
    fearAndGreed: felt > 0 ? total(weighed, (one) => one.trades * one.weight) / felt : null,
    checks,
    discipline: asked > 0 ? (10 * total(checks, (one) => one.passed)) / asked : null,
  }
}
