// An idea is one decision: positions in one instrument and direction that overlap in an account, with their copies
// in other accounts. It is worked out from the columns, and only the trader's splits and joins are stored.
import { readValues } from '../../platform/records/read.ts'
import { compareText, type JournalRecord } from '../../platform/records/record.ts'
import { textSchema } from '../../platform/records/values.ts'
import { DAY, MINUTE } from '../../platform/time/zones.ts'
import type { Account } from '../accounts/account.ts'
import { untimedRows } from '../columns/openingTimes.ts'
import { allRows, keep, type Rows } from '../columns/rows.ts'
import { PENDING, placesByKind, type Kind, type TradeColumns } from '../columns/tradeColumns.ts'

/**
 * Positions that hold the same label are one idea, and those with different labels never are. As facts, it is no
 * note to any version.
 */
export const IDEA_FIELD = 'facts.idea'

export const labelOfIdea = (parts: readonly JournalRecord[]) => readValues(parts, IDEA_FIELD, textSchema)[0]

const COPIED_WITHIN = MINUTE
/** An idea takes new positions for this long. Otherwise a grid that is never flat would be one idea of years. */
export const GROWS_FOR = 7 * DAY
/** A later position still joins if it is closed with the rest, as a basket's are, or is a copy. */
const GROWS_AT_MOST = 30 * DAY

/** By the row of each position. */
export interface Ideas {
  /** The position of its idea that opened first. */
  first: Int32Array
  /** The one that opened after it, or -1. */
  next: Int32Array
  /** Every position that is not alone in its idea. */
  grouped: Rows
}

/** The row is the low half of a 64-bit number, since the native sort is ten times quicker than one with a callback. */
function inOpeningOrder(openedAt: Float64Array): Int32Array {
  const halves = new Uint32Array(openedAt.length * 2)
  for (let row = 0; row < openedAt.length; row++) {
    halves[row * 2] = row
    halves[row * 2 + 1] = Math.min(Math.max((openedAt[row] ?? 0) / 1000, 0), 2 ** 32 - 1)
  }
  new BigUint64Array(halves.buffer).sort()
  const order = new Int32Array(openedAt.length)
  for (let place = 0; place < order.length; place++) order[place] = halves[place * 2] ?? 0
  return order
}

/** Rows with the same times and no ticket lie as they were stored, which differs between computers. Labels do not. */
function settleTies({ trades }: TradeColumns, order: Int32Array, labels: ReadonlyMap<number, string>): void {
  const { openedAt, at } = trades
  for (let start = 0, end = 1; start < order.length; start = end++) {
    const row = order[start] ?? 0
    while (openedAt[order[end] ?? -1] === openedAt[row] && at[order[end] ?? -1] === at[row]) end += 1
    const tied = end - start > 1 ? order.subarray(start, end) : undefined
    if (tied?.some((one) => labels.has(one)))
      tied.sort((a, b) => compareText(labels.get(a) ?? '', labels.get(b) ?? '') || a - b)
  }
}

/** Sets of positions. Each is known by the one that opened first, which also holds the set's label, or else 0. */
class Sets {
  #parent: Int32Array
  #openedAt: Float64Array
  #labels: Int32Array

  constructor(openedAt: Float64Array, labels: Int32Array) {
    this.#parent = allRows(openedAt.length)
    this.#openedAt = openedAt
    this.#labels = labels.slice()
  }

  firstOf(row: number): number {
    const parent = this.#parent
    while (parent[row] !== row) row = parent[row] = parent[parent[row] ?? 0] ?? 0
    return row
  }

  /** False if the trader has parted the two, or either set began before `since`. */
  join(one: number, other: number, since: number): boolean {
    const a = this.firstOf(one)
    const b = this.firstOf(other)
    const isAFirst = ((this.#openedAt[a] ?? 0) - (this.#openedAt[b] ?? 0) || a - b) < 0
    const first = isAFirst ? a : b
    const later = isAFirst ? b : a
    const label = this.#labels[a] || (this.#labels[b] ?? 0)
    if ((this.#openedAt[first] ?? 0) < since || (this.#labels[b] || label) !== label) return false
    this.#parent[later] = first
    this.#labels[first] = label
    return true
  }
}

/** Each position's place among some names, or -1 where it joins nothing. */
interface Lanes {
  names: unknown[]
  places: Int32Array
}

function joinOverlaps({ trades }: TradeColumns, order: Int32Array, own: Lanes, sets: Sets): void {
  const latest = new Int32Array(own.names.length)
  const flatFrom = new Float64Array(own.names.length).fill(-Infinity)
  // The same of the idea that was last cut off.
  const [cut, cutFlatFrom] = [latest.slice(), flatFrom.slice()]
  for (let index = 0; index < order.length; index++) {
    const row = order[index] ?? 0
    const lane = own.places[row] ?? -1
    if (lane < 0) continue
    const opened = trades.openedAt[row] ?? 0
    const closed = trades.result[row] === PENDING ? Infinity : (trades.at[row] ?? 0)
    const flat = flatFrom[lane] ?? 0
    const hasJoined = opened < flat && sets.join(latest[lane] ?? 0, row, opened - GROWS_FOR)
    if (opened < flat && !hasJoined) {
      cut[lane] = latest[lane] ?? 0
      cutFlatFrom[lane] = flat
    }
    const cutFlat = cutFlatFrom[lane] ?? 0
    if (opened < cutFlat && Math.abs(closed - cutFlat) <= MINUTE)
      sets.join(cut[lane] ?? 0, row, opened - GROWS_AT_MOST)
    flatFrom[lane] = hasJoined ? Math.max(flat, closed) : closed
    latest[lane] = row
  }
}

/** A round of copies has one position from each account, so that a scalper's next trade begins a new round. */
function joinCopies({ trades }: TradeColumns, order: Int32Array, own: Lanes, alike: Lanes, sets: Sets): void {
  const latest = new Int32Array(alike.names.length).fill(-1)
  const round = new Int32Array(alike.names.length)
  const lastRound = new Int32Array(own.names.length)
  for (let index = 0; index < order.length; index++) {
    const row = order[index] ?? 0
    const lane = own.places[row] ?? -1
    if (lane < 0) continue
    const market = alike.places[row] ?? 0
    const before = latest[market] ?? -1
    const opened = trades.openedAt[row] ?? 0
    const isCopy =
      before >= 0 &&
      lastRound[lane] !== round[market] &&
      opened - (trades.openedAt[before] ?? 0) <= COPIED_WITHIN
    if (isCopy) sets.join(before, row, opened - GROWS_AT_MOST)
    else round[market] = index + 1
    lastRound[lane] = round[market] ?? 0
    latest[market] = row
  }
}

function listed(order: Int32Array, sets: Sets): Ideas {
  const first = new Int32Array(order.length)
  const next = new Int32Array(order.length).fill(-1)
  const last = allRows(order.length)
  for (let index = 0; index < order.length; index++) {
    const row = order[index] ?? 0
    const lead = (first[row] = sets.firstOf(row))
    if (lead === row) continue
    next[last[lead] ?? 0] = row
    last[lead] = row
  }
  return {
    first,
    next,
    grouped: keep(allRows(order.length), (row) => first[row] !== row || next[row] !== -1),
  }
}

/** What all the positions of an idea have in common. A backtest has no copies, and a position in Trash is alone. */
export function marketOfIdea(
  { instrument, side, trashed }: Kind,
  { id, kind, deleted }: Account,
): string | null {
  return trashed || deleted || !side ? null : `${side} ${instrument}\0${kind === 'backtest' ? id : ''}`
}

/** `labels` are by row. */
export function groupIdeas(
  columns: TradeColumns,
  accountOf: (id: string) => Account,
  labels: ReadonlyMap<number, string> = new Map(),
): Ideas {
  const marketOf = (kind: Kind) => marketOfIdea(kind, accountOf(kind.account))
  const alike = placesByKind(columns, marketOf)
  const own = placesByKind(
    columns,
    (kind) => marketOf(kind)?.concat('\0', accountOf(kind.account).id) ?? null,
  )
  // With only a date, nothing shows that two trades were open together.
  for (const rows of untimedRows(columns)) for (const row of rows) own.places[row] = -1

  const holders = new Map<string, number>()
  const numbered = new Int32Array(own.places.length)
  for (const [row, label] of labels) {
    if (alike.places[row] === -1) continue
    const name = `${alike.places[row]} ${label}`
    if (!holders.has(name)) holders.set(name, row)
    numbered[row] = (holders.get(name) ?? 0) + 1
  }

  const order = inOpeningOrder(columns.trades.openedAt)
  if (labels.size > 0) settleTies(columns, order, labels)
  const sets = new Sets(columns.trades.openedAt, numbered)
  joinOverlaps(columns, order, own, sets)
  joinCopies(columns, order, own, alike, sets)
  for (const row of labels.keys()) if (numbered[row]) sets.join((numbered[row] ?? 0) - 1, row, -Infinity)
  return listed(order, sets)
}

/** The rows of a position's idea, in the order in which they opened. */
export function positionsOf({ first, next }: Ideas, row: number): number[] {
  const rows: number[] = []
  for (let one = first[row] ?? -1; one >= 0; one = next[one] ?? -1) rows.push(one)
  return rows
}
