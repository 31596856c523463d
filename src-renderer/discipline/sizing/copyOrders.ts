import type { CopyInputs } from '#shared/discipline/sizing/calls.ts'
import { nearestBreach, symbolIn } from '#shared/discipline/sizing/copies.ts'
import { openRisk } from '#shared/discipline/sizing/lotSize.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { specOf } from '#shared/sources/prices/pricing.ts'
import { readOrder, type OrderDraft, type OrderReading } from './orderDraft.ts'

export interface CopyOrder {
  inputs: CopyInputs
  /** As this account's broker writes it. */
  symbol: string
  reading: OrderReading
}

/** The order in each account, by its own risk, costs and symbol. `shown` is the account that the form shows. */
export function copyOrders(draft: OrderDraft, accounts: CopyInputs[], shown: string): CopyOrder[] {
  const typed = draft.symbol.trim()
  return accounts.map((inputs) => {
    const { account, market, lastTraded } = inputs
    // The form's own size is by the typed name, where the terminal has one of that instrument.
    const listed = account === shown ? specOf(typed, market.symbols)?.symbol : undefined
    const symbol = typed && (listed ?? symbolIn(typed, market, lastTraded))
    const adjusts = account === shown && draft.adjusts
    return { inputs, symbol, reading: readOrder({ ...draft, symbol, adjusts }, inputs) }
  })
}

export function nearestOf(orders: CopyOrder[]) {
  return nearestBreach(
    orders.map(({ inputs: { account, status, funds, market }, reading }) => {
      const open = openRisk(funds.positions, market, { ...reading, rate: reading.given.rate })
      return { account, status, loss: sum([open.total, reading.sized?.size.loss]) }
    }),
  )
}
