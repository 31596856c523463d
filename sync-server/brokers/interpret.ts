// MetaApi's words, in the journal's.
import { movesBalance, type CashEntry } from '../../src-shared/accounts/cashEntry.ts'
import type { OpenPosition, PositionDeal } from '../../src-shared/deals/deal.ts'
import { mt4Trades } from '../../src-shared/deals/mt4Position.ts'
import { asArchive } from '../../src-shared/deals/mt4Tickets.ts'
import { mt5Trades } from '../../src-shared/deals/mt5Position.ts'
import { sum, type Decimal } from '../../src-shared/money/decimal.ts'
import type { Platform } from '../../src-shared/records/ids.ts'
import type { Side, ToldTrade } from '../../src-shared/trades/facts.ts'
import type { RemoteDeal, RemotePosition } from './metaapi/terminal.ts'

export type ToldCash = Omit<CashEntry, 'account'>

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

export const isEntry = ({ entryType }: RemoteDeal) => entryType === 'DEAL_ENTRY_IN'

/** Undefined for any deal that is not a fill. */
export function positionOf({ type, entryType, symbol, positionId }: RemoteDeal): string | undefined {
  return (SIDES.has(type) && DIRECTIONS.has(entryType) && symbol && positionId) || undefined
}

/** The broker's comment has MT4's links between tickets, where MetaApi has rewritten the other. */
const commentOf = ({ comment, brokerComment }: RemoteDeal | RemotePosition) => brokerComment ?? comment

function asCash(deal: RemoteDeal): ToldCash {
  return {
    ticket: deal.id,
    time: deal.brokerTime,
    type: deal.type
      .replace(/^DEAL_(TYPE_)?/, '')
      .replaceAll('_', ' ')
      .toLowerCase(),
    amount: sum([deal.profit, deal.commission, deal.swap]),
    comment: commentOf(deal),
  }
}

export function balanceMove(deal: RemoteDeal): Decimal {
  const entry = asCash(deal)
  return movesBalance(entry) ? entry.amount : '0'
}

function asFill(deal: RemoteDeal): PositionDeal | undefined {
  const [position, side, direction] = [positionOf(deal), SIDES.get(deal.type), DIRECTIONS.get(deal.entryType)]
  const { brokerTime: time, symbol, profit, commission, swap, stopLoss: stop, takeProfit: target } = deal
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
    stop,
    target,
    ...fill,
    comment: commentOf(deal),
  }
}

export function asOpen(position: RemotePosition): OpenPosition {
  const { id: ticket, symbol, volume: lots, brokerTime: openTime, openPrice } = position
  const side = position.type === 'POSITION_TYPE_BUY' ? 'LONG' : 'SHORT'
  const [lastStop, target] = [position.stopLoss, position.takeProfit]
  return { ticket, symbol, side, lots, openTime, openPrice, lastStop, target, comment: commentOf(position) }
}

/** Every deal becomes part of a trade or a cash entry, so that no money is dropped. */
export function interpret(
  platform: Platform,
  deals: readonly RemoteDeal[],
  open: readonly OpenPosition[],
): { trades: ToldTrade[]; cash: ToldCash[] } {
  const fills: PositionDeal[] = []
  const cash: ToldCash[] = []
  for (const deal of deals) {
    const fill = asFill(deal)
    if (fill) fills.push(fill)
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
