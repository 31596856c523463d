// An exporter's rows as trades and cash entries, a batch at a time.
import type { OpenPosition } from '#shared/sources/deals/deal.ts'
import { interpret, positionOf, type ToldCash } from '#shared/sources/deals/interpret.ts'
import { asArchive, mendCloseBy, readComment } from '#shared/sources/deals/mt4Tickets.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { reasonInComment } from '#shared/journal/fields/exitReason.ts'
import type { ToldTrade } from '#shared/journal/trades/facts.ts'
import { byPosition } from '#shared/journal/trades/positions.ts'
import type { Export } from './readExport.ts'
import type { Row } from './rows.ts'
import { batchesOf } from '../../../platform/storage/batches.ts'

export interface ToldBatch {
  positions: ToldTrade[][]
  cash: ToldCash[]
}

/** A fill waits for at most one batch of a long history. */
const slicesOf = <Item>(items: Item[]) => batchesOf(items, undefined, 250)

const [MT4_BUY, MT4_SELL, MT4_BALANCE, MT4_CREDIT] = [0, 1, 6, 7]

export function openPositions({ position }: Export): OpenPosition[] {
  return position.map(({ price: _price, floating: _floating, ...open }) => open)
}

function* fromDeals(file: Export): Generator<ToldBatch> {
  const deals = new Map(file.deal.map((deal) => [deal.id, deal])).values()
  const groups = Map.groupBy(deals, (deal) => positionOf(deal) ?? `cash ${deal.positionId ?? deal.id}`)
  const open = new Map(openPositions(file).map((position) => [position.ticket, position]))
  for (const keys of slicesOf([...new Set([...groups.keys(), ...open.keys()])])) {
    const own = keys.flatMap((key) => groups.get(key) ?? [])
    const { trades, cash } = interpret(
      'mt5',
      own,
      keys.flatMap((key) => open.get(key) ?? []),
    )
    yield { positions: byPosition(trades), cash }
  }
}

function closedTicket(order: Row<'order'>): ToldTrade {
  const { type, closeTime: time, closePrice: price, profit, commission, swap, comment, ...opening } = order
  const closing = {
    time,
    lots: order.lots,
    price,
    profit,
    commission,
    swap,
    reason: reasonInComment(comment),
  }
  return {
    ...opening,
    side: type === MT4_BUY ? 'LONG' : 'SHORT',
    closings: [closing],
    ...readComment(comment),
  }
}

function cashOrder({ ticket, type, openTime, profit, commission, swap, comment }: Row<'order'>): ToldCash {
  const amount = sum([profit, commission, swap])
  return { ticket, time: openTime, type: type === MT4_CREDIT ? 'credit' : 'balance', amount, comment }
}

/** The types between a sale and a balance entry are pending orders, which were never trades. */
function* fromOrders(file: Export): Generator<ToldBatch> {
  const closed = file.order.filter(({ type }) => type === MT4_BUY || type === MT4_SELL).map(closedTicket)
  // A ticket that closed while the file was written is in both lists.
  const done = new Set(closed.map(({ ticket }) => ticket))
  const open = openPositions(file)
    .filter(({ ticket }) => !done.has(ticket))
    .map((position) => ({ ...position, closings: [], ...readComment(position.comment) }))
  const trades = [...closed.filter((trade) => !asArchive(trade)), ...open]
  mendCloseBy(trades)
  const cash = [
    ...file.order.filter(({ type }) => type >= MT4_BALANCE).map(cashOrder),
    ...closed.flatMap((trade) => asArchive(trade) ?? []),
  ]
  for (const entries of slicesOf(cash)) yield { positions: [], cash: entries }
  for (const positions of slicesOf(byPosition(trades))) yield { positions, cash: [] }
}

export function toldIn(file: Export): Generator<ToldBatch> {
  return file.platform === 'mt4' ? fromOrders(file) : fromDeals(file)
}
