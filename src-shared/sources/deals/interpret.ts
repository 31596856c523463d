// Deals in MetaTrader's own words, as MetaApi and the exporter both give them, put into the journal's.
import { movesBalance } from '../../journal/accounts/balance.ts'
import type { CashEntry } from '../../journal/accounts/cashEntry.ts'
import { sum, type Decimal } from '../../platform/money/decimal.ts'
import type { Platform } from '../../platform/records/ids.ts'
import type { Time } from '../../platform/time/brokerClock.ts'
import { reasonInComment, reasonNamed } from '../../journal/fields/exitReason.ts'
import type { Side, ToldTrade } from '../../journal/trades/facts.ts'
import type { OpenPosition, PositionDeal } from './deal.ts'
import { mt4Trades } from './mt4Position.ts'
import { asArchive } from './mt4Tickets.ts'
import { mt5Trades } from './mt5Position.ts'

/** A fill or a cash entry. Costs, stops and targets of zero are left out. */
export interface TerminalDeal {
  id: string
  type: string
  entryType?: string
  brokerTime: Time
  positionId?: string | null
  orderId?: string | null
  symbol?: string
  volume?: Decimal | null
  price?: Decimal | null
  profit: Decimal
  commission?: Decimal
  swap?: Decimal
  fee?: Decimal
  stopLoss?: Decimal
  takeProfit?: Decimal
  comment?: string
  brokerComment?: string
  /** Such as `DEAL_REASON_SL`. */
  reason?: string
  magic?: string
}

export interface ToldCash extends Omit<CashEntry, 'account'> {
  /** For a fill that the broker has cancelled: its position, and all of that position's cancelled fills. */
  cancels?: { position: string; fills: TerminalDeal[] }
}

export interface Told {
  trades: ToldTrade[]
  cash: ToldCash[]
}

const SIDES = new Map<string, Side>([
  ['DEAL_TYPE_BUY', 'LONG'],
  ['DEAL_TYPE_SELL', 'SHORT'],
])

const DIRECTIONS = new Map<string | undefined, PositionDeal['direction']>([
  ['DEAL_ENTRY_IN', 'in'],
  ['DEAL_ENTRY_OUT', 'out'],
  ['DEAL_ENTRY_OUT_BY', 'out by'],
  ['DEAL_ENTRY_INOUT', 'in/out'],
])

export const isEntry = ({ entryType }: TerminalDeal) => entryType === 'DEAL_ENTRY_IN'

/** MT5 retypes a fill that the broker cancels, zeroes its profit, and settles that by a balance entry. */
const isCancelled = ({ type }: TerminalDeal) => type.endsWith('_CANCELED')

/** Undefined for any deal that is not a fill. */
export function positionOf({ type, entryType, symbol, positionId }: TerminalDeal): string | undefined {
  return (SIDES.has(type) && DIRECTIONS.has(entryType) && symbol && positionId) || undefined
}

/** The broker's comment has MT4's links between tickets, where MetaApi has rewritten the other. */
export const commentOf = ({ comment, brokerComment }: Pick<TerminalDeal, 'comment' | 'brokerComment'>) =>
  brokerComment ?? comment

function asCash(deal: TerminalDeal): ToldCash {
  return {
    ticket: deal.id,
    time: deal.brokerTime,
    type: deal.type
      .replace(/^DEAL_(TYPE_)?/, '')
      .replaceAll('_', ' ')
      .toLowerCase(),
    amount: sum([deal.profit, deal.commission, deal.swap, deal.fee]),
    comment: commentOf(deal),
  }
}

export function balanceMove(deal: TerminalDeal): Decimal {
  const entry = asCash(deal)
  return movesBalance(entry) ? entry.amount : '0'
}

/** A mark in the comment comes first, since MT4's own reason tells only who opened a ticket. */
function reasonOf(deal: TerminalDeal): PositionDeal['reason'] {
  const marked = reasonInComment(commentOf(deal))
  const isStated = deal.reason !== undefined && deal.reason !== 'DEAL_REASON_UNKNOWN'
  return marked === 'unmarked' && isStated ? reasonNamed(deal.reason) : marked
}

function asFill(deal: TerminalDeal): PositionDeal | undefined {
  const [position, side, direction] = [positionOf(deal), SIDES.get(deal.type), DIRECTIONS.get(deal.entryType)]
  const { brokerTime: time, symbol, profit, commission, swap, fee, stopLoss: stop, takeProfit: target } = deal
  if (!position || !side || !direction || !symbol) return undefined
  const fill = { lots: deal.volume ?? '0', price: deal.price ?? '0', order: deal.orderId ?? deal.id }
  return {
    position,
    side,
    direction,
    time,
    symbol,
    profit,
    commission,
    swap,
    fee,
    stop,
    target,
    ...fill,
    comment: commentOf(deal),
    reason: reasonOf(deal),
    magic: deal.magic,
  }
}

/** Every deal becomes part of a trade or a cash entry, so that no money is dropped. */
export function interpret(
  platform: Platform,
  deals: readonly TerminalDeal[],
  open: readonly OpenPosition[],
): Told {
  const fills: PositionDeal[] = []
  const cash: ToldCash[] = []
  const cancelled = Map.groupBy(deals.filter(isCancelled), ({ positionId }) => positionId)
  for (const deal of deals) {
    const [fill, position] = [asFill(deal), deal.positionId]
    if (fill) fills.push(fill)
    else if (position && isCancelled(deal))
      cash.push({ ...asCash(deal), cancels: { position, fills: cancelled.get(position) ?? [] } })
    else cash.push(asCash(deal))
  }
  const positions = Map.groupBy(fills, ({ position }) => position)
  if (platform === 'mt4') {
    const tickets = mt4Trades(positions, open)
    const archive = tickets.flatMap((trade) => asArchive(trade) ?? [])
    return { trades: tickets.filter((trade) => !asArchive(trade)), cash: [...cash, ...archive] }
  }
  const stillOpen = new Map(open.map((position) => [position.ticket, position]))
  const tickets = new Set([...positions.keys(), ...stillOpen.keys()])
  return { trades: [...tickets].flatMap((id) => mt5Trades(positions.get(id) ?? [], stillOpen.get(id))), cash }
}
