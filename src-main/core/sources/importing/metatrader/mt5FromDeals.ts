// Older terminals and the Strategy Tester print no Positions table, so positions are rebuilt from deals.
import { counted } from '#shared/platform/text/words.ts'
import { opposite, type Deal } from '#shared/sources/deals/deal.ts'
import {
  addEntry,
  close,
  closingOf,
  enter,
  noteOpenCosts,
  reverse,
  type Held,
} from '#shared/sources/deals/held.ts'
import type { Ask } from '../reading/questions.ts'
import type { FileTrade } from '../reading/statement.ts'
import { plainAmount, shortTime } from '../reading/describe.ts'
import { ExitPairing } from './mt5Pairing.ts'
import type { Mt5Tables } from './mt5Positions.ts'

/** An exit that the report does not tie to one position. */
interface Doubt {
  exit: Deal
  rivals: Held[]
}

/** Positions that all closed in that second, for the same money, are the same trades however they are paired. */
function closedAlike({ exit, rivals }: Doubt): boolean {
  const closesSo = ({ trade }: Held) =>
    trade.closings.some(
      ({ time, lots, price, profit, swap }) =>
        time === exit.time &&
        lots === exit.lots &&
        price === exit.price &&
        profit === exit.profit &&
        swap === exit.swap,
    )
  return rivals.every(closesSo)
}

function rebuild({ deals, orders, open, netting }: Mt5Tables, first: 'oldest' | 'newest' | 'same size') {
  const tradeOf = new Map<Deal, FileTrade>()
  const doubts: Doubt[] = []
  const cent = deals.some(({ profit }) => profit.includes('.')) ? 0.0101 : 1.01

  for (const own of Map.groupBy(deals, ({ symbol }) => symbol).values()) {
    const held: Record<Deal['side'], Held[]> = { LONG: [], SHORT: [] }
    const pairing = netting ? undefined : new ExitPairing(own, orders, open, cent)
    function begin(position: Held, deal: Deal): void {
      const order = orders.get(deal.order)
      position.trade.firstStop = order?.stop
      position.trade.firstTarget = order?.target
      tradeOf.set(deal, position.trade)
      held[deal.side].push(position)
    }
    function closedBy(exit: Deal, index: number): Held | undefined {
      const positions = held[opposite(exit.side)]
      if (!pairing)
        return positions.find(({ lots }) => exit.direction === 'in/out' || Number(lots) >= Number(exit.lots))
      const rivals = pairing.rivals(positions, exit, index)
      if (first === 'newest') rivals.reverse()
      const chosen = rivals.find(({ lots }) => lots === exit.lots && first === 'same size') ?? rivals[0]
      if (!chosen) return undefined
      if (rivals.length > 1) doubts.push({ exit, rivals })
      pairing.paired(chosen, exit)
      return chosen
    }

    for (const [index, deal] of own.entries()) {
      if (deal.direction === 'in') {
        const last = held[deal.side].at(-1)
        if (last && (netting || last.trade.ticket === deal.order)) addEntry(last, deal)
        else begin(enter(deal, { ticket: deal.order }), deal)
        continue
      }
      const side = opposite(deal.side)
      const position = closedBy(deal, index)
      if (!position) {
        // Its entry is before the report's period. The money is real, so it stands as a trade of its own.
        const { order: ticket, symbol, lots, time } = deal
        tradeOf.set(deal, { ticket, symbol, side, lots, openTime: time, closings: [closingOf(deal, lots)] })
        continue
      }
      if (deal.direction === 'in/out') {
        const next = reverse(position, deal)
        if (next) {
          next.trade.listedAs = deal.order
          begin(next, deal)
        }
      } else close(position, deal)
      if (Number(position.lots) <= 0) held[side].splice(held[side].indexOf(position), 1)
    }
    for (const position of [...held.LONG, ...held.SHORT]) noteOpenCosts(position)
  }
  return {
    trades: deals.flatMap((deal) => tradeOf.get(deal) ?? []),
    doubts: doubts.filter((doubt) => !closedAlike(doubt)),
  }
}

function describeDoubt({ exit, rivals }: Doubt): string {
  const entries = rivals
    .slice(0, 3)
    .map(
      ({ trade }) => `#${trade.ticket}, ${trade.lots} at ${trade.openPrice} of ${shortTime(trade.openTime)}`,
    )
  return `${shortTime(exit.time)}, ${exit.symbol} ${exit.lots} closed for ${plainAmount(exit.profit)}: ${entries.join(', or ')}`
}

/** With no `ask`, an exit in doubt closes a position of its own size, or else the oldest that fits. */
export function tradesFromDeals(tables: Mt5Tables, ask?: Ask): FileTrade[] {
  const { trades, doubts } = rebuild(tables, ask ? 'oldest' : 'same size')
  if (doubts.length === 0 || !ask) return trades
  const gives = 'The total is the same. Holding times, R and single results may differ'
  const answer = ask({
    code: 'exit-order',
    text: `This report has no Positions table, and ${counted(doubts.length, 'exit fits', 'exits fit')} more than one open position. Which did you close first? A report from a newer terminal says so itself.`,
    rows: doubts.map(describeDoubt),
    answers: [
      { value: 'oldest', label: 'The oldest', gives },
      { value: 'newest', label: 'The newest', gives },
    ],
  })
  return answer === 'newest' ? rebuild(tables, 'newest').trades : trades
}
