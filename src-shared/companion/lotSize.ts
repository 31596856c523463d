import Big from 'big.js'
import type { OpenPosition } from '../limits/activity.ts'
import type { Limit } from '../limits/rules.ts'
import type { Standing } from '../limits/standing.ts'
import { currencyPlaces } from '../money/currency.ts'
import { round, sum, toDecimal, type Decimal } from '../money/decimal.ts'
import { lossesAtStops } from './openStops.ts'
import { specOf, worthAt, type Given, type Market, type Needs, type Worth } from './pricing.ts'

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
}

export interface Size {
  /** 0 where even the smallest size is too much. */
  lots: Decimal
  /** At the stop, with commission. */
  loss: Decimal
  /** What the chosen risk alone would give. */
  uncapped: Decimal
  binds: 'risk' | 'maxLots' | Limit
  /** What the binding rule leaves for this trade. */
  budget: Decimal
  smallest: { lots: Decimal; loss: Decimal }
  by: Worth['by']
}

const USUAL_LOT_STEP = '0.01'

/** What open positions can still take from the equity: the way to their stops, and the commission to get out. */
export function openRisk(
  positions: OpenPosition[],
  market: Market,
  order: Pick<Order, 'commission' | 'rate'>,
) {
  const stops = lossesAtStops(positions, market, order.rate)
  const toClose = new Big(sum(positions.map(({ lots }) => lots))).times(order.commission).div(2)
  const total = toClose.plus(sum(stops.map(({ further }) => further)))
  return { total: toDecimal(total.round(currencyPlaces(market.currency), Big.roundUp)), stops }
}

/** What each rule leaves for one more trade, once every open stop has been hit. */
function budgets(order: Order, market: Market, standing: Standing): [Limit, Big][] {
  const { rules, funds, tradesPerDay, riskPerTrade } = standing
  const margin = rules.breach === 'touch' ? `1e-${currencyPlaces(market.currency)}` : 0
  const taken = new Big(openRisk(funds.positions, market, order).total).plus(margin)
  const left: [Limit, Big][] = []
  if (tradesPerDay?.level === 'reached') left.push(['tradesPerDay', new Big(0)])
  for (const limit of ['maxLoss', 'dailyLoss'] as const) {
    const room = standing[limit]?.room
    if (room !== undefined) left.push([limit, taken.gt(room) ? new Big(0) : new Big(room).minus(taken)])
  }
  if (riskPerTrade) left.push(['riskPerTrade', new Big(riskPerTrade.allowed)])
  return left
}

/** The largest size, in whole lot steps, whose loss at the stop fits the risk and every rule. */
export function lotSize(order: Order, market: Market, standing?: Standing): Size | Needs {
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
  function lotsFor(budget: Big): Big {
    const [has, perStep] = [budget.times(over), perLot.times(step)]
    const lots = has.minus(has.mod(perStep)).div(perStep).times(step)
    return lots.lt(minLots) ? new Big(0) : lots
  }

  const chosen: [Size['binds'], Big] = ['risk', new Big(order.risk)]
  const [rule, budget] = (standing ? budgets(order, market, standing) : []).reduce(
    (least, next) => (next[1].lt(least[1]) ? next : least),
    chosen,
  )
  const [uncapped, capped] = [lotsFor(chosen[1]), lotsFor(budget)]
  const isTooLarge = maxLots !== undefined && capped.gt(maxLots)
  const lots = isTooLarge ? maxLots : toDecimal(capped)
  return {
    lots,
    loss: lossOf(lots),
    uncapped: toDecimal(uncapped),
    binds: isTooLarge ? 'maxLots' : capped.eq(uncapped) && capped.gt(0) ? 'risk' : rule,
    budget: toDecimal(budget),
    smallest: { lots: minLots, loss: lossOf(minLots) },
    by,
  }
}
