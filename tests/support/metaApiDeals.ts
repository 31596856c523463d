// A history from `history.ts` as MetaApi tells it. `ways` picks an answer wherever its real one is not known.
import { openLots, total } from './history.ts'

const TYPES = { buy: 'DEAL_TYPE_BUY', sell: 'DEAL_TYPE_SELL' }
const opposite = (side) => (side === 'buy' ? 'sell' : 'buy')

/** The broker is on UTC+2, and UTC+3 from the second Sunday of March to the first of November. */
function usualOffset(wall) {
  const year = new Date(wall).getUTCFullYear()
  const sunday = (month, from) =>
    Date.UTC(year, month, from + ((7 - new Date(Date.UTC(year, month, from)).getUTCDay()) % 7), 9)
  return wall >= sunday(2, 8) && wall < sunday(10, 1) ? 3 : 2
}

export function times(written, { offsetHours } = {}) {
  const brokerTime = `${written.replaceAll('.', '-')}.000`
  const wall = Date.parse(`${brokerTime.replace(' ', 'T')}Z`)
  return { time: new Date(wall - (offsetHours ?? usualOffset(wall)) * 3_600_000).toISOString(), brokerTime }
}

function cashDeals(history) {
  return history.cash.map(({ ticket, time, type, amount, comment }) => ({
    id: ticket,
    type: type === 'dividend' ? 'DEAL_DIVIDEND' : `DEAL_TYPE_${type.toUpperCase()}`,
    ...times(time, history),
    profit: amount,
    comment,
  }))
}

function openPosition(history, one, more) {
  return {
    id: one.ticket,
    type: `POSITION_TYPE_${one.side.toUpperCase()}`,
    symbol: one.symbol,
    ...times(one.openTime, history),
    openPrice: one.openPrice,
    volume: openLots(one),
    stopLoss: one.lastStop,
    takeProfit: one.target,
    swap: 0,
    commission: one.entryCommission ?? 0,
    unrealizedProfit: 12.34,
    profit: 9999,
    ...more,
  }
}

function fill(history, one, time, more) {
  return {
    symbol: one.symbol,
    ...times(time, history),
    positionId: one.ticket,
    stopLoss: one.lastStop,
    takeProfit: one.target,
    profit: 0,
    ...more,
  }
}

const REASONS = ['CLIENT', 'MOBILE', 'WEB', 'EXPERT', 'SL', 'TP', 'SO']

const entryOf = (one) => ({ type: TYPES[one.side], entryType: 'DEAL_ENTRY_IN', price: one.openPrice })

function exitOf(one, { lots, price, profit, commission, swap }) {
  return {
    type: TYPES[opposite(one.side)],
    entryType: 'DEAL_ENTRY_OUT',
    volume: lots,
    price,
    profit,
    commission,
    swap,
  }
}

function mt5(history) {
  const deals = history.positions.flatMap((one) => [
    fill(history, one, one.openTime, {
      ...entryOf(one),
      id: one.ticket * 10,
      orderId: one.ticket,
      volume: one.lots,
      commission: one.entryCommission,
      stopLoss: one.firstStop,
      takeProfit: one.firstTarget,
      comment: one.comment,
      magic: one.magic,
    }),
    ...one.exits.map((exit, index) =>
      fill(history, one, exit.time, {
        ...exitOf(one, exit),
        id: one.ticket * 10 + index + 1,
        orderId: 5e9 + one.ticket + index,
        reason: `DEAL_REASON_${REASONS[exit.reason ?? 0]}`,
      }),
    ),
  ])
  const open = history.positions.filter((one) => openLots(one) > 0)
  return { deals, positions: open.map((one) => openPosition(history, one)) }
}

/**
 * `mt4Parts` is `tickets` where each ticket of a partial close is a position, `grouped` where all are under the first,
 * and `uncommented` where they are grouped and the links are missing from the comments.
 */
function mt4(history, { mt4Parts = 'tickets' }) {
  const deals = []
  const positions = []
  for (const one of history.positions) {
    const parts = [...one.exits, ...(openLots(one) > 0 ? [{ lots: openLots(one) }] : [])]
    const entry = { ...entryOf(one), id: one.ticket, orderId: one.ticket, commission: one.entryCommission }
    if (mt4Parts !== 'tickets') deals.push(fill(history, one, one.openTime, { ...entry, volume: one.lots }))
    parts.forEach((part, index) => {
      const ticket = one.ticket + index
      const link =
        index < parts.length - 1 ? `to #${ticket + 1}` : index > 0 ? `from #${ticket - 1}` : one.comment
      const brokerComment = mt4Parts === 'uncommented' && parts.length > 1 ? undefined : link
      const own = {
        id: ticket,
        orderId: ticket,
        brokerComment,
        positionId: mt4Parts === 'tickets' ? ticket : one.ticket,
      }
      const commission = index === 0 ? one.entryCommission : 0
      if (mt4Parts === 'tickets')
        deals.push(fill(history, one, one.openTime, { ...entry, ...own, volume: part.lots, commission }))
      if (part.time) deals.push(fill(history, one, part.time, { ...exitOf(one, part), ...own }))
      else
        positions.push(
          openPosition(history, one, {
            id: mt4Parts === 'grouped' ? one.ticket : ticket,
            brokerComment,
            commission,
          }),
        )
    })
  }
  return { deals, positions }
}

/** What a terminal of this history holds. Its balance includes fees, which no deal shows. */
export function asMetaApi(history, platform, ways = {}) {
  const { deals, positions } = platform === 'mt4' ? mt4(history, ways) : mt5(history)
  const charged = history.positions.filter((one) => platform === 'mt5' || one.exits.length > 0)
  const balance = total([
    ...history.cash.filter(({ type }) => type !== 'credit').map(({ amount }) => amount),
    ...charged.flatMap((one) => [one.entryCommission, one.entryFee]),
    ...history.positions.flatMap(({ exits }) =>
      exits.flatMap((exit) => [exit.profit, exit.commission, exit.swap, exit.fee]),
    ),
  ])
  return { deals: [...cashDeals(history), ...deals], positions, balance }
}
