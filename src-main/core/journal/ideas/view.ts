import { RESULTS } from '#shared/journal/columns/tradeColumns.ts'
import type { IdeaView, PositionLine } from '#shared/journal/ideas/calls.ts'
import { figuresOfIdea, Total } from '#shared/journal/ideas/figures.ts'
import { readBand } from '#shared/journal/trades/assumed.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { toDecimal } from '#shared/platform/money/decimal.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { partsAt } from '../trades/parts.ts'
import { viewTrade } from '../trades/view.ts'

function lineOf(trade: TradeView): PositionLine {
  const { id, accountName, currency, openedAt, closedAt, result, net, risk, r, assumed, facts } = trade
  const { account, lots, openPrice: entry } = facts
  return {
    id,
    account,
    accountName,
    currency,
    openedAt,
    closedAt,
    result,
    net,
    risk,
    r,
    assumed,
    lots,
    entry,
  }
}

export function viewIdea(journal: Journal, keys: number[], accountOf = accountLookup(journal)): IdeaView {
  const positions = keys.flatMap((key) => {
    const parts = partsAt(journal, key)
    return parts ? lineOf(viewTrade(journal, parts, accountOf)) : []
  })
  const totals = new Map<string, Total>()
  for (const { currency, result, lots, net, risk } of positions) {
    const total = cached(totals, currency, () => new Total())
    total.add(RESULTS.indexOf(result), Number(lots), Number(net), Number(risk))
  }
  const { result, lots, r } = figuresOfIdea(
    [...totals.values()],
    readBand(journal.records.get('settings', 'display')),
  )
  return {
    positions,
    result: RESULTS[result] ?? 'PENDING',
    nets: [...totals].flatMap(([currency, { amounts, net }]) =>
      amounts ? { currency, net: net.decimal } : [],
    ),
    lots: toDecimal(lots),
    r: Number.isNaN(r) ? undefined : r,
  }
}
