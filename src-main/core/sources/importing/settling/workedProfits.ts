import { contractOf, instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { Ask } from '../reading/questions.ts'
import type { Block } from '../tables/format.ts'
import { isQuantity } from '../tables/fromPrices.ts'
import { headingsId, type Layout } from '../tables/layout.ts'
import type { Line } from '../tables/line.ts'
import { describeTrade, netOfAll, plainAmount } from '../reading/describe.ts'

/** A lot of a currency pair or of gold has one size at every broker. That of an index, oil or a coin does not. */
const hasOneSize = (symbol: string) =>
  contractOf(symbol, {})?.size === '100000' || instrumentOf(symbol).startsWith('XAU')

/** For a table with no result, whose profits were worked out from its prices. */
export function confirmContractSizes(lines: Line[], block: Block, { at }: Layout, ask: Ask): void {
  if (isQuantity(block.headings[at.lots])) return
  const trades = lines.flatMap(({ trade }) => trade ?? [])
  const guessed = trades.filter(({ symbol, closings }) => closings.length > 0 && !hasOneSize(symbol))
  const examples = [...new Map(guessed.map((trade) => [trade.symbol, trade])).values()]
  if (examples.length === 0) return
  ask(
    {
      code: 'contract-sizes',
      text: 'This file has no profit column, and brokers differ on the size of these lots. Add the column, or are these results right?',
      rows: examples.map(
        (trade) => `${describeTrade(trade)}, at ${contractOf(trade.symbol, {})?.size ?? 1} a lot`,
      ),
      answers: [{ value: 'usual', label: 'They are right', gives: `Net ${plainAmount(netOfAll(trades))}` }],
    },
    [headingsId(block), ...examples.map(({ symbol }) => symbol).sort()],
  )
}
