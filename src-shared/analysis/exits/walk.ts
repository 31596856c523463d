// Follows a position over one-minute bars until its orders close it. Left Alone and exit rules both use it.
import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import { DAY } from '../../platform/time/zones.ts'
import type { BarSource, TimedBar } from '../../sources/prices/bar.ts'
import { exitPrices, tidy, type Course } from '../../sources/prices/course.ts'
import { isHole, QUIET } from '../../sources/prices/gaps.ts'

export const FOLLOWED_DAYS = 30
/** How long after the real closing the position is followed. */
export const FOLLOWED = FOLLOWED_DAYS * DAY
export const LONGEST_REST = 5 * DAY

/** A trade that was never taken has no closings, and its `end` is the minute of its entry. */
export type Walked = Pick<Course, 'direction' | 'entry' | 'closings' | 'end'>

/** In prices, and minutes on the broker's clock. */
export interface Orders {
  stop: number
  target?: number
  /** At this price, the stop moves to the entry. */
  breakEven?: number
  /** `share` is between 0 and 1. */
  part?: { price: number; share: number }
  /** How far the stop follows behind the best price. */
  trail?: number
  /** It closes at the first open from this minute on. */
  until?: number
  /** The trade really had this stop, so a real closing beyond it shows how far it slipped. */
  isRealStop?: boolean
}

export interface Moment {
  at: number
  price: number
}

/** Where the position closed or, if it is still open, where it last stood. */
export interface Walk extends Moment {
  /** `neither` is still open after FOLLOWED, and `bars-end` when its bars break off. */
  by: 'stop' | 'target' | 'time' | 'neither' | 'bars-end' | 'no-bars'
  /** One bar reached both a stop and a better level. It does not say which came first, so the stop counts. */
  isAmbiguous: boolean
  part?: Moment & { share: number }
  /** Each move of the stop. */
  stops: Moment[]
}

/** What a bar reached. These prices, and those of Position, are negated for a short, so that higher is better. */
interface Reach {
  at: number
  /** None in the minute of the entry. */
  open: number | undefined
  best: number
  worst: number
  close: number
  fills: number[]
}

function reachOf(course: Walked, bar: TimedBar): Reach {
  const { direction, entry, closings } = course
  const { open, best, worst, close } = exitPrices(course, bar)
  const isEntryBar = bar.at === entry.at
  const reach: Reach = {
    at: bar.at,
    open: isEntryBar ? undefined : direction * open,
    best: direction * (isEntryBar ? close : best),
    worst: direction * (isEntryBar ? close : worst),
    close: direction * close,
    fills: [],
  }
  // A real fill is a price that traded, though a bar's one figure for the spread may hide it.
  for (const { at, price } of closings) {
    if (at !== bar.at) continue
    reach.fills.push(direction * price)
    reach.best = Math.max(reach.best, direction * price)
    reach.worst = Math.min(reach.worst, direction * price)
  }
  return reach
}

class Position {
  readonly walk: Walk
  readonly until: number
  stop: number
  #orders: Orders
  #direction: number
  #entry: number
  #peak: number
  /** A level that is not set, or has done its work, is Infinity. */
  #target: number
  #breakEven: number
  #part: number

  constructor({ direction, entry }: Walked, orders: Orders) {
    const level = (price: number | undefined) => (price === undefined ? Infinity : direction * price)
    this.walk = { by: 'no-bars', at: entry.at, price: entry.price, isAmbiguous: false, stops: [] }
    this.until = orders.until ?? Infinity
    this.stop = level(orders.stop)
    this.#orders = orders
    this.#direction = direction
    this.#entry = this.#peak = level(entry.price)
    this.#target = level(orders.target)
    this.#breakEven = level(orders.breakEven)
    this.#part = level(orders.part?.price) < this.#target ? level(orders.part?.price) : Infinity
  }

  /** The nearest better price at which something happens. */
  get nextLevel(): number {
    return Math.min(this.#target, this.#breakEven, this.#part, this.#orders.trail ? this.#peak : Infinity)
  }

  /** Whether the bar closes it. */
  closesIn({ at, open, best, worst, close, fills }: Reach): boolean {
    const { stop } = this
    if (at >= this.until && open !== undefined && open > stop) {
      this.#takePart(at, open)
      return open >= this.#target ? this.#close('target', at, this.#target) : this.#close('time', at, open)
    }
    if (worst <= stop) {
      const isGap = open !== undefined && open <= stop
      const isReal = this.#orders.isRealStop && this.walk.stops.length === 0
      const slipped = isReal ? fills.find((price) => price <= stop) : undefined
      this.walk.isAmbiguous = !isGap && best >= this.nextLevel
      return this.#close('stop', at, slipped ?? (isGap ? open : stop))
    }

    this.#takePart(at, best)
    this.#moveStop(at, Math.min(best, this.#target))
    if (worst <= this.stop) {
      // The close came after the best price, so a close beyond the moved stop leaves no doubt.
      this.walk.isAmbiguous = close > this.stop || best >= this.#target
      return this.#close('stop', at, this.stop)
    }
    return best >= this.#target && this.#close('target', at, this.#target)
  }

  #takePart(at: number, reached: number): void {
    const { part } = this.#orders
    if (!part || reached < this.#part) return
    this.walk.part = { at, ...part }
    this.#part = Infinity
  }

  #moveStop(at: number, reached: number): void {
    const { trail } = this.#orders
    this.#peak = Math.max(this.#peak, reached)
    let stop = trail ? Math.max(this.stop, tidy(this.#peak - trail)) : this.stop
    if (reached >= this.#breakEven) [stop, this.#breakEven] = [Math.max(stop, this.#entry), Infinity]
    if (stop > this.stop) this.walk.stops.push({ at, price: this.#direction * stop })
    this.stop = stop
  }

  #close(by: Walk['by'], at: number, level: number): true {
    Object.assign(this.walk, { by, at, price: this.#direction * level })
    return true
  }
}

/** The levels between which a bar changes none of the positions. */
function calmOf(positions: Position[]) {
  const calm = { above: -Infinity, below: Infinity, until: Infinity }
  for (const { stop, nextLevel, until } of positions) {
    calm.above = Math.max(calm.above, stop)
    calm.below = Math.min(calm.below, nextLevel)
    calm.until = Math.min(calm.until, until)
  }
  return calm
}

/** One walk for each set of orders. The bars are read once for all of them. */
export function walkEach(source: BarSource, clock: BrokerClock, course: Walked, orders: Orders[]): Walk[] {
  const { entry, end } = course
  const positions = orders.map((one) => new Position(course, one))
  let open = positions
  let calm = calmOf(open)
  let last: TimedBar | undefined
  let unfinished: Walk['by'] = 'bars-end'
  for (const bar of source.between(entry.at - QUIET, end + FOLLOWED + LONGEST_REST)) {
    if (last ? isHole(source, clock, last.at, bar.at) : bar.at > entry.at) break
    if (bar.at > end + FOLLOWED) unfinished = 'neither'
    if (unfinished === 'neither' || open.length === 0) break
    last = bar
    if (bar.at < entry.at) continue
    const reach = reachOf(course, bar)
    if (reach.worst > calm.above && reach.best < calm.below && bar.at < calm.until) continue
    open = open.filter((position) => !position.closesIn(reach))
    calm = calmOf(open)
  }
  if (last && last.at >= entry.at) {
    const stood = { by: unfinished, at: last.at, price: exitPrices(course, last).close }
    for (const { walk } of open) Object.assign(walk, stood)
  }
  return positions.map(({ walk }) => walk)
}

export function walkOne(source: BarSource, clock: BrokerClock, course: Walked, orders: Orders): Walk {
  // There is one for each set of orders.
  return walkEach(source, clock, course, [orders])[0] as Walk
}

export const hasClosed = ({ by }: Walk) => by === 'stop' || by === 'target' || by === 'time'

/** The price move that each lot made, on average. */
export function moveOf({ direction, entry }: Walked, { price, part }: Walk): number {
  const exit = part ? part.price * part.share + price * (1 - part.share) : price
  return tidy(direction * (exit - entry.price))
}
