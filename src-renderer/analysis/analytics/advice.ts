// Findings in words. They are fixed sentences around computed figures, and no model is involved.
import type { Analysis } from '#shared/analysis/analytics/analysis.ts'
import { groupName, inGroup, tradesOfGroup, type Dimension } from '#shared/analysis/analytics/dimensions.ts'
import type { Finding, Search } from '#shared/analysis/analytics/findings.ts'
import { describeRule, SKIPPABLE, type TradingRule } from '#shared/analysis/analytics/tradingRules.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { where, type TradeFilter } from '#shared/journal/query/filter.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from '#shared/analysis/statistics/thresholds.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { wordsFor } from '../statistics/explanations.ts'

export interface Advice {
  /** Names the trades. */
  subject: string
  claim: string
  evidence: string
  step: string
  /** Narrows the list to them. */
  filter: TradeFilter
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
  overtrading:
    'Early losses can be what makes a day busy, so try a daily limit in What If before you trust this.',
  emotion: 'When you notice that feeling, wait for the next setup.',
  mood: 'Trade smaller on such days, or not at all.',
  mistake: 'Put a rule against it in your playbook.',
  rules: 'Go through the checklist before the entry, not after it.',
  brokenRule: 'Check this rule last of all before you enter.',
}

type Gap = Extract<Finding, { kind: 'gap' }>

const LIST = new Intl.ListFormat('en-GB')

function stepFor({ by, value, mean, restMean }: Gap): string {
  const isKept = by === 'rules' && value === 'kept'
  const isLapse = !isKept && ['habit', 'mistake', 'rules', 'brokenRule'].includes(by)
  if (mean < restMean) {
    if (isKept) return 'Read a few, and ask whether the rules themselves are at fault.'
    if (mean < 0)
      return (
        AGAINST_A_LEAK[by === 'habit' ? value : by] ?? 'Trade these smaller, or leave them out for a month.'
      )
    return `They ${mean > 0 ? 'still pay, but less' : 'only break even'}. Read a few, and see what they share.`
  }
  if (mean <= 0) return 'They make no money either. Read a few, and see why they lose less.'
  if (isKept) return 'Your rules are working. Keep to them.'
  return isLapse
    ? 'That is no reason to do more of it: a risky habit can pay for a long time before it costs.'
    : 'Read a few, and write what they share into your playbook.'
}

/** Whether it rests on a note that may have been written once the result was known. */
export function isFromNotes(finding: Finding): boolean {
  return finding.kind === 'gap' && finding.by !== 'habit' && isOfTheMind(finding)
}

export function adviceOn(finding: Finding, unit: Unit): Advice {
  if (finding.kind === 'holding') {
    return {
      subject: 'Losing trades',
      claim: 'You hold losers longer than winners.',
      evidence: `A typical loser is held for ${formatDuration(finding.losers)}, and a typical winner for ${formatDuration(finding.winners)}.`,
      step: 'Unless your stops are meant to be further than your targets, decide before the entry when a trade is wrong.',
      filter: where({ result: 'LOSS' }),
    }
  }
  const { by, value, trades, mean, restMean, apart } = finding
  const subject = tradesOfGroup(by, isolated(value))
  const isWorse = mean < restMean
  const isLeak = isWorse && mean < 0
  const skipped = SKIPPABLE.find((one) => one === by)
  const without =
    apart.length > 0 ? ` without ${LIST.format(apart.map((one) => groupName(by, isolated(one))))}` : ''
  return {
    subject,
    claim: `${subject} do ${isWorse ? 'worse' : 'better'} than the rest.`,
    evidence: `These ${formatCount(trades)} average ${formatIn(unit, mean)}, against ${formatIn(unit, restMean)} for the others${without}.`,
    step: stepFor(finding),
    filter: inGroup(by, value),
    rule: isLeak && skipped ? { kind: 'skip', by: skipped, value } : undefined,
  }
}

export function nameOfRule(rule: TradingRule): string {
  return describeRule(rule.kind === 'skip' ? { ...rule, value: isolated(rule.value) } : rule)
}

/** Why there is no finding. */
export function whyNone({ all, unit }: Analysis, { ideas, looked }: Search): string {
  const needed = 2 * FEWEST_TRADES
  if (ideas < needed) {
    const kind =
      unit === 'R'
        ? 'closed trades with a known risk'
        : all.covered < all.trades
          ? `closed trades with ${wordsFor(unit).name}`
          : 'closed trades'
    return `It takes at least ${needed} ${kind} to tell a pattern from luck, and there ${ideas === 1 ? 'is' : 'are'} ${ideas} here.`
  }
  return looked === 0
    ? `No group has ${FEWEST_TRADES} trades on ${FEWEST_DAYS} different days yet, with as many others to compare it with.`
    : 'No group differs from the rest by more than luck would explain.'
}

/** What the trader could record so that more can be looked at. */
export function whatIsMissing({ all, inR, groups }: Analysis, about: ('results' | 'mind')[]): string[] {
  const without = (by: Dimension) => all.trades - groups[by].reduce((count, { trades }) => count + trades, 0)
  const lacks: Record<'results' | 'mind', [number, string][]> = {
    results: [
      [all.trades - inR.covered, 'initial stop or risk'],
      [without('setup'), 'setup'],
    ],
    mind: [
      [without('emotion'), 'emotion'],
      [without('rules'), 'playbook rule answered'],
    ],
  }
  const gaps = about.flatMap((kind) => lacks[kind]).filter(([count]) => count > all.trades / 2)
  return [...Map.groupBy(gaps, ([count]) => count)].map(
    ([count, same]) =>
      `${counted(count, 'trade has', 'trades have')} ${LIST.format(same.map(([, lack]) => `no ${lack}`))}.`,
  )
}
