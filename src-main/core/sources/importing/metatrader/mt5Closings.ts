// A position closed in several deals is one Positions row, and exit deals do not name their position.
// So a position's exits are the deals that add up to its row exactly. Its totals always stay the row's.
import { subtract, sum, unlessZero, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Closing } from '#shared/journal/trades/facts.ts'
import { closingNet } from '#shared/journal/trades/figures.ts'
import type { FileTrade } from '../reading/statement.ts'
import { dealNet, type Deal } from './mt5Rows.ts'

/** Bounds the search for one position's exits. Past it, the position keeps its row as one closing. */
const MOST_STEPS = 20_000
const MOST_CANDIDATES = 400

const units = (value: Decimal | undefined) => Math.round(Number(value ?? 0) * 1e6)

/** The index of the first deal at or after a time. */
function firstFrom(deals: Deal[], time: string): number {
  let [low, high] = [0, deals.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((deals[middle]?.time ?? '') < time) low = middle + 1
    else high = middle
  }
  return low
}

function exitsAt(deals: Deal[], time: string): Deal[] {
  let end = firstFrom(deals, time)
  const start = end
  while (deals[end]?.time === time) end++
  return deals.slice(start, end)
}

/** An exit above a long's entry cannot have lost, nor one below it have gained. */
function couldBelong(deal: Deal, { side, openPrice }: FileTrade): boolean {
  const move = (Number(deal.price) - Number(openPrice)) * (side === 'LONG' ? 1 : -1)
  return move * Number(deal.profit) >= 0
}

/** Deals whose lots and profits add up to the row's, one of them at its closing time. Latest are tried first. */
function findExits(row: Closing, candidates: Deal[]): Deal[] | undefined {
  const latestFirst = candidates
    .toReversed()
    .map((deal) => ({ deal, lots: units(deal.lots), profit: units(deal.profit) }))
  let steps = 0
  function search(from: number, lots: number, profit: number): Deal[] | undefined {
    if (lots === 0) return profit === 0 ? [] : undefined
    for (let index = from, next; (next = latestFirst[index]) && steps++ < MOST_STEPS; index++) {
      if (from === 0 && next.deal.time !== row.time) break
      const rest =
        next.lots > 0 && next.lots <= lots
          ? search(index + 1, lots - next.lots, profit - next.profit)
          : undefined
      if (rest) return [...rest, next.deal]
    }
    return undefined
  }
  return search(0, units(row.lots), units(row.profit))
}

/** What the exits leave of the row's commission was paid at entry, and goes with the first closing. */
function splitRow(row: Closing, exits: Deal[]): Closing[] {
  const closings = exits.map(({ time, lots, price, profit, commission, swap, fee, reason }): Closing => {
    return { time, lots, price, profit, commission, swap, fee, reason }
  })
  for (const cost of ['commission', 'swap', 'fee'] as const) {
    const [first] = closings
    const others = sum(closings.slice(1).map((closing) => closing[cost]))
    if (first) first[cost] = unlessZero(subtract(row[cost] ?? '0', others))
  }
  return closings
}

/** Positions has no Fee column. The deals' fees are added, unless its commission proves to hold them. */
function addFees(row: Closing, deals: Deal[]): void {
  if (!deals.some((deal) => deal.fee)) return
  const fee = sum(deals.map((deal) => deal.fee))
  const included = sum([fee, ...deals.map((deal) => deal.commission)]) === (row.commission ?? '0')
  if (included) row.commission = unlessZero(subtract(row.commission ?? '0', fee))
  row.fee = unlessZero(fee)
}

/**
 * Gives each position its separate closings and its fees, from `deals`, which are in time order.
 * Returns the deals of the few positions that began before the first deal, or that their deals do not add up to.
 */
export function attachExits(
  positions: FileTrade[],
  deals: Deal[],
  entriesOf: (trade: FileTrade) => Deal[],
): Map<FileTrade, Deal[]> {
  const dealsOf = new Map<FileTrade, Deal[]>()
  const exits = Map.groupBy(
    deals.filter((deal) => deal.direction.startsWith('out')),
    (deal) => `${deal.side === 'LONG' ? 'SHORT' : 'LONG'} ${deal.symbol}`,
  )
  const exitsFor = (trade: FileTrade) => exits.get(`${trade.side} ${trade.symbol}`) ?? []
  function settle(trade: FileTrade, row: Closing | undefined, found: Deal[]) {
    const own = entriesOf(trade).concat(found)
    for (const deal of own) deal.placed = true
    if (!row) return
    addFees(row, own)
    if (trade.openTime < (deals[0]?.time ?? '') || sum(own.map(dealNet)) !== closingNet(row))
      dealsOf.set(trade, own)
    if (found.length > 1) trade.closings = splitRow(row, found)
    else row.reason = found[0]?.reason
  }

  // Most positions closed in one deal. Taking those first leaves few deals to search among.
  const unsettled: [FileTrade, Closing][] = []
  for (const trade of positions) {
    const [row] = trade.closings
    if (!row) {
      settle(trade, row, [])
      continue
    }
    const alike = exitsAt(exitsFor(trade), row.time).filter(
      (deal) => deal.lots === row.lots && deal.profit === row.profit && !deal.placed,
    )
    const only = alike.find((deal) => deal.price === row.price) ?? alike[0]
    if (only) settle(trade, row, [only])
    else unsettled.push([trade, row])
  }

  for (const [key, list] of exits)
    exits.set(
      key,
      list.filter((deal) => !deal.placed),
    )
  for (const [trade, row] of unsettled) {
    const list = exitsFor(trade)
    const end = firstFrom(list, `${row.time}~`)
    const during = list.slice(Math.max(firstFrom(list, trade.openTime), end - MOST_CANDIDATES), end)
    const free = during.filter((deal) => !deal.placed)
    // A netting position's price is an average that moved with each entry, so the sign test can mislead.
    const found =
      findExits(
        row,
        free.filter((deal) => couldBelong(deal, trade)),
      ) ?? findExits(row, free)
    settle(trade, row, found ?? [])
  }
  return dealsOf
}
