import { lossesAtStops, type StopLoss } from './openStops.ts'
import { marketOf, type Market } from '../../sources/prices/pricing.ts'
import { ExactSum, subtract, sum, toDecimal, type Decimal } from '../../platform/money/decimal.ts'
import { countBelow } from '../../journal/columns/rows.ts'
import type { LiveAccount } from '../../sources/terminals/live.ts'
import { dayAt, type Day } from '../../platform/time/days.ts'
import { DAY } from '../../platform/time/zones.ts'
import { fundsOf, type Activity, type Funds } from './activity.ts'
import { assumptionOf, gatherAssumptions, type Assumed, type Assumption } from './assumptions.ts'
import {
  dailyFloor,
  heldBack,
  higher,
  levelOf,
  overallFloor,
  type Course,
  type Floor,
  type Level,
} from './floors.ts'
import { FLOORS, haltOf, withoutRoom, type Floors, type Halt, type Standing } from './halt.ts'
import { holdingOf, type Holding } from './holding.ts'
import type { NewsBan } from './newsWindow.ts'
import { objectivesOf, type FloatingAtEnd, type Objectives } from './objectives.ts'
import { inMoney, type Rules } from './rules.ts'
import { dayCounter, resetOf, totalOf, tradingDays, wasHolding } from './tradingDays.ts'

/** Where an account stands against its rules. */
export interface LimitStatus extends Objectives, Holding {
  rules: Rules
  halt?: Halt
  /** These two are looked up only for a lot size. */
  newsBans?: NewsBan[]
  hasCalendar?: boolean
  funds: Funds & { balance: Decimal }
  day: Day
  beganAt: number
  resetsAt: number
  /** Closed today, with all that is floating. */
  today: Decimal
  /** The day's floor needs the equity at the reset, which nothing saw. */
  lacksResetEquity: boolean
  /** Why the room is smaller than the journal's totals would make it. */
  assumptions: Assumption[]
  dailyLoss?: Floor
  maxLoss?: Floor
  tradesPerDay?: { count: number; allowed: number; level: Level }
  /** `largest` is of the open positions, from entry to stop. With a `gap`, one of them may risk more. */
  riskPerTrade?: { allowed: Decimal; largest: Decimal; level: Level; gap?: StopLoss['gap'] }
}

export interface Situation extends Standing {
  account: Omit<Market, 'symbols'>
  rules: Rules
  activity: Activity
  live: LiveAccount | undefined
  now: number
  /** What open positions showed as each day began, where a terminal was heard then. */
  atResets?: Record<Day, Decimal>
  /** How far the terminal's balance was below the journal's before today. That much is not today's loss. */
  missingBefore?: Decimal
  /** The last day on which the terminal's equity went through each floor. It leaves no trace in the trades. */
  seenBreaches?: Partial<Record<keyof Floors, Day>>
}

function riskPerTrade({ account, rules, live, now }: Situation, funds: LimitStatus['funds']) {
  if (!rules.riskPerTrade) return undefined
  const allowed = inMoney(rules.riskPerTrade, funds.balance, account.currency)
  const stops = lossesAtStops(funds.positions, marketOf(account, live, now))
  const largest = stops.map(({ whole = '0' }) => whole).reduce(higher, '0')
  // Risking all that the rule allows is keeping it, so there is no warning on the way.
  const level: Level = Number(largest) > Number(allowed) ? 'reached' : 'within'
  const gaps = stops.flatMap(({ gap }) => gap ?? [])
  return { allowed, largest, level, gap: gaps.find((gap) => gap === 'unbounded') ?? gaps[0] }
}

/** Money paid in twice over at the start, as where a phase's account was joined with the next, gives no room. */
function fundedTwice({ fundings }: Activity, { initialBalance }: Rules): Decimal {
  const once = toDecimal(Math.max(Number(initialBalance), ...fundings))
  return higher(subtract(sum(fundings.map(toDecimal)), once), '0')
}

/** All of today's profit, closed or floating. Any of it may have been in the equity at the reset. */
function profitSince({ closings }: Activity, { positions }: Funds, beganAt: number): Decimal {
  const profit = new ExactSum()
  for (let row = countBelow(closings.at, beganAt); row < closings.at.length; row++)
    profit.add(Math.max(0, closings.amount[row] ?? 0))
  for (const { floating = '0' } of positions) profit.add(higher(floating, '0'))
  return profit.decimal
}

/** The assumptions that change one of the rules that are set. */
function bearingOn(
  { maxLoss, transfers, tradesPerDay }: Rules,
  assumed: Assumed[],
  beganAt: number,
  startedAt: number,
) {
  // A firm's static floor is judged by the balance, whatever the money left it for.
  const judgesBalance = transfers === 'payouts' && !maxLoss?.trails
  return assumed.filter(({ kind, at, isOpen, amount }) => {
    if (amount === 0) return at >= beganAt && tradesPerDay !== undefined
    if (at >= beganAt || isOpen) return true
    return maxLoss !== undefined && at >= startedAt && !(kind === 'moneyOut' && judgesBalance)
  })
}

function unknown(floor: Floor): Floor {
  return Number(floor.room) <= 0 ? floor : { ...heldBack(floor, floor.room), isUnknown: true }
}

/** A loss that the terminal's balance has and the journal lacks may have come after the highest balance. */
function overallWithMissingLoss(course: Course, missing: Decimal): Floor | undefined {
  const floor = overallFloor(course)
  const before =
    missing === '0' ? undefined : overallFloor({ ...course, balance: sum([course.balance, missing]) })
  return floor && before ? heldBack(floor, subtract(floor.room, subtract(before.room, missing))) : floor
}

export function limitStatusOf(situation: Situation): LimitStatus {
  const { account, rules, live, now, atResets = {}, missingBefore = '0' } = situation
  const excess = fundedTwice(situation.activity, rules)
  const activity = {
    ...situation.activity,
    startingBalance: subtract(situation.activity.startingBalance, excess),
  }
  const today = dayCounter(rules.reset)(now)
  const { all, current } = tradingDays(activity, rules.reset, today)
  const start = rules.startDay ? Math.min(today, Date.parse(rules.startDay) / DAY) : undefined
  const days = all.filter(({ day }) => day >= (start ?? day))
  const beganAt = resetOf(today, rules.reset)

  const known = fundsOf(activity, live, now)
  const balance =
    known.balance ?? sum([rules.initialBalance, totalOf(days, 'result'), totalOf(days, 'transfers')])
  const funds = { ...known, balance }
  const course: Course = { rules, currency: account.currency, days, balance, floating: funds.floating }

  const resetFloating = atResets[dayAt(today)]
  const lacksResetEquity =
    rules.dailyLoss?.from === 'higher' && resetFloating === undefined && wasHolding(activity, beganAt)
  const doubtedProfit = lacksResetEquity ? profitSince(activity, funds, beganAt) : '0'
  const missing = funds.missingLoss ?? '0'
  const missingToday = higher(subtract(missing, missingBefore), '0')
  const startedAt = start === undefined ? -Infinity : resetOf(start, rules.reset)
  const assumed = bearingOn(rules, activity.assumed, beganAt, startedAt)
  const unsized = assumed.filter(({ kind }) => kind === 'noAmount')

  const byJournal = dailyFloor(course, resetFloating ?? '0')
  const wary = dailyFloor(course, resetFloating ?? doubtedProfit)
  const daily =
    byJournal && wary && heldBack(byJournal, sum([subtract(byJournal.room, wary.room), missingToday]))
  const overall = overallWithMissingLoss(course, missing)
  const floors = {
    dailyLoss: daily && unsized.some(({ at }) => at >= beganAt) ? unknown(daily) : daily,
    maxLoss: overall && unsized.length > 0 ? unknown(overall) : overall,
  }
  for (const limit of FLOORS) {
    const [floor, seen = ''] = [floors[limit], situation.seenBreaches?.[limit]]
    if (floor && seen > (floor.breachedOn ?? '')) floor.breachedOn = seen
  }
  const halt = haltOf(floors, dayAt(today), situation)
  const allowed = rules.tradesPerDay
  const floatingAtEnd: FloatingAtEnd = (day) => {
    if (day === today)
      return funds.basis === 'live' || funds.positions.length === 0 ? funds.floating : undefined
    return wasHolding(activity, resetOf(day + 1, rules.reset)) ? atResets[dayAt(day + 1)] : '0'
  }
  return {
    rules,
    funds,
    day: dayAt(today),
    beganAt,
    resetsAt: resetOf(today + 1, rules.reset),
    today: sum([current.result, funds.floating]),
    lacksResetEquity,
    assumptions: [
      ...gatherAssumptions(assumed),
      ...assumptionOf('missingLoss', overall?.room === overallFloor(course)?.room ? missingToday : missing),
      ...assumptionOf('fundedTwice', funds.basis === 'closed' ? excess : '0'),
      ...assumptionOf('resetEquity', doubtedProfit),
    ],
    halt,
    ...withoutRoom(floors, halt),
    ...holdingOf(rules, activity, funds.positions, startedAt, now),
    tradesPerDay:
      allowed === undefined
        ? undefined
        : { count: current.opened, allowed, level: levelOf(`${allowed - current.opened}`, `${allowed}`) },
    riskPerTrade: riskPerTrade(situation, funds),
    ...objectivesOf(course, floatingAtEnd),
  }
}

export function isEstimate({ funds, lacksResetEquity, assumptions }: LimitStatus): boolean {
  return (
    funds.basis !== 'live' || funds.missingLoss !== undefined || lacksResetEquity || assumptions.length > 0
  )
}
