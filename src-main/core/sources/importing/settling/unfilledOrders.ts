import { counted } from '#shared/platform/text/words.ts'
import type { Ask } from '../reading/questions.ts'
import type { Line } from '../tables/line.ts'
import { describeTrade } from '../reading/describe.ts'

/** A limit or stop order with no result may never have been filled, or be a trade that is open or broke even. */
export function settleUnfilledOrders(lines: Line[], ask: Ask): void {
  const orders = lines.flatMap((line) => (line.ifFilled ? [{ line, trade: line.ifFilled }] : []))
  if (orders.length === 0) return
  const answer = ask(
    {
      code: 'orders-filled',
      text: `${counted(orders.length, 'row has', 'rows have')} a limit or stop order and no result. Filled, or not?`,
      rows: orders.map(({ line, trade }) => `Row ${line.row}: ${describeTrade(trade)}`),
      answers: [
        { value: 'no', label: 'Never filled', gives: 'No trade is added' },
        {
          value: 'yes',
          label: 'Filled',
          gives: `${counted(orders.length, 'more trade')}, open or break-even`,
        },
      ],
    },
    orders.map(({ trade }) => describeTrade(trade)),
  )
  if (answer === 'yes')
    for (const { line, trade } of orders) Object.assign(line, { trade, caution: undefined })
}
