import { z } from 'zod'
import { capitalised, counted } from '../../platform/text/words.ts'
import { MINUTE } from '../../platform/time/zones.ts'
import { tidy } from '../../sources/prices/course.ts'
import { FOLLOWED, type Orders, type Walked } from '../exits/walk.ts'

const within = (least: number, most: number, number = z.number()) =>
  number.min(least, `must be at least ${least}`).max(most, `must be at most ${most}`).optional()

/** Levels are in R, which is the distance of the rule's own stop. */
const ruleFields = z.strictObject({
  /** A multiple of the first stop's distance. The size changes so that the risk stays the same. */
  stop: within(0.1, 10),
  target: within(0.1, 100),
  breakEven: within(0.1, 100),
  partAt: within(0.1, 100),
  partPercent: within(1, 99),
  trail: within(0.1, 100),
  minutes: within(1, FOLLOWED / MINUTE, z.int('must be a whole number')),
})

export const ruleSchema = ruleFields
  .refine(({ partAt, partPercent }) => partAt !== undefined || partPercent === undefined, {
    path: ['partAt'],
    error: 'is needed to take a part off',
  })
  .refine(({ partAt = 0, target = Infinity }) => partAt < target, {
    path: ['partAt'],
    error: 'must be below the target',
  })
  .refine(({ breakEven = 0, target = Infinity }) => breakEven < target, {
    path: ['breakEven'],
    error: 'must be below the target',
  })

export type ExitRule = z.infer<typeof ruleSchema>

export const HALF = 50

/** The heat map. Its cells run along each stop's row of targets. */
export const STOPS = [0.5, 0.75, 1, 1.5, 2]
export const TARGETS = [0.5, 1, 1.5, 2, 3, 4]
export const CELLS: ExitRule[] = STOPS.flatMap((stop) => TARGETS.map((target) => ({ stop, target })))

/** A rule with no way of its own to take a profit keeps the trade's target. */
export function keepsTarget({ target, trail, minutes }: ExitRule): boolean {
  return target === undefined && trail === undefined && minutes === undefined
}

export function describeRule(rule: ExitRule): string {
  const { stop = 1, target, breakEven, partAt, partPercent = HALF, trail, minutes } = rule
  const text = [
    stop !== 1 && `stop at ${stop}× yours`,
    target && `target ${target}R`,
    keepsTarget(rule) && 'your target',
    breakEven && `break-even at ${breakEven}R`,
    partAt && `${partPercent === HALF ? 'half' : `${partPercent}%`} off at ${partAt}R`,
    trail && `trailing stop of ${trail}R`,
    minutes && `close after ${minutes % 60 ? counted(minutes, 'minute') : counted(minutes / 60, 'hour')}`,
  ]
    .filter(Boolean)
    .join(', ')
  return capitalised(text)
}

/** A trade's own first stop, and its target if it has one. */
export interface OwnOrders {
  stop: number
  target?: number
}

export function ordersOf(rule: ExitRule, { direction, entry }: Walked, own: OwnOrders): Orders {
  const { stop = 1, target, breakEven, partAt, partPercent = HALF, trail, minutes } = rule
  const oneR = Math.abs(entry.price - own.stop) * stop
  const priceAt = (r: number) => tidy(entry.price + direction * r * oneR)
  return {
    stop: priceAt(-1),
    target: keepsTarget(rule) ? own.target : target && priceAt(target),
    breakEven: breakEven && priceAt(breakEven),
    part: partAt === undefined ? undefined : { price: priceAt(partAt), share: partPercent / 100 },
    trail: trail && trail * oneR,
    until: minutes && entry.at + minutes * MINUTE,
    isRealStop: stop === 1,
  }
}
