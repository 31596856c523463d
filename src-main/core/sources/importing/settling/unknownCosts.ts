import { sum } from '#shared/platform/money/decimal.ts'
import { readNumber } from '#shared/platform/money/notation.ts'
import type { Ask } from '../reading/questions.ts'
import { sampleColumns } from '../tables/columnKinds.ts'
import { unusedNumbers } from '../tables/doubts.ts'
import type { Block, TableFormat } from '../tables/format.ts'
import { headingsId, layoutOf, type Layout } from '../tables/layout.ts'
import { plainAmount } from '../reading/describe.ts'
import { added, asCost, costsOf, movesBy } from '../tables/netColumn.ts'

const FIRST_ROWS = 30
/** What traders score and measure in their journals, and what exports say of a position. */
const NO_MONEY_PAID =
  /risk|rating|grade|confidence|conviction|quality|stars|mood|emotion|sleep|stress|focus|discipline|^(atr|rsi|adx|ema|sma|vix)|price|^(high|low)|timeframe|^tf$|bars|candles|count|streak|^etd$|runup|excursion|size|^(tp|sl|target|stop)|(conversion|exchange|fx)rate|^(trade|sr|s)?(no|id|#)?$/

const sizeOf = (numbers: number[]) => numbers.reduce((total, value) => total + Math.abs(value || 0), 0)

/** A cost is small beside the results, does not win and lose with them, and does not count the rows. */
function couldBeCost(numbers: number[], results: number[]): boolean {
  const mirrors =
    numbers.some((value) => value > 0) &&
    numbers.some((value) => value < 0) &&
    numbers.every((value, row) => !value || !results[row] || Math.sign(value) === Math.sign(results[row]))
  const counts =
    numbers.length > 2 && numbers.every((value, row) => row === 0 || value === Number(numbers[row - 1]) + 1)
  const isSmall = sizeOf(numbers) < sizeOf(results) * (numbers.some((value) => value < 0) ? 3 : 1)
  return isSmall && !mirrors && !counts
}

/** Gives the role of a cost to each unknown column that the balance, or else the trader, says is one. */
export function settleUnknownCosts(
  block: Block,
  layout: Layout,
  { format, given, ask }: { format?: TableFormat; given: ReadonlySet<number>; ask: Ask },
): Layout {
  const { headings, rows } = block
  const { at, columns } = layout
  if (at.net >= 0) return layout
  const roles = [...layout.roles]
  const results = columns[at.profit]?.numbers ?? []
  for (const { heading, numbers } of unusedNumbers(roles, headings, columns)) {
    const index = headings.indexOf(heading)
    const isListed = given.has(index) || Object.hasOwn(format?.roles ?? {}, heading.key)
    if (isListed || NO_MONEY_PAID.test(heading.key) || !couldBeCost(numbers, results)) continue
    const isPaid = sizeOf(added(numbers, asCost(numbers))) === 0
    // Such an export prints its costs with a minus.
    if (isPaid && format && !format.unsignedCosts) continue

    const start = sampleColumns(rows.slice(0, FIRST_ROWS), headings.length)
    const own = asCost(start[index]?.numbers ?? [])
    const nets = added(start[at.profit]?.numbers ?? [], costsOf(roles, start))
    const balances = start[at.balance]?.numbers ?? []
    if (movesBy(balances, nets, own)) continue
    const total = Number(sum(rows.map(({ cells }) => readNumber(cells[index] ?? '', '.'))))
    const change = `The net goes ${isPaid || total < 0 ? 'down' : 'up'} by ${plainAmount(Math.abs(total))}`
    const answer = movesBy(balances, added(nets, own), own)
      ? 'yes'
      : ask(
          {
            code: `cost-${heading.key.replace(/[^\p{L}\p{N}]/gu, '')}`,
            text: `Is "${heading.text}" a cost that is not yet in "${headings[at.profit]?.text}"?`,
            rows: rows
              .filter(({ cells }) => /[1-9]/.test(cells[index] ?? ''))
              .map(
                ({ number, cells }) =>
                  `Row ${number}: ${cells[index]} beside a result of ${cells[at.profit] || 0}`,
              ),
            answers: [
              { value: 'yes', label: 'Yes, count it as a cost', gives: change },
              { value: 'no', label: 'No, leave it out', gives: 'The net stays as the file has it' },
            ],
          },
          [headingsId(block)],
        )
    if (answer === 'yes') roles[index] = 'fee'
  }
  return layoutOf(roles, columns)
}
