// What has happened on an account, and what it holds now: by its terminal where one is heard, else by the journal.
import { isFunded } from '../../journal/accounts/balance.ts'
import { once } from '../../platform/caching/cached.ts'
import { ExactSum, subtract, sum, type Decimal } from '../../platform/money/decimal.ts'
import { STALE_AFTER, type LiveAccount } from '../../sources/terminals/live.ts'
import type { Side } from '../../journal/trades/facts.ts'
import type { Assumed } from './assumptions.ts'
import type { Closings } from './possibleCopies.ts'

export interface OpenPosition {
  trade: string
  symbol: string
  side?: Side
  lots: Decimal
  openPrice?: Decimal
  /** The price at which `floating` was taken. Without one, nothing of the position is in the equity. */
  price?: Decimal
  floating?: Decimal
  stop?: Decimal
  /** As the trader typed it. */
  risk?: Decimal
}

export interface Activity {
  startingBalance: Decimal
  /** The starting balance and each joined account's opening deposits, where there can be more than one. */
  fundings: number[]
  closings: Closings
  /** `closedAt` is Infinity while any part is open. */
  trades: { openedAt: ArrayLike<number>; closedAt: ArrayLike<number>; lots: ArrayLike<number> }
  /** Cash entries without credit, the commission of open positions, and losses that are counted at their risk. */
  cash: { at: number; amount: number; isResult: boolean }[]
  open: OpenPosition[]
  assumed: Assumed[]
}

export interface Funds {
  /** Anything but `live` is an estimate. */
  basis: 'live' | 'stale' | 'closed'
  heardAt?: number
  /** Undefined where the journal holds no deposit or starting balance, and no terminal has been heard. */
  balance?: Decimal
  floating: Decimal
  positions: OpenPosition[]
  /** How far the terminal's balance is below the journal's. The loss that the journal lacks could be today's. */
  missingLoss?: Decimal
}

function closedAfter({ at, amount }: Activity['closings'], instant: number): Decimal {
  const closed = new ExactSum()
  for (let row = at.length - 1; row >= 0 && (at[row] ?? 0) > instant; row--) closed.add(amount[row] ?? 0)
  return closed.decimal
}

/** Cached: prices arrive every second, but closings rarely change. */
const closedInAll = once((closings: Closings) => closedAfter(closings, -Infinity))

function paidAfter(cash: Activity['cash'], instant: number): Decimal {
  const paid = new ExactSum()
  for (const { at, amount } of cash) if (at > instant) paid.add(amount)
  return paid.decimal
}

function fromJournal({ startingBalance, cash, trades, closings, open }: Activity): Funds {
  const first = closings.at[0] ?? trades.openedAt[0] ?? Infinity
  const balance = isFunded(startingBalance, cash, first)
    ? sum([startingBalance, closedInAll(closings), paidAfter(cash, -Infinity)])
    : undefined
  return { basis: 'closed', balance, floating: '0', positions: open }
}

/** A loss last heard of is taken to stand, and a profit is not counted on. */
function fromOldWord(activity: Activity, { heardAt, balance, positions: heard }: LiveAccount): Funds {
  const positions = activity.open.map((held): OpenPosition => {
    const last = heard.find(({ trade, lots }) => trade === held.trade && lots === held.lots)
    return !last
      ? held
      : Number(last.floating) < 0
        ? { ...last, risk: held.risk }
        : { ...held, stop: last.stop }
  })
  const since = sum([balance, closedAfter(activity.closings, heardAt), paidAfter(activity.cash, heardAt)])
  return {
    basis: 'stale',
    heardAt,
    balance: since,
    missingLoss: missingLoss(activity, since),
    floating: sum(positions.map(({ floating }) => floating)),
    positions,
  }
}

function missingLoss(activity: Activity, balance: Decimal): Decimal | undefined {
  const gap = subtract(fromJournal(activity).balance ?? balance, balance)
  // Some commissions have more decimals than the balance does, so a gap of $1 in $100,000 is let pass.
  return Number(gap) > Math.abs(Number(balance)) / 100_000 ? gap : undefined
}

export function fundsOf(activity: Activity, live: LiveAccount | undefined, now: number): Funds {
  if (!live) return fromJournal(activity)
  if (Math.abs(now - live.heardAt) > STALE_AFTER) return fromOldWord(activity, live)
  const { heardAt, balance, equity } = live
  const risks = new Map(activity.open.map(({ trade, risk }) => [trade, risk]))
  const positions = live.positions.map((position) => ({ ...position, risk: risks.get(position.trade) }))
  // MetaTrader's equity includes the broker's credit, which is not the trader's to lose.
  const [byEquity, byPositions] = [subtract(equity, balance), sum(positions.map(({ floating }) => floating))]
  const floating = Number(byEquity) < Number(byPositions) ? byEquity : byPositions
  return { basis: 'live', heardAt, balance, floating, positions, missingLoss: missingLoss(activity, balance) }
}
