import { countBelow, type Rows } from '../../journal/columns/rows.ts'
import type { Choice } from '../../journal/ownFields/definition.ts'
import { kindAt } from '../../journal/columns/tradeColumns.ts'
import { sumOf } from '../../platform/money/decimal.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { rowsOfGroup, type DerivedColumns } from './derivedColumns.ts'

/** Where each emotion stands between fear, at 0, and greed, at 100. */
// prettier-ignore
const FEAR_TO_GREED = {
  Fearful: 0, Anxious: 15, Nervous: 30, Calm: 50, Patient: 50, Disciplined: 50, Confident: 60, Excited: 75,
  FOMO: 90, Greedy: 100,
}

const has = (rows: Rows, row: number) => rows[countBelow(rows, row)] === row

/** Whether a trade passed each check, or null where it cannot be asked of that trade. */
function checksOn(derived: DerivedColumns, row: number): Record<string, boolean | null> {
  const isKnown = (column: Float64Array) => !Number.isNaN(column[row])
  const shows = (habit: string) => has(rowsOfGroup(derived, 'habit', habit), row)
  const rules = (value: string) => has(rowsOfGroup(derived, 'rules', value), row)
  const hasR = isKnown(derived.columns.trades.r) && !kindAt(derived.columns, row)?.assumed
  const isTimed = derived.hour[row] !== -1
  return {
    'Its risk is on record': isKnown(derived.columns.trades.net) ? hasR : null,
    'No loss beyond its stop': hasR ? !shows('pastStop') : null,
    'No quick re-entry after a loss': isTimed ? !shows('quickReentry') : null,
    'No sizing up after a loss': isTimed ? !shows('sizeUp') : null,
    'Not on an overtrading day': !shows('overtrading'),
    'Its playbook rules were kept': rules('kept') || (rules('broken') ? false : null),
  }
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

function weightOf(emotion: string, choices: Choice[]): number | null {
  const countsAs = choices.find(({ name }) => sameLabel(name, emotion))?.countsAs ?? emotion
  return Object.entries(FEAR_TO_GREED).find(([name]) => sameLabel(name, countsAs))?.[1] ?? null
}

/** `recent` are closed trades. `choices` are the emotions that the trader added or renamed. */
export function scoresOf(derived: DerivedColumns, recent: Rows, choices: Choice[] = []): Scores {
  const emotions = [...derived.groups.emotion]
    .map(([emotion, rows]) => ({ emotion, rows: recent.filter((row) => has(rows, row)) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.rows.length - a.rows.length || (b.rows.at(-1) ?? 0) - (a.rows.at(-1) ?? 0))
    .map(({ emotion, rows }) => ({
      emotion,
      trades: rows.length,
      weight: weightOf(emotion, choices),
    }))
  const answers = [...recent].flatMap((row) => Object.entries(checksOn(derived, row)))
  const checks = [...Map.groupBy(answers, ([name]) => name)].map(([name, given]) => ({
    name,
    passed: given.filter(([, answer]) => answer).length,
    asked: given.filter(([, answer]) => answer !== null).length,
  }))

  const weighed = emotions.flatMap(({ trades, weight }) => (weight === null ? [] : [{ trades, weight }]))

  const [felt, asked] = [sumOf(weighed, (one) => one.trades), sumOf(checks, (one) => one.asked)]
  return {
    trades: recent.length,
    emotions,
    fearAndGreed: felt > 0 ? sumOf(weighed, (one) => one.trades * one.weight) / felt : null,
    checks,
    discipline: asked > 0 ? (10 * sumOf(checks, (one) => one.passed)) / asked : null,
  }
}
