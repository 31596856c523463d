import type { AccountPreview } from '../../../src-shared/api/imports.ts'
import { ExactSum } from '../../../src-shared/money/decimal.ts'
import type { Closing } from '../../../src-shared/trades/facts.ts'
import { addClosingNet, isClosed } from '../../../src-shared/trades/figures.ts'
import { byPosition } from '../../../src-shared/trades/positions.ts'
import { BATCH, batchesOf } from '../storage/batches.ts'
import { checkStorable } from './checkStorable.ts'
import { PositionPacker, type PackedPositions } from './packedPositions.ts'
import { periodOf } from './periodOf.ts'
import type { FileAccount, FileTrade, Statement } from './statement.ts'

const FIRST_TRADES = 4
/** The core is idle until a long file's first batch comes. */
const OPENING_BATCH = 500

/** Batches of JSON in UTF-8. They pass between threads without a copy, and take a fifth of the objects' memory. */
export type Packed = Uint8Array<ArrayBuffer>[]

export interface PackedAccount extends Omit<FileAccount, 'trades'> {
  /** Which of the statement's batches hold its positions. */
  batches: { from: number; to: number }
  firstTrades: FileTrade[]
  outline: Pick<AccountPreview, 'net' | 'period' | 'openTrades' | 'needsClock'>
}

/** A statement that has been checked whole, without its positions. */
export interface PackedStatement extends Omit<Statement, 'accounts' | 'records'> {
  accounts: PackedAccount[]
  records?: Packed
}

function pack(items: readonly unknown[]): Packed {
  return Array.from(batchesOf(items), (batch) => new TextEncoder().encode(JSON.stringify(batch)))
}

/** `Item` is whatever was packed. */
export function* unpack<Item>(packed: Packed, signal: AbortSignal): Generator<Item[]> {
  for (const bytes of packed) {
    signal.throwIfAborted()
    yield JSON.parse(new TextDecoder().decode(bytes))
  }
}

type PackBatch = () => PackedPositions

/** A row that a report repeats is stored once. */
function distinct(parts: FileTrade[]): FileTrade[] {
  return parts.length > 1
    ? [...new Map(parts.map((part) => [part.rowKey ?? part.ticket, part])).values()]
    : parts
}

function packAccount({ trades, ...account }: FileAccount, toPack: PackBatch[]): PackedAccount {
  trades.forEach(checkStorable)
  const positions = byPosition(trades)
  const net = new ExactSum()
  const addClosing = (closing: Closing) => addClosingNet(net, closing)
  const addPart = (part: FileTrade) => part.closings.forEach(addClosing)
  positions.forEach((parts) => distinct(parts).forEach(addPart))
  const openTrades = positions.filter((parts) => !parts.every(isClosed)).length
  const span = periodOf(
    { trades, cash: account.cash },
    trades.map((trade) => trade.openTime),
  )
  const period = span ? { from: span.from.slice(0, 10), to: span.to.slice(0, 10) } : null
  const needsClock = !account.setUp && trades.some((trade) => !trade.openTime.endsWith('Z'))
  const packer = new PositionPacker(trades)
  const from = toPack.length
  const opening = positions.length > BATCH ? [positions.splice(0, OPENING_BATCH)] : []
  for (const batch of [...opening, ...batchesOf(positions)]) toPack.push(() => packer.pack(batch))
  return {
    ...account,
    batches: { from, to: toPack.length },
    firstTrades: trades.slice(0, FIRST_TRADES),
    outline: { net: net.decimal, period, openTrades, needsClock },
  }
}

/** Checks every trade now. The positions are packed later, so that the core can store one batch during the next. */
export function packStatement({ accounts, records, ...rest }: Statement): {
  statement: PackedStatement
  batches: PackBatch[]
} {
  const batches: PackBatch[] = []
  const packed = accounts.map((account) => packAccount(account, batches))
  return { statement: { ...rest, accounts: packed, records: records && pack(records) }, batches }
}
