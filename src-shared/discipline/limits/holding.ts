// Rules on what may be held. Firms differ on what breaking one costs, so neither halts an account.
import { sum, type Decimal } from '../../platform/money/decimal.ts'
import { DEFAULT_CLOCK } from '../../platform/time/brokerClock.ts'
import { dayAt, weekdayAt, type Day } from '../../platform/time/days.ts'
import { HOUR } from '../../platform/time/zones.ts'
import type { Activity, OpenPosition } from './activity.ts'
import { higher, type Level } from './floors.ts'
import type { Rules } from './rules.ts'
import { dayCounter, firstOpening, resetOf, wasHolding } from './tradingDays.ts'

export interface Holding {
  /** `held` is the largest open position, or all of them together. `brokenOn` is the last day that one alone was too large. */
  largestSize?: { allowed: Decimal; held: Decimal; level: Level; brokenOn?: Day }
  /** `closesAt` is this week's close, which has passed on a weekend. `brokenOn` is the last Friday held over. */
  weekend?: { closesAt: number; isClosing: boolean; open: number; level: Level; brokenOn?: Day }
}

const NOTICE = 2 * HOUR

function largestSize(rules: Rules, { trades }: Activity, positions: OpenPosition[], since: number) {
  if (!rules.largestSize) return undefined
  const { lots: allowed, of } = rules.largestSize
  const sizes = positions.map(({ lots }) => lots)
  const held = of === 'allOpen' ? sum(sizes) : sizes.reduce(higher, '0')
  const most = Number(allowed)
  let last = -Infinity
  for (let row = 0; row < trades.lots.length; row++)
    if ((trades.lots[row] ?? 0) > most) last = Math.max(last, trades.openedAt[row] ?? 0)
  const level: Level = Number(held) > most ? 'reached' : 'within'
  return { allowed, held, level, brokenOn: last > since ? dayAt(dayCounter(rules.reset)(last)) : undefined }
}

/** The forex week ends on Friday at 17:00 in New York, where Saturday begins on the usual broker's clock. */
function weekend(activity: Activity, { length: open }: OpenPosition[], since: number, now: number) {
  const today = dayCounter(DEFAULT_CLOCK)(now)
  const saturday = today + 6 - (weekdayAt(today) || 7)
  const closesAt = resetOf(saturday, DEFAULT_CLOCK)
  const isClosing = now >= closesAt - NOTICE
  const level: Level = open === 0 || !isClosing ? 'within' : now < closesAt ? 'near' : 'reached'
  const standing = { closesAt, isClosing, open, level }
  const first = Math.max(firstOpening(activity), since)
  for (let day = now < closesAt ? saturday - 7 : saturday; ; day -= 7) {
    const close = resetOf(day, DEFAULT_CLOCK)
    if (close < first) return standing
    if (wasHolding(activity, close)) return { ...standing, brokenOn: dayAt(day - 1) }
  }
}

export function holdingOf(
  rules: Rules,
  activity: Activity,
  positions: OpenPosition[],
  since: number,
  now: number,
): Holding {
  return {
    largestSize: largestSize(rules, activity, positions, since),
    weekend: rules.flatOnWeekends ? weekend(activity, positions, since, now) : undefined,
  }
}
