import Big from 'big.js'
import type { OpenPosition } from '../limits/activity.ts'
import type { Halt } from '../limits/halt.ts'
import { mayConcern, type NewsBan } from '../limits/newsWindow.ts'
import type { Limit } from '../limits/rules.ts'
import type { LimitStatus } from '../limits/status.ts'
import { currencyPlaces } from '../../platform/money/currency.ts'
import { round, sum, toDecimal, type Decimal } from '../../platform/money/decimal.ts'
import { lotMargin, lotValue } from './margin.ts'
import { lossesAtStops } from '../limits/openStops.ts'
import {
  dearestRate,
  specOf,
  worthAt,
  type Given,
  type Market,
  type Needs,
  type Worth,
} from '../../sources/prices/pricing.ts'

/** The stop's side of the entry gives the direction. */
export interface Order extends Given {
  symbol: string
  entry: Decimal
  stop: Decimal
  /** In money. */
  risk: Decimal
  /** For one lot, in and out. */
  commission: Decimal
  /** Where no terminal gives one. It is the smallest size too. */
  lotStep?: Decimal
  /** The trader has agreed to keep a news window without a calendar. */
  watchesNews?: boolean
}

export interface Size {
  /** 0 where even the smallest size is too much. */
  lots: Decimal
  /** At the stop, with commission. */
  loss: Decimal
  /** What the chosen risk alone would give. */
  uncapped: Decimal
  binds: 'risk' | 'maxLots' | 'margin' | 'halt' | 'news' | 'noCalendar' | Exclude<Limit, 'weekend'>
  /** Why the account is given no size at all. */
  halt?: Halt
  ban?: NewsBan
  /** The loss that the tightest rule leaves for this trade. */
  budget: Decimal
  smallest: { lots: Decimal; loss: Decimal }
  by: Worth['by']
  /** Of the whole position, at the entry. */
  value: Decimal
  /** Where the terminal or the account's leverage gives it. */
  margin?: { needed: Decimal; free: Market['freeMargin'] }
}

/** To follow "Capped by". */
export const CAP_NAMES: Record<Exclude<Size['binds'], 'risk' | 'halt' | 'noCalendar'>, string> = {
  dailyLoss: 'your daily loss limit',
  maxLoss: 'your maximum loss limit',
  riskPerTrade: 'your risk-per-trade limit',
  tradesPerDay: 'your limit of trades a day',
  largestSize: 'your largest size',
  news: 'your news window',
  maxLots: "your broker's largest order",
  margin: 'your free margin',
}

const USUAL_LOT_STEP = '0.01'

type Cap = [Size['binds'], Big]
const smaller = (least: Cap, next: Cap) => (next[1].lt(least[1]) ? next : least)

/** What open positions can still take from the equity: the way to their stops, and the commission to get out. */
export function openRisk(
  positions: OpenPosition[],
  market: Market,
  order: Pick<Order, 'commission' | 'rate'>,
) {
  // A stop that lacks a rate still takes room: as much as any plausible rate would make it.
  const stops = lossesAtStops(positions, market, order.rate).flatMap((stop) =>
    stop.gap === 'unpriced'
      ? lossesAtStops([stop.position], market, dearestRate(stop.position.symbol, market))
      : [stop],
  )
  const toClose = new Big(sum(positions.map(({ lots }) => lots))).times(order.commission).div(2)
  const total = toClose.plus(sum(stops.map(({ further }) => further)))
  return { total: toDecimal(total.round(currencyPlaces(market.currency), Big.roundUp)), stops }
}

/** What each rule leaves for one more trade, once every open stop has been hit. */
function budgets(order: Order, market: Market, status: LimitStatus): Cap[] {
  if (status.halt) return [['halt', new Big(0)]]
  const { rules, funds, tradesPerDay, riskPerTrade } = status
  const margin = rules.breach === 'touch' ? `1e-${currencyPlaces(market.currency)}` : 0
  const taken = new Big(openRisk(funds.positions, market, order).total).plus(margin)
  const left: Cap[] = []
  if (tradesPerDay?.level === 'reached') left.push(['tradesPerDay', new Big(0)])
  for (const limit of ['maxLoss', 'dailyLoss'] as const) {
    const room = status[limit]?.room
    if (room !== undefined) left.push([limit, taken.gt(room) ? new Big(0) : new Big(room).minus(taken)])
  }
  if (riskPerTrade) left.push(['riskPerTrade', new Big(riskPerTrade.allowed)])
  return left
}

/** The lots that the rule on size leaves for one more position, in whole steps. */
function lotsLeft({ rules, largestSize }: LimitStatus, step: Decimal, minLots: Decimal): Cap[] {
  if (!largestSize) return []
  const left = new Big(largestSize.allowed).minus(rules.largestSize?.of === 'allOpen' ? largestSize.held : 0)
  const lots = left.minus(left.mod(step))
  return [['largestSize', lots.lt(minLots) ? new Big(0) : lots]]
}

/** The largest size, in whole lot steps, whose loss at the stop fits the risk, every rule and the margin. */
export function lotSize(order: Order, market: Market, status?: LimitStatus): Size | Needs {
  const worth = worthAt(order.symbol, order.stop, market, order)
  if ('needs' in worth) return worth
  const { times, over, by } = worth
  const spec = specOf(order.symbol, market.symbols)
  const stated = (lots: Decimal | undefined) => (Number(lots) > 0 ? lots : undefined)
  const step = stated(spec?.lotStep) ?? order.lotStep ?? USUAL_LOT_STEP
  const [minLots, maxLots] = [stated(spec?.minLots) ?? step, stated(spec?.maxLots)]

  // The loss of one lot, times `over`.
  const perLot = new Big(order.entry).minus(order.stop).abs().times(times).plus(over.times(order.commission))
  const lossOf = (lots: Big.BigSource) => round(perLot.times(lots).div(over), currencyPlaces(market.currency))
  function lotsFor(budget: Big, costOfLot = perLot): Big {
    const [has, perStep] = [budget.times(over), costOfLot.times(step)]
    const lots = has.minus(has.mod(perStep)).div(perStep).times(step)
    return lots.lt(minLots) ? new Big(0) : lots
  }

  const chosen: Cap = ['risk', new Big(order.risk)]
  const [rule, budget] = (status ? budgets(order, market, status) : []).reduce(smaller, chosen)
  const [uncapped, capped] = [lotsFor(chosen[1]), lotsFor(budget)]
  const caps: Cap[] = [[capped.eq(uncapped) && capped.gt(0) ? 'risk' : rule, capped]]
  if (status) caps.push(...lotsLeft(status, step, minLots))
  const ban = status?.newsBans?.find((one) => mayConcern(one, order.symbol))
  if (ban) caps.push(['news', new Big(0)])
  if (status?.rules.newsWindow && !status.hasCalendar && !order.watchesNews)
    caps.push(['noCalendar', new Big(0)])
  if (maxLots) caps.push(['maxLots', new Big(maxLots)])
  const [margin, free] = [lotMargin(order.symbol, order.entry, market, order), market.freeMargin]
  // Free margin must carry the loss too, or the broker could close the position before its stop.
  if (margin && free) caps.push(['margin', lotsFor(new Big(free.amount), perLot.plus(margin.times(over)))])
  const [binds, least] = caps.reduce(smaller)
  const lots = toDecimal(least)
  const inAll = (ofLot: Big.BigSource = 0) => round(least.times(ofLot), currencyPlaces(market.currency))
  return {
    lots,
    loss: lossOf(lots),
    uncapped: toDecimal(uncapped),
    binds,
    halt: status?.halt,
    ban,
    budget: toDecimal(budget),
    smallest: { lots: minLots, loss: lossOf(minLots) },
    by,
    value: inAll(lotValue(order.symbol, order.entry, market, order)),
    margin: margin && { needed: inAll(margin), free },
  }
}
