// An exit deal does not name its position, and on a hedging account the oldest is often the wrong one.
import type { Deal } from '#shared/sources/deals/deal.ts'
import type { Held } from '#shared/sources/deals/held.ts'
import type { FileTrade } from '../reading/statement.ts'
import {
  drifted,
  entryPrices,
  fixedValue,
  givesProfit,
  pointsOf,
  shownValue,
  type PointValue,
} from './mt5PointValues.ts'
import type { Mt5Tables } from './mt5Positions.ts'

/** These bound the work for one exit on a grid of very many open positions. */
const MOST_RIVALS = 200
const NEXT_DEALS = 40
const LATER_DEALS = 2000

/** Keeps those that pass, unless none does. */
function prefer(rivals: Held[], passes: (held: Held) => boolean): Held[] {
  const passing = rivals.filter(passes)
  return passing.length > 0 ? passing : rivals
}

const priceOf = ({ trade }: Held) => Number(trade.openPrice)

/** Follows one symbol's deals, and says which open positions each exit can have closed. */
export class ExitPairing {
  #deals: Deal[]
  #orders: Mt5Tables['orders']
  #stillOpen: Map<string | undefined, number>
  #cent: number
  #fixed: ReturnType<typeof fixedValue>
  #last: { shown: PointValue; exit: Deal } | undefined
  /** By the side of the exits: lots that they close beyond those that the report saw opened. */
  #fromBefore = { LONG: 0, SHORT: 0 }

  constructor(deals: Deal[], orders: Mt5Tables['orders'], open: FileTrade[], cent: number) {
    this.#deals = deals
    this.#orders = orders
    this.#stillOpen = new Map(open.map(({ ticket, lots }) => [ticket, Number(lots)]))
    this.#cent = cent
    this.#fixed = fixedValue(deals, cent)
    const beyond = { LONG: 0, SHORT: 0 }
    for (const { direction, side, lots } of deals) {
      if (direction === 'in') beyond[side === 'LONG' ? 'SHORT' : 'LONG'] -= Number(lots)
      else this.#fromBefore[side] = Math.max(this.#fromBefore[side], (beyond[side] += Number(lots)))
    }
  }

  /** The positions that fit the exit at `index`, oldest first. None, if its entry is before the report's period. */
  rivals(open: Held[], exit: Deal, index: number): Held[] {
    const lots = Number(exit.lots)
    const large = open.filter(
      (held) => Number(held.lots) - (this.#stillOpen.get(held.trade.ticket) ?? 0) > lots - 1e-9,
    )
    const comment = this.#orders.get(exit.order)?.comment ?? exit.comment ?? ''
    // A close-by gives one leg all the profit, and its order names both.
    if (exit.direction === 'out by') {
      const named = prefer(large, ({ trade }) => comment.split(/\D+/).includes(trade.ticket ?? ''))
      return named.slice(0, MOST_RIVALS)
    }
    // An expert advisor often closes with the comment that it opened with.
    const hasComment = ({ trade }: Held) => trade.comment === comment
    const value = this.#valueAt(exit)
    let rivals = large.filter((held) => this.#fits(exit, priceOf(held), value)).slice(0, MOST_RIVALS)
    if (rivals.length === 0) {
      const isFromBefore = this.#fromBefore[exit.side] > lots - 1e-9
      if (isFromBefore) this.#fromBefore[exit.side] -= lots
      // Otherwise its profit was rounded twice, or adjusted by the broker.
      const roughly = value && { ...value, slack: value.slack + 0.01 }
      const near = prefer(large, (held) => this.#fits(exit, priceOf(held), roughly, 3))
      return isFromBefore ? [] : prefer(near, hasComment).slice(0, MOST_RIVALS)
    }
    if (rivals.length === 1) return rivals

    rivals = prefer(rivals, hasComment)
    // Most brokers round a profit once, to the nearest cent.
    rivals = prefer(rivals, (held) => this.#fits(exit, priceOf(held), value, 0.5))
    if (!this.#fixed) rivals = this.#borneOut(rivals, exit, index)
    const [, level, price] = /\b(sl|tp) ([\d.]+)/.exec(comment) ?? []
    const levelOf = ({ trade }: Held) => Number(level === 'sl' ? trade.firstStop : trade.firstTarget)
    if (level) rivals = prefer(rivals, (held) => levelOf(held) === Number(price))
    if (exit.swap) rivals = prefer(rivals, ({ trade }) => trade.openTime < exit.time.slice(0, 10))
    return prefer(rivals, (held) => !this.#closesWholeLater(held, exit, index, rivals))
  }

  /** Learns the point's value from an exit that has found its position. */
  paired(held: Held, exit: Deal): void {
    const shown = this.#shown(held, exit)
    const known = this.#valueAt(exit)
    const isSharper =
      shown && (!known || shown.slack < known.slack || !this.#fits(exit, priceOf(held), known))
    if (isSharper && exit.direction === 'out') this.#last = { shown, exit }
  }

  #shown(held: Held, exit: Deal): PointValue | undefined {
    return shownValue(pointsOf(exit, priceOf(held)), Number(exit.profit), this.#cent)
  }

  #valueAt(exit: Deal): PointValue | undefined {
    return this.#fixed?.(exit) ?? (this.#last && drifted(this.#last.shown, this.#last.exit, exit))
  }

  #fits(exit: Deal, entryPrice: number, value: PointValue | undefined, cents = 1): boolean {
    const [points, profit] = [pointsOf(exit, entryPrice), Number(exit.profit)]
    return value
      ? givesProfit(points, profit, value, this.#cent * cents)
      : points * profit > 0 || profit === 0
  }

  #exitsAhead(index: number): [Deal, number][] {
    return this.#deals
      .slice(index + 1, index + NEXT_DEALS)
      .flatMap((deal, ahead) => (deal.direction === 'out' ? [[deal, index + 1 + ahead]] : []))
  }

  /** Each rival implies a value of the point. Keeps those whose value explains most of the next exits. */
  #borneOut(rivals: Held[], exit: Deal, index: number): Held[] {
    if (new Set(rivals.map(priceOf)).size === 1) return rivals
    const ahead = this.#exitsAhead(index).map(([next, at]) => ({
      next,
      prices: entryPrices(this.#deals, at, next),
    }))
    const explained = rivals.map((held) => {
      const shown = this.#shown(held, exit)
      return ahead.filter(({ next, prices }) => {
        const value = shown && drifted(shown, exit, next)
        return prices.some((price) => this.#fits(next, price, value))
      }).length
    })
    const most = Math.max(...explained)
    return rivals.filter((_, place) => explained[place] === most)
  }

  /** Whether a later exit needs all of this position, which then cannot lose a part now. */
  #closesWholeLater(held: Held, exit: Deal, index: number, rivals: Held[]): boolean {
    if (held.lots === exit.lots) return false
    const needs = this.#deals
      .slice(index + 1, index + LATER_DEALS)
      .filter(
        (next) =>
          next.direction === 'out' &&
          next.side === exit.side &&
          next.lots === held.lots &&
          this.#fits(next, priceOf(held), this.#valueAt(next)),
      )
    return needs.length >= rivals.filter(({ lots }) => Number(lots) >= Number(held.lots)).length
  }
}
