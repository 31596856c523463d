import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import type { Context, Handlers } from '../handler.ts'
import { tradeOrder } from '../storage/ledger.ts'
import { selectTrades } from '../trades/selection.ts'

function queue(context: Context, filter: TradeFilter) {
  return selectTrades(context, { ...filter, trashed: false }).filter(({ byHand, marks }) => !byHand && !marks)
}

export const reviewHandlers: Handlers<'review'> = {
  'review.count': ({ filter }, context) => queue(context, filter).length,

  'review.next'({ filter, after }, context) {
    const { ledger, records } = context.journal
    const key = after === undefined ? undefined : records.find('trade', after)?.key
    const last = key && ledger.lines().trades.findLast((trade) => trade.key === key)
    const next = queue(context, filter).findLast((trade) => !last || tradeOrder(trade, last) < 0)
    return (next && records.byKey(next.key)?.id) ?? null
  },
}
