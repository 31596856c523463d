// Finds which trades of one source are the same as trades of another.
import { compareText } from '../../platform/records/record.ts'
import { DAY, MINUTE } from '../../platform/time/zones.ts'
import { countBelow } from '../columns/rows.ts'
import type { Sketch } from './sketch.ts'

/** Twins open or close at most this far apart: Friday's trade may be logged on Monday. */
export const TWIN_REACH = 3 * DAY
const SAME_MOMENT = 5 * MINUTE
/** A price typed from memory may be off by this share: about ten pips on EURUSD. */
const PRICE_SLACK = 0.001
/** A net worked out from such prices, and without costs, may be off by this share. */
const NET_SLACK = 0.25

const isOpen = ({ result }: Sketch) => result === 'PENDING'

/** As a share of the larger. NaN where either is unknown, which fails every comparison. */
function gap(a: number | null, b: number | null): number {
  if (a === null || b === null) return NaN
  return a === b ? 0 : Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b))
}

const priceGap = (own: Sketch, held: Sketch) => gap(own.openPrice, held.openPrice)
const netGap = (own: Sketch, held: Sketch) => (isOpen(own) ? NaN : gap(own.net, held.net))
const openGap = (own: Sketch, held: Sketch) => Math.abs(own.openedAt - held.openedAt)
const closeGap = (own: Sketch, held: Sketch) => Math.abs(own.at - held.at)

/** Lower for a better fit. */
function misfit(own: Sketch, held: Sketch): number {
  const time = Math.min(openGap(own, held), closeGap(own, held)) + closeGap(own, held) / 100
  return (priceGap(own, held) || 0) / PRICE_SLACK + (netGap(own, held) || 0) / NET_SLACK + time / DAY
}

function areAlike(own: Sketch, held: Sketch): boolean {
  const sameSize = own.lots === held.lots || !own.lots || !held.lots
  return sameSize && !(priceGap(own, held) > PRICE_SLACK)
}

export function haveSameTicket(own: Sketch, held: Sketch): boolean {
  return Boolean(own.ticket) && own.ticket === held.ticket
}

export function haveSameFigures(own: Sketch, held: Sketch): boolean {
  return areAlike(own, held) && netGap(own, held) === 0 && !(priceGap(own, held) > 1e-5)
}

export function haveNearFigures(own: Sketch, held: Sketch): boolean {
  if (!areAlike(own, held)) return false
  const net = netGap(own, held)
  if (!Number.isNaN(net)) return net <= NET_SLACK
  return priceGap(own, held) >= 0 && (isOpen(own) || own.result === held.result)
}

function happenedTogether(own: Sketch, held: Sketch, isCovered: boolean): boolean {
  const closedTogether = !isOpen(own) && closeGap(own, held) <= SAME_MOMENT
  // Some files give only the closing time.
  const hasOneTime = own.openedAt === own.at || held.openedAt === held.at
  if (openGap(own, held) > SAME_MOMENT && !(closedTogether && hasOneTime)) return false
  const endedAlike = closedTogether || isOpen(own) || (own.openedAt === own.at && haveNearFigures(own, held))
  // Past the statement's end, it could be a new entry just after the other was stopped out.
  if (!isCovered && !isOpen(held) && (own.openedAt > held.at || !endedAlike)) return false
  return priceGap(own, held) >= 0 && own.lots > 0 ? areAlike(own, held) : haveNearFigures(own, held)
}

interface Step<Own, Held> {
  reach: number
  fits(own: Own, held: Held): boolean
  /** Pairs only those of which neither fits any other. Otherwise the best fits are paired first. */
  ifAlone?: boolean
}

/** Gives a way to find the trades that opened or closed near a trade. */
function neighbourFinder<Held extends Sketch>(held: Held[]): (own: Sketch, reach: number) => Held[] {
  function sortedBy(time: 'openedAt' | 'at') {
    const sorted = held.toSorted((a, b) => a[time] - b[time])
    const times = Float64Array.from(sorted, (one) => one[time])
    return (own: Sketch, reach: number) =>
      sorted.slice(countBelow(times, own[time] - reach), countBelow(times, own[time] + reach + 1))
  }
  const [opening, closing] = [sortedBy('openedAt'), sortedBy('at')]
  return (own, reach) =>
    opening(own, reach).concat(closing(own, reach).filter((one) => openGap(own, one) > reach))
}

function couldBeOne(own: Sketch, held: Sketch): boolean {
  if (own.side && held.side && own.side !== held.side) return false
  // Joining a closed trade to one that was last seen open would hide its result.
  return !isOpen(held) || (isOpen(own) && (own.net === null || own.net === held.net))
}

/** Pairs each trade once at most, a step at a time. The order in which the trades are given changes nothing. */
export function pairUp<Own extends Sketch, Held extends Sketch>(
  own: readonly Own[],
  held: readonly Held[],
  steps: Step<Own, Held>[],
  mayPair: (own: Own, held: Held) => boolean = () => true,
): Map<Own, Held> {
  const pairs = new Map<Own, Held>()
  const taken = new Set<Held>()
  const heldIn = Map.groupBy(own.length > 0 ? held : [], ({ instrument }) => instrument)
  for (const [instrument, group] of Map.groupBy(own, (one) => one.instrument)) {
    for (const { reach, fits, ifAlone } of steps) {
      const left = group.filter((one) => !pairs.has(one))
      if (left.length === 0) break
      const near = neighbourFinder((heldIn.get(instrument) ?? []).filter((one) => !taken.has(one)))
      const found = left.flatMap((a) =>
        near(a, reach)
          .filter((b) => couldBeOne(a, b) && fits(a, b) && mayPair(a, b))
          .map((b) => ({ a, b, misfit: misfit(a, b) })),
      )
      const fitCounts = new Map<Sketch, number>()
      for (const { a, b } of ifAlone ? found : [])
        for (const one of [a, b]) fitCounts.set(one, (fitCounts.get(one) ?? 0) + 1)
      found.sort((x, y) => x.misfit - y.misfit || compareText(x.a.id, y.a.id) || compareText(x.b.id, y.b.id))
      for (const { a, b } of found) {
        if (pairs.has(a) || taken.has(b) || (ifAlone && (fitCounts.get(a) !== 1 || fitCounts.get(b) !== 1)))
          continue
        pairs.set(a, b)
        taken.add(b)
      }
    }
  }
  return pairs
}

interface Options<Own, Held> {
  /** Whether the held trades' source lists everything of this trade's time. By default it does. */
  isCovered?(own: Own): boolean
  /** False for two that are known to differ. */
  mayPair?(own: Own, held: Held): boolean
}

/** The clear twin among `held` of each of `own` that has one. Both are trades of one account. */
export function matchTwins<Own extends Sketch, Held extends Sketch>(
  own: readonly Own[],
  held: readonly Held[],
  { isCovered = () => true, mayPair }: Options<Own, Held> = {},
): Map<Own, Held> {
  // A later trade with the same figures may be a second one, which the held trades' source has yet to list.
  const couldBeListed = (a: Own, b: Held) => a.at <= b.at || isCovered(a)
  // A row with only a day falls at its start, which is before the period if it is the broker's first trade.
  const isInPeriod = (a: Own, b: Held) =>
    isCovered(a) ||
    (a.openedAt === a.at && a.at <= b.at && openGap(a, b) < DAY && isCovered({ ...a, at: b.at }))
  const steps: Step<Own, Held>[] = [
    { reach: SAME_MOMENT, fits: haveSameTicket },
    { reach: DAY, fits: haveSameTicket },
    { reach: SAME_MOMENT, fits: (a, b) => haveSameFigures(a, b) && happenedTogether(a, b, isCovered(a)) },
    // A sheet may be kept on another clock, or give only the day.
    {
      reach: DAY,
      fits: (a, b) =>
        haveSameFigures(a, b) && priceGap(a, b) >= 0 && (a.source !== 'manual' || couldBeListed(a, b)),
    },
    { reach: SAME_MOMENT, fits: (a, b) => happenedTogether(a, b, isCovered(a)) },
    { reach: DAY, ifAlone: true, fits: (a, b) => haveSameFigures(a, b) && couldBeListed(a, b) },
    { reach: TWIN_REACH, ifAlone: true, fits: (a, b) => haveNearFigures(a, b) && isInPeriod(a, b) },
  ]
  return pairUp(own, held, steps, mayPair)
}
