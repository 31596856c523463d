// Rows of a trader's own table that contradict themselves.
import { negate, subtract, sum } from '#shared/platform/money/decimal.ts'
import { counted } from '#shared/platform/text/words.ts'
import type { Closing } from '#shared/journal/trades/facts.ts'
import { closingCosts, netOf } from '#shared/journal/trades/figures.ts'
import type { Ask } from '../reading/questions.ts'
import type { FileTrade } from '../reading/statement.ts'
import type { Layout } from '../tables/layout.ts'
import type { Line } from '../tables/line.ts'
import { describeTrade, netOfAll, plainAmount, shortTime } from '../reading/describe.ts'

type TradeLine = Line & { trade: FileTrade }

/** One way to read an odd row. Without `read`, it stays as it is. */
interface Reading {
  value: string
  label: string
  read?(line: TradeLine, layout: Layout): FileTrade
  /** Where the net does not tell the answers apart. */
  gives?: string
}

interface Oddity {
  code: string
  isOdd(line: TradeLine): boolean
  /** Follows "2 rows have". */
  text: string
  describe?(line: TradeLine): string
  readings: Reading[]
  likely?(odd: TradeLine[], all: TradeLine[]): string | undefined
}

/** Above zero where the price went the trade's way; NaN without both prices and a direction. */
function moveOf({ side, openPrice, closings: [closing] }: FileTrade): number {
  if (!side || !openPrice || !closing?.price) return NaN
  return (Number(closing.price) - Number(openPrice)) * (side === 'LONG' ? 1 : -1)
}

function asLoss(closing: Closing, hasGross: boolean): Closing {
  const costs = closingCosts(closing)
  if (closing.net !== undefined && !hasGross)
    return { ...closing, net: negate(closing.net), profit: subtract(negate(closing.net), costs) }
  const profit = negate(closing.profit ?? '0')
  return { ...closing, profit, net: closing.net && sum([profit, costs]) }
}

const withLoss: Reading['read'] = ({ trade }, { at }) => ({
  ...trade,
  closings: trade.closings.map((closing) => asLoss(closing, at.profit >= 0)),
})

const closedOnOpening = ({ trade, undated }: TradeLine) => ({ ...trade, closings: undated ? [undated] : [] })

const ODDITIES: Oddity[] = [
  {
    code: 'no-closing-date',
    isOdd: ({ undated }) => undated !== undefined,
    text: 'a result but no closing date. Closed, or still open?',
    describe: (line) => describeTrade(closedOnOpening(line)),
    readings: [
      { value: 'closed', label: 'Closed on the day of opening', read: closedOnOpening },
      { value: 'open', label: 'Still open, so the result does not count yet' },
    ],
    likely: (odd) => (odd.every(({ undated }) => undated?.price) ? 'closed' : undefined),
  },
  {
    code: 'marked-as-loss',
    isOdd: ({ caution, trade }) => caution === 'gainOnLoss' && trade.closings.length > 0 && !moveOf(trade),
    text: 'a gain beside the word for a loss or a stop. Is a minus missing?',
    readings: [
      { value: 'loss', label: 'Yes, a loss', read: withLoss },
      { value: 'gain', label: 'No, a gain as written' },
    ],
  },
  {
    code: 'against-prices',
    isOdd: ({ trade }) =>
      moveOf(trade) < 0 && Number(trade.closings[0]?.profit) > 0 && Number(netOf(trade)) > 0,
    text: 'a gain although the price went against the trade. What is wrong?',
    readings: [
      { value: 'loss', label: 'A minus is missing', read: withLoss },
      {
        value: 'direction',
        label: 'The direction is the wrong way round',
        read: ({ trade }) => ({ ...trade, side: trade.side === 'LONG' ? 'SHORT' : 'LONG' }),
      },
      { value: 'gain', label: 'The result and the direction are right' },
    ],
    likely: (odd, all) =>
      odd.every(({ caution }) => caution === 'gainOnLoss') ||
      !all.some(({ trade }) => Number(trade.closings[0]?.profit) < 0)
        ? 'loss'
        : undefined,
  },
  {
    code: 'closed-before-opened',
    // A closing date with no time of day reads as midnight.
    isOdd: ({ trade: { openTime, closings } }) =>
      closings.some(({ time }) => time < openTime && !time.startsWith(`${openTime.slice(0, 10)}T00:00:00`)),
    text: 'a closing time before the opening time. Which is right?',
    describe: ({ trade }) => `${describeTrade(trade)}, closed ${shortTime(trade.closings[0]?.time ?? '')}`,
    readings: [
      {
        value: 'opening',
        label: 'The opening time',
        gives: 'The result counts on the day of opening',
        read: ({ trade }) => ({
          ...trade,
          closings: trade.closings.map((closing) => ({ ...closing, time: trade.openTime })),
        }),
      },
      {
        value: 'closing',
        label: 'The closing time',
        gives: 'The result counts on the day of closing, as written',
      },
    ],
  },
]

/** Asks once about each kind of odd row, and reads those rows as the answer says. */
export function settleOddRows(lines: Line[], layout: Layout, ask: Ask): void {
  const all = lines.filter((line): line is TradeLine => line.trade !== undefined && !line.isBuilt)
  for (const oddity of ODDITIES) {
    const odd = all.filter((line) => oddity.isOdd(line))
    if (odd.length === 0) continue
    const described = odd.map((line) => oddity.describe?.(line) ?? describeTrade(line.trade))
    const others = subtract(
      netOfAll(lines.flatMap(({ trade }) => trade ?? [])),
      netOfAll(odd.map(({ trade }) => trade)),
    )
    const netWith = (reading: Reading) =>
      sum([others, netOfAll(odd.map((line) => reading.read?.(line, layout) ?? line.trade))])
    const answer = ask(
      {
        code: oddity.code,
        text: `${counted(odd.length, 'row has', 'rows have')} ${oddity.text}`,
        rows: odd.map(({ row }, index) => `Row ${row}: ${described[index]}`),
        answers: oddity.readings.map((reading) => ({
          value: reading.value,
          label: reading.label,
          gives: reading.gives ?? `Net ${plainAmount(netWith(reading))}`,
        })),
        likely: oddity.likely?.(odd, all),
      },
      described,
    )
    const chosen = oddity.readings.find(({ value }) => value === answer)
    for (const line of odd) {
      line.asWritten ??= line.trade
      line.trade = chosen?.read?.(line, layout) ?? line.trade
    }
  }
}
