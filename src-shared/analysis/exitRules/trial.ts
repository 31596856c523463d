// One closed trade under some exit rules.
import type { Trade } from '../../journal/trades/trade.ts'
import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import type { BarSource } from '../../sources/prices/bar.ts'
import { firstStopOf, firstTargetOf, realisedGain, type Course } from '../../sources/prices/course.ts'
import { fits } from '../../sources/prices/fit.ts'
import { moveOf, walkEach, type Walk } from '../exits/walk.ts'
import { keepsTarget, ordersOf, type ExitRule, type OwnOrders } from './rule.ts'

/** Why no rule can be tried on a trade. `noPrices` is a missing direction, size, price or amount. */
export type Lack = 'noStop' | 'noBars' | 'noPrices'

export interface Trial {
  trade: Trade
  course: Course
  own: OwnOrders
  /** By the rules' places. None where the rule keeps the trade's target, and it had none. */
  walks: (Walk | undefined)[]
  /** A short's bars gave no spread. */
  isBidOnly: boolean
}

function ownOrdersOf(trade: Trade, { direction, entry }: Course): OwnOrders | undefined {
  const [stop, target] = [Number(firstStopOf(trade)), Number(firstTargetOf(trade)?.price)]
  const gains = (price: number) => direction * (price - entry.price)
  return gains(stop) < 0 ? { stop, target: gains(target) > 0 ? target : undefined } : undefined
}

export function tryRules(
  source: BarSource,
  { trade, course, clock }: { trade: Trade; course: Course | undefined; clock: BrokerClock },
  rules: ExitRule[],
): Trial | Lack {
  if (!course || trade.net === undefined) return 'noPrices'
  const own = ownOrdersOf(trade, course)
  if (!own) return 'noStop'
  if (!fits(source, course)) return 'noBars'
  const usable = rules.filter((rule) => own.target !== undefined || !keepsTarget(rule))
  const orders = usable.map((rule) => ordersOf(rule, course, own))
  const walks = walkEach(source, clock, course, orders)
  if (walks[0]?.by === 'no-bars') return 'noBars'
  const [first] = source.between(course.entry.at, course.end)
  return {
    trade,
    course,
    own,
    walks: rules.map((rule) => walks[usable.indexOf(rule)]),
    isBidOnly: course.direction < 0 && first?.spread === undefined,
  }
}

/** A trial in money. */
export interface Priced extends Trial {
  risk: number
  actual: number
  /** By the rules' places. A position that is still open stands at its last price. */
  simulated: (number | undefined)[]
}

/** `value` is what one lot makes on a move of 1. The trade's costs go with its size. */
export function price(trial: Trial, rules: ExitRule[], value: number): Priced {
  const { trade, course, own, walks } = trial
  const { entry, opening } = course
  const actual = Number(trade.net)
  const costs = actual - realisedGain(course) * value
  return {
    ...trial,
    risk: trade.risk ?? Math.abs(entry.price - own.stop) * opening.lots * value,
    actual,
    simulated: walks.map(
      (walk, place) =>
        walk && (moveOf(course, walk) * entry.lots * value + costs) / (rules[place]?.stop ?? 1),
    ),
  }
}
