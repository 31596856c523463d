import type { OpenPosition } from '#shared/sources/deals/deal.ts'
import { commentOf } from '#shared/sources/deals/interpret.ts'
import type { RemotePosition } from './metaapi/terminal.ts'

export function asOpen(position: RemotePosition): OpenPosition {
  const { id: ticket, symbol, volume: lots, brokerTime: openTime, openPrice, magic } = position
  const side = position.type === 'POSITION_TYPE_BUY' ? 'LONG' : 'SHORT'
  const [lastStop, target] = [position.stopLoss, position.takeProfit]
  return {
    ticket,
    symbol,
    side,
    lots,
    openTime,
    openPrice,
    lastStop,
    target,
    magic,
    comment: commentOf(position),
  }
}
