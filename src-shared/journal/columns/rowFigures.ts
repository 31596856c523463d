// A position's row in the columns. It needs no journal, so the server can work it out too.
import { instantOf, readingOf, type BrokerClock, type Reading } from '../../platform/time/brokerClock.ts'
import { shownFigures, type LastStop } from '../trades/assumed.ts'
import type { Facts, Result, Side } from '../trades/facts.ts'
import { closingCosts, closingNet, type Figures } from '../trades/figures.ts'

export interface RowFigures {
  symbol: string
  side: Side | null
  result: Result
  ticket: number | null
  lots: number
  opened: Reading
  openPrice: number | null
  net: number | null
  r: number | null
  /** R comes from the last stop. */
  assumed: boolean
  openCosts: number | null
  closings: { closed: Reading; net: number | null; costs: number }[]
}

const numberOf = (value: string | undefined) => (value === undefined ? null : Number(value))

export function rowFigures(facts: Omit<Facts, 'account'>, trade: Figures & LastStop): RowFigures {
  const { result, net, r, assumed } = shownFigures(trade, {})
  const { ticket, closings } = facts
  return {
    symbol: facts.symbol,
    side: facts.side ?? null,
    result,
    ticket: ticket === undefined ? null : Number(ticket) || 0,
    lots: Number(facts.lots),
    opened: readingOf(facts.openTime),
    openPrice: numberOf(facts.openPrice),
    net: numberOf(net),
    r: r ?? null,
    assumed: assumed !== undefined,
    openCosts: numberOf(facts.openCosts),
    closings: closings.map((closing) => ({
      closed: readingOf(closing.time),
      net: numberOf(closings.length === 1 ? net : closingNet(closing)),
      costs: Number(closingCosts(closing)),
    })),
  }
}

/**
 * Puts a position in time. One that closed in one go has its `costs`, and stands for its own closing. Each closing
 * of any other goes to `onPart`, if it has an amount.
 */
export function placeInTime(
  figures: RowFigures,
  clock: BrokerClock,
  onPart: (position: number, at: number, net: number, costs: number) => void,
) {
  const { closings, result } = figures
  const inOneGo = result !== 'PENDING' && closings.length === 1 && figures.net !== null
  const openedAt = instantOf(figures.opened, clock)
  let closedAt = 0
  closings.forEach(({ closed, net, costs }, position) => {
    closedAt = instantOf(closed, clock)
    if (net !== null && !inOneGo) onPart(position, closedAt, net, costs)
  })
  return {
    openedAt,
    at: result === 'PENDING' ? openedAt : closedAt,
    costs: inOneGo ? closings[0]?.costs : null,
  }
}
