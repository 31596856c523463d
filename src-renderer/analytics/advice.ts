// Findings in words. They are fixed sentences around computed figures, and no model is involved.
import type { Analysis } from '../../src-shared/analytics/analysis.ts'
import { tradesOfGroup, type Dimension } from '../../src-shared/analytics/dimensions.ts'
import type { Finding } from '../../src-shared/analytics/findings.ts'
import { SKIPPABLE, type TradingRule } from '../../src-shared/analytics/tradingRules.ts'
import type { Unit } from '../../src-shared/analytics/unit.ts'
import type { TradeFilter } from '../../src-shared/api/filter.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '../../src-shared/statistics/sample.ts'
import { counted, formatCount } from '../../src-shared/words.ts'
import { formatDuration, formatIn } from '../ui/format.ts'

export interface Advice {
  /** Names the trades. */
  subject: string
  claim: string
  evidence: string
  step: string
  group: NonNullable<TradeFilter['group']>
  /** One to try in What If. */
  rule?: TradingRule
}

const OF_THE_MIND: Dimension[] = ['habit', 'mood', 'emotion', 'mistake', 'rules', 'brokenRule']

export function isOfTheMind(finding: Finding): boolean {
  return finding.kind === 'holding' || OF_THE_MIND.includes(finding.by)
}

const AGAINST_A_LEAK: Record<string, string> = {
  quickReentry: 'Leave the screen for a quarter of an hour after a loss.',
  sizeUp: 'Fix your size before the day begins, and never raise it after a loss.',
  overtrading: 'Set the most trades that you will take in a day.',
  emotion: 'When you notice that feeling, wait for the next setup.',
  mood: 'Trade smaller on such days, or not at all.',
  mistake: 'Put a rule against it in your playbook.',
  rules: 'Go through the checklist before the entry, not after it.',
  brokenRule: 'Check this rule last of all before you enter.',
}

export function adviceOn(finding: Finding, unit: Unit): Advice {
  if (finding.kind === 'holding') {
    return {
      subject: tradesOfGroup('habit', 'heldLoser'),
      claim: 'You hold losers longer than winners.',
      evidence: `A typical loser is held for ${formatDuration(finding.losers)}, and a typical winner for ${formatDuration(finding.winners)}.`,
      step: 'Unless your stops are meant to be further than your targets, decide before the entry when a trade is wrong.',
      group: { by: 'habit', value: 'heldLoser' },
    }
  }
  const { by, value, trades, mean, restMean } = finding
  const subject = tradesOfGroup(by, value)
  const isWorse = mean < restMean
  const isLeak = isWorse && mean < 0
  const skipped = SKIPPABLE.find((one) => one === by)
  const otherwise = isWorse
    ? 'They still pay, but less. Read a few, and see what they share.'
    : by === 'rules'
      ? 'Your rules are working. Keep to them.'
      : 'Read a few, and write what they share into your playbook.'
  return {
    subject,
    claim: `${subject} do ${isWorse ? 'worse' : 'better'} than the rest.`,
    evidence: `These ${formatCount(trades)} average ${formatIn(unit, mean)}, against ${formatIn(unit, restMean)}.`,
    step: isLeak
      ? (AGAINST_A_LEAK[by === 'habit' ? value : by] ?? 'Trade these smaller, or leave them out for a month.')
      : otherwise,
    group: { by, value },
    rule: isLeak && skipped ? { kind: 'skip', by: skipped, value } : undefined,
  }
}

/** Why there is no finding. */
export function whyNone({ all, looked, unit }: Analysis): string {
  const needed = 2 * FEWEST_TRADES
  if (all.covered < needed) {
    const kind = unit === 'R' ? 'closed trades with a known risk' : 'closed trades'
    return `It takes at least ${needed} ${kind} to tell a pattern from luck, and there ${all.covered === 1 ? 'is' : 'are'} ${all.covered} here.`
  }
  return looked === 0
    ? `No group has ${FEWEST_TRADES} trades on ${FEWEST_DAYS} different days yet, with as many others to compare it with.`
    : 'No group differs from the rest by more than luck would explain.'
}

/** What the trader could record so that more can be looked at. */
export function whatIsMissing({ all, inR, groups }: Analysis, about: 'results' | 'mind'): string[] {
  const without = (by: Dimension) => all.trades - groups[by].reduce((count, { trades }) => count + trades, 0)
  const gaps: [number, string][] =
    about === 'results'
      ? [
          [all.trades - inR.covered, 'no initial stop or risk, so no R'],
          [without('setup'), 'no setup'],
        ]
      : [
          [without('emotion'), 'no emotion'],
          [without('rules'), 'no playbook rule answered'],
        ]
  return gaps
    .filter(([count]) => count > all.trades / 2)
    .map(([count, lack]) => `${counted(count, 'trade has', 'trades have')} ${lack}.`)
}
