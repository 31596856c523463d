import { reasonInComment } from '#shared/journal/fields/exitReason.ts'
import type { Deal as Fill } from '#shared/sources/deals/deal.ts'
import { sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { looksLikeTime } from '../cells/times.ts'
import { detached, type Row } from '../reading/row.ts'
import type { FileCashEntry, FileTrade } from '../reading/statement.ts'
import { filledColumns, isPendingOrder, sideOf, symbolOf, ticketOf } from './shapes.ts'

// Every table of the report begins with these four columns.
const [TIME, TICKET, SYMBOL, TYPE] = [0, 1, 2, 3] as const

export interface Deal extends Fill {
  /** Set once it is known to belong to a row of the Positions table. */
  placed: boolean
  row: number
}

export function dealNet({ profit, commission, swap, fee }: Deal): Decimal {
  return sum([profit, commission, swap, fee])
}

export interface EntryOrder {
  stop?: Decimal
  target?: Decimal
  comment?: string
}

export type RowKind = 'position' | 'order' | 'deal' | 'cash' | 'open position' | 'working order'

const DIRECTIONS = new Map<string, Deal['direction']>([
  ['in', 'in'],
  ['out', 'out'],
  ['out by', 'out by'],
  ['in/out', 'in/out'],
  ['inout', 'in/out'],
])

function directionOf(text: string | undefined): Deal['direction'] | undefined {
  return DIRECTIONS.get(text ?? '') ?? DIRECTIONS.get(text?.toLowerCase() ?? '')
}

/** A page's Positions rows have a hidden comment after Type, so the later columns are counted from this one. */
function secondTimeColumn({ cells }: Row): number {
  for (let column = 8; column < cells.length && column <= 16; column++)
    if (looksLikeTime(cells[column])) return column
  return -1
}

/** Which table a row belongs to, or undefined for a row that is not data. */
export function kindOf(row: Row): RowKind | undefined {
  const { cells } = row
  const side = sideOf(cells[TYPE])
  if (!side && !looksLikeTime(cells[TIME])) return undefined
  // A position's hidden comment can be "in", but it has a second time.
  if (side && directionOf(cells[4]) && !looksLikeTime(cells[8]) && !looksLikeTime(cells[9])) return 'deal'
  const second = secondTimeColumn(row)
  if (isPendingOrder(cells[TYPE])) return second < 0 ? 'working order' : 'order'
  if (!side) return cells[TYPE] ? 'cash' : undefined
  if (second < 0)
    return cells[4]?.includes('/') && /^\D+$/.test(cells[9] ?? '') ? 'working order' : 'open position'
  // After its second time an order has a state, such as "filled", and a position has a price.
  const after = cells[second + 1] || cells[second + 2] || ''
  return /^\p{L}[^\d]*$/u.test(after) ? 'order' : 'position'
}

function opening(row: Row, notation: Notation) {
  const side = sideOf(row.cells[TYPE])
  if (!side) throw new BadCell('it is neither a buy nor a sell')
  return {
    ticket: ticketOf(row.cells[TICKET]),
    symbol: symbolOf(row.cells[SYMBOL]),
    side,
    openTime: notation.time(row, row.cells[TIME]),
  }
}

/** A half-closed position has the volume `0.02 / 0.05`: closed, then whole. */
function volumes(row: Row, column: number, notation: Notation): [Decimal, Decimal] {
  const text = row.cells[column] ?? ''
  // Very large volumes are written as 1.5K or 2M.
  const read = (part: string) => {
    const [, digits = part, scale] = /^([\d.,]+)([KM])$/.exec(part) ?? []
    const value = notation.number({ ...row, cells: row.cells.with(column, digits) }, column)
    return scale ? String(Number(`${value}e${scale === 'K' ? 3 : 6}`)) : value
  }
  if (!/[/KM]/.test(text)) {
    const lots = notation.number(row, column)
    return [lots, lots]
  }
  const [closed = '', whole = closed] = text.split('/').map((part) => part.trim())
  return [read(closed), read(whole)]
}

/** Time, Position, Symbol, Type, Volume, Price, S/L, T/P, Time, Price, Commission, Swap, Profit. */
export function readPosition(row: Row, notation: Notation): FileTrade {
  const second = secondTimeColumn(row)
  const [closed, lots] = volumes(row, second - 4, notation)
  const closing = {
    time: notation.time(row, row.cells[second]),
    lots: closed,
    price: notation.number(row, second + 1),
    profit: notation.number(row, second + 4),
    commission: notation.optionalNumber(row, second + 2),
    swap: notation.optionalNumber(row, second + 3),
    reason: undefined,
  }
  const { ticket, symbol, side, openTime } = opening(row, notation)
  // Every field is given here, so that none is added later: that would double the object.
  return {
    ticket,
    symbol,
    side,
    openTime,
    firstStop: undefined,
    firstTarget: undefined,
    asOf: undefined,
    lots,
    openPrice: notation.number(row, second - 3),
    lastStop: notation.optionalNumber(row, second - 2),
    target: notation.optionalNumber(row, second - 1),
    closings: [closing],
    comment: second > 8 ? detached(row.cells[4]) : undefined,
  }
}

/** Time, Position, Symbol, Type, Volume, Price, S/L, T/P, Market Price, Swap, Profit, Comment. */
export function readOpenPosition(row: Row, notation: Notation): FileTrade {
  // Reading these keeps a closed position with a spoilt closing time from passing for an open one.
  const [market = 8, , profit = 10, comment = -1, beyond] = filledColumns(row, 8)
  notation.number(row, market)
  notation.number(row, profit)
  if (market !== 8 || beyond !== undefined) throw new BadCell('its closing time cannot be read')
  return {
    ...opening(row, notation),
    lots: volumes(row, 4, notation)[1],
    openPrice: notation.number(row, 5),
    lastStop: notation.optionalNumber(row, 6),
    target: notation.optionalNumber(row, 7),
    closings: [],
    comment: detached(row.cells[comment]),
  }
}

/** Open Time, Order, Symbol, Type, Volume, Price, S/L, T/P, Time, State, Comment. */
export function readOrder(row: Row, notation: Notation): [string, EntryOrder] {
  const second = secondTimeColumn(row)
  const [, comment = -1] = filledColumns(row, second + 1)
  return [
    ticketOf(row.cells[TICKET]),
    {
      stop: notation.optionalNumber(row, second - 2),
      target: notation.optionalNumber(row, second - 1),
      comment: detached(row.cells[comment]),
    },
  ]
}

/**
 * After Order come [Cost,] Commission, [Fee,] Swap, Profit, Balance and Comment. Pages have the hidden Cost,
 * and older builds no Fee. `width` is that of the headings, where the file has them.
 */
function dealColumns({ cells }: Row, width: number | undefined) {
  // A column that someone added after Comment also makes 15 headings, but then the comment stands where the balance would.
  const hasCost =
    cells[8] === '' ||
    (width === 15 && [8, 12, 13].every((column) => /^-?[\d\s.,]+$/.test(cells[column] ?? '')))
  const commission = hasCost ? 9 : 8
  const comment = Math.min((width ?? Infinity) - 1, commission + 5)
  return {
    commission,
    fee: comment - commission > 4 ? commission + 1 : -1,
    swap: comment - 3,
    profit: comment - 2,
    comment,
  }
}

function dealMoney(row: Row, notation: Notation, width: number | undefined) {
  const columns = dealColumns(row, width)
  // The balance comes after the profit, so a row that has it was not cut through its profit.
  return {
    balance: notation.number(row, columns.profit + 1),
    commission: notation.optionalNumber(row, columns.commission),
    fee: notation.optionalNumber(row, columns.fee),
    swap: notation.optionalNumber(row, columns.swap),
    profit: notation.number(row, columns.profit),
    comment: detached(row.cells[columns.comment]),
  }
}

/** Time, Deal, Symbol, Type, Direction, Volume, Price, Order, and the money. */
export function readDeal(
  row: Row,
  notation: Notation,
  width: number | undefined,
): { deal: Deal; balance: Decimal } {
  const { symbol, side, openTime: time, ticket } = opening(row, notation)
  const { commission, fee, swap, profit, comment, balance } = dealMoney(row, notation, width)
  const direction = directionOf(row.cells[4]) ?? 'in'
  const [lots] = volumes(row, 5, notation)
  // Deals that the broker makes itself, such as a rollover, have no order.
  const order = row.cells[7] && row.cells[7] !== '0' ? ticketOf(row.cells[7]) : ticket
  const deal = {
    placed: false,
    row: row.number,
    time,
    symbol,
    side,
    direction,
    lots,
    price: notation.number(row, 6),
    order,
    commission,
    fee,
    swap,
    profit,
    comment: direction === 'in/out' ? undefined : comment,
    reason: direction === 'in' ? undefined : reasonInComment(comment),
  }
  return { deal, balance }
}

/** A deal that is not a buy or a sell: balance, credit, dividend, charge and so on. */
export function readCashDeal(
  row: Row,
  notation: Notation,
  width: number | undefined,
): FileCashEntry & { balance: Decimal } {
  const [type = '', lots = ''] = [row.cells[TYPE], row.cells[5]]
  if (row.cells[SYMBOL] && /[1-9]/.test(lots) && !/cancel|dividend|commission|tax/i.test(type))
    throw new BadCell(`"${type.slice(0, 40)}" is neither a buy nor a sell`)
  const { commission, fee, swap, profit, comment, balance } = dealMoney(row, notation, width)
  return {
    ticket: ticketOf(row.cells[TICKET]),
    time: notation.time(row, row.cells[TIME]),
    type: (row.cells[TYPE] ?? '').toLowerCase(),
    amount: sum([profit, commission, fee, swap]),
    balance,
    comment,
  }
}
