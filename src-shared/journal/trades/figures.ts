import { decimalPlaces, ExactSum, round, subtract, sum, type Decimal } from '../../platform/money/decimal.ts'
import { averagePrice } from '../fields/distances.ts'
import type { Closing, Facts, Result, Side } from './facts.ts'

export function closingCosts({ commission, swap, fee }: Closing): Decimal {
  return sum([commission, swap, fee])
}

/** Undefined for a closing whose outcome was stated with no amount. */
export function closingNet(closing: Closing): Decimal | undefined {
  if (closing.net !== undefined || closing.profit === undefined) return closing.net
  return addClosingNet(new ExactSum(), closing).decimal
}

/** For long sums, since it makes no text of the net. */
export function addClosingNet(total: ExactSum, { net, profit, commission, swap, fee }: Closing): ExactSum {
  if (net !== undefined || profit === undefined) return total.add(net ?? 0)
  return total
    .add(profit)
    .add(commission ?? 0)
    .add(swap ?? 0)
    .add(fee ?? 0)
}

export function closedLots(facts: Pick<Facts, 'closings'>): Decimal {
  const { closings } = facts
  return (closings.length === 1 && closings[0]?.lots) || sum(closings.map((closing) => closing.lots))
}

export function openLots(facts: Pick<Facts, 'lots' | 'closings'>): Decimal {
  return subtract(facts.lots, closedLots(facts))
}

export function isClosed(facts: Pick<Facts, 'lots' | 'closings'>): boolean {
  return facts.closings.length > 0 && Number(closedLots(facts)) >= Number(facts.lots)
}

/** Realised so far. Undefined while no closing has an amount. */
export function netOf(facts: Pick<Facts, 'closings'>): Decimal | undefined {
  const first = facts.closings[0]
  if (facts.closings.length < 2) return first && closingNet(first)
  const nets = facts.closings.map(closingNet).filter((net) => net !== undefined)
  return nets.length > 1 ? sum(nets) : nets[0]
}

/** The decimals of a broker's quote: 1.10355, 150.123, 2400.55. A stored price has lost its trailing zeros. */
function quotedPlaces(price: number): number {
  const magnitude = Math.floor(Math.log10(Math.abs(price) || 1))
  return Math.max(2, (magnitude < 0 ? 4 : 5) - magnitude)
}

/** The closings' prices weighted by their lots. */
export function averageExit({ closings }: Facts): Decimal | undefined {
  const priced = closings.flatMap(({ price, lots }) => (price === undefined ? [] : [{ price, lots }]))
  const average = averagePrice(priced)
  if (priced.length < 2 || Number.isNaN(average)) return priced[0]?.price
  return round(average, Math.max(quotedPlaces(average), ...priced.map(({ price }) => decimalPlaces(price))))
}

export function stopIsOnWrongSide(side: Side, entry: Decimal, stop: Decimal): boolean {
  return side === 'LONG' ? Number(stop) >= Number(entry) : Number(stop) <= Number(entry)
}

/** Whether a price is so far from the entry that one of the two is more likely mistyped. */
export function isFarFrom(entry: Decimal | undefined, price: Decimal | undefined): boolean {
  return Math.abs(Number(price) / Number(entry) - 1) > 0.5
}

/** What the trade itself made or lost on one lot per unit of price. Unknown if it closed where it opened. */
export function unitValue({
  openPrice,
  closings,
}: Pick<Facts, 'openPrice' | 'closings'>): number | undefined {
  let money = 0
  let movedLots = 0
  for (const { price, profit, lots } of closings) {
    // The second leg of a close-by shows no profit although its price moved.
    if (price === undefined || profit === undefined || profit === '0') continue
    money += Math.abs(Number(profit))
    movedLots += Math.abs(Number(price) - Number(openPrice)) * Number(lots)
  }
  return movedLots > 0 ? money / movedLots : undefined
}

/** The stop's distance times the lots. Unknown for a stop on the wrong side. */
export function stopSpan(facts: Omit<Facts, 'account'>, stop: Decimal): number | undefined {
  const { openPrice, side, lots } = facts
  if (!side || openPrice === undefined || stopIsOnWrongSide(side, openPrice, stop)) return undefined
  return Math.abs(Number(openPrice) - Number(stop)) * Number(lots)
}

export function riskFromStop(facts: Omit<Facts, 'account'>, stop: Decimal): number | undefined {
  const risk = (stopSpan(facts, stop) ?? 0) * (unitValue(facts) ?? 0)
  return Number(risk.toPrecision(10)) || undefined
}

export interface Figures {
  result: Result
  net?: Decimal
  /** The initial risk in the account's currency. */
  risk?: number
  /** Net over risk, once the trade is closed. Unknown is undefined, never 0. */
  r?: number
}

export function figuresOf(
  facts: Omit<Facts, 'account'>,
  notes: { risk?: Decimal; initialStop?: Decimal },
): Figures {
  const net = netOf(facts)
  const stop = notes.initialStop ?? facts.firstStop
  const risk = Number(notes.risk) || (stop === undefined ? undefined : riskFromStop(facts, stop))
  if (!isClosed(facts)) return { result: 'PENDING', net, risk }

  const whole = facts.closings.every((closing) => (closing.net ?? closing.profit) !== undefined)
  if (!whole) return { result: facts.outcome ?? 'PENDING', net, risk }
  const amount = Number(net)
  const result = amount > 0 ? 'WIN' : amount < 0 ? 'LOSS' : 'BREAKEVEN'
  return { result, net, risk, r: risk === undefined ? undefined : amount / risk }
}
