import { rowsOfGroup } from '#shared/analysis/analytics/derivedColumns.ts'
import { tallyOf } from '#shared/analysis/analytics/groups.ts'
import { forbiddenBy } from '#shared/analysis/analytics/tradingRules.ts'
import {
  habitsAhead,
  wouldBreak,
  type Asked,
  type Occasion,
  type PastTrades,
  type Word,
} from '#shared/discipline/sizing/word.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { familyWith } from '#shared/journal/accounts/shownAccounts.ts'
import { among, except, maskOf, type Rows } from '#shared/journal/columns/rows.ts'
import { PENDING } from '#shared/journal/columns/tradeColumns.ts'
import { sheetOf } from '#shared/journal/notes/sheet.ts'
import { inAccounts } from '#shared/journal/query/filter.ts'
import type { Input } from '#shared/platform/api/call.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { type Finding } from '#shared/analysis/analytics/findings.ts'
import { adoptedRules, tradesUnderRule } from '../../analysis/analytics/commitments.ts'
import { accountLookup, listAccounts } from '../../journal/accounts/accounts.ts'
import { select } from '../../journal/query/selection.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { countedScope, findingsIn } from '../../analysis/analytics/countedScope.ts'

/** `judged` are the trades that a rule is kept over. */
type Judged = Occasion & { judged?: Rows }

function rulesAhead(context: Context, account: Account, asked?: Asked): Judged[] {
  const clock = { ...readSettings(context), now: context.ports.now() }
  const accountOf = accountLookup(context.journal)
  return adoptedRules(context.journal).flatMap(({ id, rule, accounts }) => {
    const applies = accounts?.some((one) => accountOf(one).id === account.id) ?? account.kind !== 'backtest'
    if (!applies) return []
    const selection = tradesUnderRule(context, accounts)
    return wouldBreak(rule, selection, clock, asked)
      ? { key: `${id} ${dayOf(clock.zone, clock.now)}`, rule, judged: selection.trades }
      : []
  })
}

/** The figures and the findings that Analytics shows for these accounts. */
function pastIn(context: Context, accounts: Account[]): (occasion: Judged) => PastTrades | undefined {
  const query = { filter: inAccounts(accounts), unit: 'money' as const }
  const { selection, measure, derived } = countedScope(context, { ...query, count: 'positions' })
  const { result } = derived.columns.trades
  const isClosed = maskOf(except(selection.trades, result, PENDING), result.length)
  // They take a pass over every field, and only a habit or a rule to skip something needs them.
  let gaps: Extract<Finding, { kind: 'gap' }>[] | undefined
  const findGaps = () => (gaps ??= findingsIn(context, query).findings.filter((one) => one.kind === 'gap'))

  return (occasion) => {
    const rows =
      'habit' in occasion
        ? rowsOfGroup(derived, 'habit', occasion.habit)
        : forbiddenBy(occasion.rule, derived, occasion.judged ?? selection.trades, 'real')
    const { covered, total, isSmall } = tallyOf(derived, among(rows, isClosed), measure).results
    if (covered === 0) return undefined
    const group =
      'habit' in occasion
        ? { by: 'habit', value: occasion.habit }
        : occasion.rule.kind === 'skip' && occasion.rule
    const gap = group && findGaps().find(({ by, value }) => by === group.by && sameLabel(value, group.value))
    const unproven = isSmall ? 'tooFew' : 'couldBeLuck'
    return {
      trades: covered,
      total,
      verdict: gap ? (gap.mean < gap.restMean ? 'worse' : 'better') : unproven,
    }
  }
}

function planOfToday(context: Context): string | undefined {
  const today = dayOf(readSettings(context).zone, context.ports.now())
  const plan = sheetOf([context.journal.records.get('day', today)]).plan?.[0]?.value
  return (typeof plan === 'string' && plainText(plan).trim()) || undefined
}

export function wordFor(
  context: Context,
  { asked, heard = [], ...input }: Input<'companion.word'>,
): Word | null {
  const all = listAccounts(context.journal)
  const account = all.find(({ id }) => id === input.account)
  if (!account) return null
  const habits = habitsAhead(select(context, inAccounts([account])), context.ports.now(), asked)
  const rules = asked || habits.length > 0 ? rulesAhead(context, account, asked) : []
  const occasions: Judged[] = [...rules, ...habits].filter(({ key }) => !heard.includes(key))
  if (occasions.length === 0) return null

  const alike = familyWith(all, account).filter(({ currency }) => currency === account.currency)
  const pastOf = pastIn(context, alike)
  return {
    points: occasions.map(({ judged, ...occasion }) => ({
      ...occasion,
      past: pastOf({ ...occasion, judged }),
    })),
    currency: account.currency,
    accounts: alike.length,
    plan: planOfToday(context),
  }
}
