// For a table whose rows could each be a trade, or each be a part of one.
import { sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { counted } from '#shared/platform/text/words.ts'
import type { Ask } from '../reading/questions.ts'
import type { Block } from '../tables/format.ts'
import { headingsId } from '../tables/layout.ts'
import { describeTrade } from '../reading/describe.ts'
import type { FileTrade } from '../reading/statement.ts'

const SHOWN_ROWS = 6

const rowsOf = ({ rows }: Block) =>
  rows
    .slice(0, SHOWN_ROWS)
    .map(({ number, cells }) => `Row ${number}: ${cells.filter(Boolean).join(', ').slice(0, 120)}`)

export function askIfFills(ask: Ask, block: Block, counts: { rows: number; positions: number }, why: string) {
  return ask(
    {
      code: 'rows',
      text: `${why} Is each row a whole trade, or one buy or sell?`,
      rows: rowsOf(block),
      answers: [
        { value: 'trades', label: 'Each row is a whole trade', gives: counted(counts.rows, 'trade') },
        { value: 'fills', label: 'Each row is one buy or sell', gives: counted(counts.positions, 'trade') },
      ],
    },
    [headingsId(block), 'fills'],
  )
}

/** `results` are the rows', in order. */
export function askIfPairs(ask: Ask, block: Block, results: { symbol: string; result?: Decimal }[]) {
  const waiting = new Set<string>()
  const seconds = results.filter(({ symbol, result }) => {
    const key = `${symbol} ${result}`
    return waiting.delete(key) || !waiting.add(key)
  })
  const gives = (trades: typeof results) =>
    `${counted(trades.length, 'closed trade')}, results of ${sum(trades.map(({ result }) => result))}`
  return ask(
    {
      code: 'rows',
      text: "Rows come in twos with the same result. Are they two trades, or one trade's entry and exit?",
      rows: rowsOf(block),
      answers: [
        { value: 'trades', label: 'Two trades', gives: gives(results) },
        { value: 'pairs', label: 'An entry and its exit', gives: gives(seconds) },
      ],
    },
    [headingsId(block), 'pairs'],
  )
}

/** With no results to show otherwise, a sell that closed an earlier position reads as a short that never ends. */
export function confirmFlatStart(ask: Ask, block: Block, open: FileTrade[]): void {
  if (open.length === 0) return
  const question = {
    code: 'began-flat',
    text: 'These positions are still open when the file ends. That is right only if nothing was open when it begins. Otherwise, export it again from an earlier day.',
    rows: open.slice(0, SHOWN_ROWS).map(describeTrade),
    answers: [{ value: 'yes', label: 'Nothing was open before', gives: counted(open.length, 'open trade') }],
  }
  ask(question, [headingsId(block), ...rowsOf(block).slice(0, 1)])
}
