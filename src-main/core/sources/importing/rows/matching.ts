// Says which position each fill and each cost belongs to: by its number, or else first in, first out.
import { subtract, sum, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Side } from '#shared/journal/trades/facts.ts'
import { opposite } from '#shared/sources/deals/deal.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { hasResult, type Booking } from './booking.ts'

export interface Position {
  /** Its fills, each with its step, and its costs. In time order. */
  bookings: Booking[]
  /** The side and lots that are held now. */
  side?: Side
  lots: Decimal
  /** The entries of what is held, for telling an exit at break-even. */
  entryPrices: { low: number; high: number }
}

/** What is known of one symbol, or of one position's number. */
interface Book {
  LONG?: Position
  SHORT?: Position
  /** The one that a row was last added to. */
  latest?: Position
  /** Costs that came before any fill of their position, as a ledger's entry commission does. */
  waiting?: Position
}

const lastOf = ({ bookings }: Position) => bookings[bookings.length - 1]

/** A fill against a position that shows no result has closed it only if it did so at its entry price. */
function couldBreakEven({ entryPrices: { low, high } }: Position, { price }: Booking): boolean {
  return !(Number(price) < low * (1 - 2e-5) || Number(price) > high * (1 + 2e-5))
}

class Matcher {
  readonly positions: Position[] = []
  /** Costs that belong to no one position. */
  readonly loose: Booking[] = []
  #books = new Map<string, Book>()
  #open = new Set<Position>()
  #hasResults: boolean

  constructor(hasResults: boolean) {
    this.#hasResults = hasResults
  }

  #bookOf(booking: Booking): Book {
    const empty = () => ({ LONG: undefined, SHORT: undefined, latest: undefined, waiting: undefined })
    return cached(this.#books, bookKey(booking), empty)
  }

  #begin(book: Book): Position {
    const { waiting } = book
    book.waiting = undefined
    if (waiting) return waiting
    const position = {
      bookings: [],
      side: undefined,
      lots: '0',
      entryPrices: { low: Infinity, high: -Infinity },
    }
    this.positions.push(position)
    return position
  }

  #hold(book: Book, position: Position, side: Side, lots: Decimal, price: Decimal | undefined): void {
    if (position.side !== side) position.entryPrices = { low: Infinity, high: -Infinity }
    position.entryPrices.low = Math.min(position.entryPrices.low, Number(price))
    position.entryPrices.high = Math.max(position.entryPrices.high, Number(price))
    position.side = side
    position.lots = lots
    book[side] = position
    this.#open.add(position)
  }

  #enter(book: Book, fill: Booking, side: Side): Position {
    const { latest } = book
    // A rollover closes a position and opens it again under the same number.
    const isRolled = fill.ticket && latest?.side === side && lastOf(latest)?.time === fill.time
    const position = book[side] ?? (isRolled ? latest : this.#begin(book))
    fill.step = 'in'
    this.#hold(
      book,
      position,
      side,
      position.lots === '0' ? fill.lots : sum([position.lots, fill.lots]),
      fill.price,
    )
    return position
  }

  /** More than is held is a reversal, unless the rows show that the rest was entered before the file begins. */
  #reverses(fill: Booking, next: Booking | undefined): boolean {
    if (fill.step || !this.#hasResults || !next) return fill.step !== 'out'
    return next.side === fill.side ? !hasResult(next) : hasResult(next) || next.price === fill.price
  }

  #exit(book: Book, position: Position, fill: Booking, side: Side, next: Booking | undefined): Position {
    const left = position.lots === fill.lots ? '0' : subtract(position.lots, fill.lots)
    const isOver = left.startsWith('-')
    fill.step = isOver && !book[side] && this.#reverses(fill, next) ? 'in/out' : 'out'
    position.lots = isOver ? '0' : left
    if (position.lots !== '0') return position
    book[opposite(side)] = undefined
    this.#open.delete(position)
    if (fill.step === 'in/out') this.#hold(book, position, side, left.slice(1), fill.price)
    return position
  }

  /** Its entry is not in the file. Exits of one number, or from one entry price, are parts of one position. */
  #exitAlone(book: Book, fill: Booking): Position {
    const earlier = book.latest?.bookings.findLast(({ kind }) => kind === 'fill')
    fill.step = 'out'
    const isSame =
      earlier?.side === fill.side &&
      (fill.ticket !== undefined ||
        (!book.waiting && fill.entryPrice !== undefined && fill.entryPrice === earlier?.entryPrice))
    return book.latest && earlier && isSame ? book.latest : this.#begin(book)
  }

  /** `next` is the following fill of the same symbol. */
  fill(fill: Booking, next: Booking | undefined): void {
    const book = this.#bookOf(fill)
    const { side, step } = fill
    const against = side && book[opposite(side)]
    const isExit = step
      ? step !== 'in'
      : hasResult(fill) ||
        (against && (!this.#hasResults || fill.position !== undefined || couldBreakEven(against, fill)))
    if (side && !isExit) book.latest = this.#enter(book, fill, side)
    else if (side && against) book.latest = this.#exit(book, against, fill, side, next)
    else book.latest = this.#exitAlone(book, fill)
    book.latest.bookings.push(fill)
  }

  cost(cost: Booking): void {
    if (!cost.symbol && cost.position === undefined) {
      const [only, other] = this.#open
      ;(only && !other && cost.swap ? only.bookings : this.loose).push(cost)
      return
    }
    const book = this.#bookOf(cost)
    const { latest } = book
    const isJustClosed =
      latest && cost.step !== 'in' && lastOf(latest)?.time.slice(0, 16) === cost.time.slice(0, 16)
    const owner =
      book.LONG ?? book.SHORT ?? (isJustClosed || cost.position !== undefined ? latest : undefined)
    ;(owner ?? (book.waiting = this.#begin(book))).bookings.push(cost)
  }
}

/** A cost's row may leave out the symbol that its position's number stands for. */
const bookKey = ({ position, ticket, symbol }: Booking) =>
  position === undefined ? symbol : ticket ? `#${ticket}` : `#${position} ${symbol}`

/** `bookings` are one account's, in time order. */
export function matchPositions(
  bookings: Booking[],
  hasResults: boolean,
): Pick<Matcher, 'positions' | 'loose'> {
  const latest = new Map<string, Booking>()
  const following = bookings.toReversed().map((booking) => {
    const next = latest.get(booking.symbol)
    if (booking.kind === 'fill') latest.set(booking.symbol, booking)
    return next
  })
  const matcher = new Matcher(hasResults)
  for (const booking of bookings) {
    const next = following.pop()
    if (booking.kind === 'fill') matcher.fill(booking, next)
    else matcher.cost(booking)
  }
  return matcher
}
