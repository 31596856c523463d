import { lossesAtStops, type StopLoss } from '../companion/openStops.ts'
import { marketOf, type Market } from '../companion/pricing.ts'
import { sum, type Decimal } from '../money/decimal.ts'
import type { LiveAccount } from '../terminals/live.ts'
import { dayAt, type Day } from '../time/days.ts'
import { DAY } from '../time/zones.ts'
import { fundsOf, type Activity, type Funds } from './activity.ts'
import { dailyFloor, levelOf, overallFloor, type Course, type Floor, type Level } from './floors.ts'
import { objectivesOf, type Objectives } from './objectives.ts'
import { inMoney, type Rules } from './rules.ts'
import { dayCounter, resetOf, totalOf, tradingDays, wasHolding } from './tradingDays.ts'

/** Where an account stands against its rules. */
export interface Standing extends Objectives {
  rules: Rules
  funds: Funds & { balance: Decimal }
  day: Day
  beganAt: number
  resetsAt: number
  /** Closed today, with all that is floating. */
  today: Decimal
  /** The day's floor needs the equity at the reset, which nothing saw. */
  lacksResetEquity: boolean
  dailyLoss?: Floor
  maxLoss?: Floor
  tradesPerDay?: { count: number; allowed: number; level: Level }
  /** `largest` is of the open positions, from entry to stop. With a `gap`, one of them may risk more. */
  riskPerTrade?: { allowed: Decimal; largest: Decimal; level: Level; gap?: StopLoss['gap'] }
}

export interface Situation {
  account: Omit<Market, 'symbols'>
  rules: Rules
  activity: Activity
  live: LiveAccount | undefined
  now: number
  /** What open positions showed at a day's reset, where a terminal was heard then. */
  atReset?: { day: Day; floating: Decimal }
}

function riskPerTrade({ account, rules, live, now }: Situation, funds: Standing['funds']) {
  if (!rules.riskPerTrade) return undefined
  const allowed = inMoney(rules.riskPerTrade, funds.balance, account.currency)
  const stops = lossesAtStops(funds.positions, marketOf(account, live, now))
  const largest = stops
    .map(({ whole = '0' }) => whole)
    .reduce((most, loss) => (Number(loss) > Number(most) ? loss : most), '0')
  // Risking all that the rule allows is keeping it, so there is no warning on the way.
  const level: Level = Number(largest) > Number(allowed) ? 'reached' : 'within'
  const gaps = stops.flatMap(({ gap }) => gap ?? [])
  return { allowed, largest, level, gap: gaps.find((gap) => gap === 'unbounded') ?? gaps[0] }
}

export function standingOf(situation: Situation): Standing {
  const { account, rules, activity, live, now, atReset } = situation
  const today = dayCounter(rules.reset)(now)
  const { all, current } = tradingDays(activity, rules.reset, today)
  const start = rules.startDay ? Math.min(today, Date.parse(rules.startDay) / DAY) : -Infinity
  const days = all.filter(({ day }) => day >= start)

  const known = fundsOf(activity, live, now)
  const balance =
    known.balance ?? sum([rules.initialBalance, totalOf(days, 'result'), totalOf(days, 'transfers')])
  const funds = { ...known, balance }
  const course: Course = { rules, currency: account.currency, days, balance, floating: funds.floating }
  const beganAt = resetOf(today, rules.reset)
  const resetFloating = atReset?.day === dayAt(today) ? atReset.floating : undefined
  const allowed = rules.tradesPerDay
  return {
    rules,
    funds,
    day: dayAt(today),
    beganAt,
    resetsAt: resetOf(today + 1, rules.reset),
    today: sum([current.result, funds.floating]),
    lacksResetEquity:
      rules.dailyLoss?.from === 'higher' && resetFloating === undefined && wasHolding(activity, beganAt),
    dailyLoss: dailyFloor(course, resetFloating ?? '0'),
    maxLoss: overallFloor(course),
    tradesPerDay:
      allowed === undefined
        ? undefined
        : { count: current.opened, allowed, level: levelOf(`${allowed - current.opened}`, `${allowed}`) },
    riskPerTrade: riskPerTrade(situation, funds),
    ...objectivesOf(course),
  }
}

export function isEstimate({ funds, lacksResetEquity }: Standing): boolean {
  return funds.basis !== 'live' || funds.missingLoss !== undefined || lacksResetEquity
}
