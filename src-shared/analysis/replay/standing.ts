// How positions stood at an instant of a replay. Nothing that came later counts.
import type { TradeView } from '../../journal/trades/calls.ts'
import { sum, sumOf, type Decimal } from '../../platform/money/decimal.ts'
import { tidy } from '../../sources/prices/course.ts'

export interface ReplayedFill {
  at: number
  isEntry: boolean
  lots: Decimal
  price?: number
  net?: Decimal
}

export interface Replayed extends Pick<
  TradeView,
  'id' | 'instrument' | 'currency' | 'openedAt' | 'closedAt' | 'risk' | 'assumed'
> {
  account: string
  symbol: string
  side?: 'LONG' | 'SHORT'
  /** Oldest first. */
  fills: ReplayedFill[]
  /** What one lot makes on one unit of price. */
  unitValue?: number
}

/** The close of the last whole bar, which ended at the instant `at`. */
export interface Quote {
  account: string
  symbol: string
  at: number
  bid: number
  spread: number
}

export interface Standing {
  position: Replayed
  isOpen: boolean
  openLots: Decimal
  /** The closings so far, with their costs. */
  closed: ReplayedFill[]
  /** From the average entry to the price that would close it now, in its favour. */
  move?: number
  /** What the open lots would make, before costs. Unknown without a price since the entry. */
  floating?: number
  /** Closed and floating together. */
  result?: number
}

function standingOf(position: Replayed, quote: Quote | undefined, until: number): Standing {
  const { side, unitValue, closedAt } = position
  const known = position.fills.filter(({ at }) => at <= until)
  let [lots, average] = [0, 0]
  for (const fill of known) {
    const size = Number(fill.lots)
    if (fill.isEntry) average = (average * lots + (fill.price ?? Number.NaN) * size) / (lots + size)
    lots = tidy(lots + (fill.isEntry ? size : -size))
  }
  const isOpen = closedAt === null || closedAt > until
  const closed = known.filter(({ isEntry }) => !isEntry)
  const isPriced = isOpen && side && average > 0 && quote && quote.at > position.openedAt && quote.at <= until
  // Bars are bids, and a short buys back at the ask.
  const move = isPriced
    ? tidy(side === 'LONG' ? quote.bid - average : average - quote.bid - quote.spread)
    : undefined
  const floating = !isOpen ? 0 : move === undefined || !unitValue ? undefined : tidy(move * lots * unitValue)
  const isKnown = floating !== undefined && closed.every(({ net }) => net !== undefined)
  const result = isKnown ? Number(sum(closed.map(({ net }) => net))) + floating : undefined
  return { position, isOpen, openLots: String(lots), closed, move, floating, result }
}

/** Only of those that had opened. */
export function standingsAt(positions: Replayed[], quotes: Quote[], until: number): Standing[] {
  const quoteOf = ({ account, symbol }: Replayed) =>
    quotes.find((quote) => quote.account === account && quote.symbol === symbol)
  return positions.flatMap((one) => (one.openedAt <= until ? standingOf(one, quoteOf(one), until) : []))
}

/** For each currency. As in the calendar, closings count from `since` on. */
export function totalsOf(standings: Standing[], since: number) {
  return [...Map.groupBy(standings, ({ position }) => position.currency)].map(([currency, some]) => ({
    currency,
    closed: sum(some.flatMap(({ closed }) => closed.map(({ at, net }) => (at >= since ? net : undefined)))),
    floating: some.every(({ floating }) => floating !== undefined)
      ? sumOf(some, ({ floating }) => floating)
      : undefined,
  }))
}
