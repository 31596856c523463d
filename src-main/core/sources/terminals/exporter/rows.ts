// The rows of an exporter's file. Each schema lists its columns in the file's order. See docs/exporter.md.
import { z } from 'zod'
import { toDecimal, unlessZero, type Decimal } from '#shared/platform/money/decimal.ts'
import { currencySchema, timeSchema } from '#shared/platform/records/values.ts'
import { magicNumber } from '#shared/journal/fields/exitReason.ts'
import type { Side } from '#shared/journal/trades/facts.ts'

export const FORMAT_VERSION = 1
/** Of the exporter that this Pipbook installs. The second added longer bars, pictures and the calendar. */
export const EDITION = 2

const number = z.string().regex(/^-?\d{1,15}(\.\d{1,8})?$/, 'must be a number')
/** A double is good for 15 digits. Beyond them, its eight decimals are noise. */
const amount = number.transform((written): Decimal => {
  const short = written.includes('.') ? written.replace(/\.?0*$/, '') : written
  return short.length > 15 || short === '-0' ? toDecimal(Number(written).toPrecision(15)) : short
})
const nonZero = amount.transform(unlessZero)
/** A symbol can give `nan`, or a volume of 19 digits for "no limit". Like the terminal's own 0, that is "not stated". */
const stated = amount.catch('0')
const price = number.transform(Number)
const count = z
  .string()
  .regex(/^-?\d{1,9}$/, 'must be a whole number')
  .transform(Number)
const ticket = z.string().regex(/^\d{1,20}$/, 'must be a ticket')
const text = z.string().transform((value) => value.trim().slice(0, 300).toWellFormed() || undefined)
const magic = z.string().transform(magicNumber).optional()
const symbol = z.string().min(1).max(64)
const side = z.enum(['buy', 'sell']).transform((type): Side => (type === 'buy' ? 'LONG' : 'SHORT'))
const time = z
  .string()
  .transform((written) => written.replaceAll('.', '-').replace(' ', 'T'))
  .pipe(timeSchema)
const instant = time.transform((utc) => Date.parse(`${utc}Z`))

export const ROWS = {
  pipbook: z.object({
    version: count,
    platform: z.enum(['mt4', 'mt5']),
    written: time,
    edition: count.default(1),
  }),
  account: z.object({
    login: ticket,
    server: text,
    company: text,
    currency: z.string().toUpperCase().pipe(currencySchema),
    mode: z.enum(['hedging', 'netting']),
    balance: amount,
    equity: amount,
    serverTime: time,
    offsetMinutes: z.union([count, z.literal('').transform(() => undefined)]),
    dataFolder: z.string(),
    freeMargin: amount.optional(),
    maxBars: z
      .string()
      .regex(/^\d{1,10}$/)
      .transform(Number)
      .optional(),
    tradeMode: text.optional(),
  }),
  position: z.object({
    ticket,
    symbol,
    side,
    lots: amount,
    openTime: time,
    openPrice: amount,
    lastStop: nonZero,
    target: nonZero,
    price: amount,
    floating: amount,
    comment: text,
    magic,
  }),
  symbol: z.object({
    symbol,
    digits: count,
    point: stated,
    tickSize: stated,
    tickValue: stated,
    contractSize: stated,
    profitCurrency: text,
    minLots: stated,
    maxLots: stated,
    lotStep: stated,
    bid: stated.transform(unlessZero),
    ask: stated.transform(unlessZero),
    calcMode: z.enum(['forex', 'cfd', 'futures', 'other']).optional().catch('other'),
    lotMargin: stated.transform(unlessZero).optional(),
  }),
  deal: z.object({
    id: ticket,
    positionId: ticket.transform(unlessZero),
    orderId: ticket,
    brokerTime: time,
    type: z.string().regex(/^(DEAL_|ENUM_DEAL_TYPE::)\w+$/, 'must be a type of deal'),
    entryType: z.string().regex(/^(DEAL_|ENUM_DEAL_ENTRY::)\w+$/, 'must be a kind of entry'),
    symbol: text,
    volume: amount,
    price: amount,
    stopLoss: nonZero,
    takeProfit: nonZero,
    profit: amount,
    commission: nonZero,
    swap: nonZero,
    fee: nonZero,
    comment: text,
    magic,
    reason: text.optional(),
  }),
  order: z.object({
    ticket,
    type: count,
    symbol: z.string().max(64),
    lots: amount,
    openTime: time,
    openPrice: amount,
    lastStop: nonZero,
    target: nonZero,
    closeTime: time,
    closePrice: amount,
    profit: amount,
    commission: nonZero,
    swap: nonZero,
    comment: text,
    magic,
  }),
  stop: z.object({ ticket, side, time, stop: nonZero, watchedSince: time }),
  answer: z.object({
    question: z.string(),
    point: price,
    outcome: z.enum(['whole', 'loading', 'beyond']).catch('whole'),
  }),
  bar: z.object({ time, open: price, high: price, low: price, close: price, spread: count }),
  calendar: z.object({ from: instant, until: instant }),
  event: z.object({
    id: z.string().regex(/^-?\d{1,20}$/),
    at: instant,
    timing: z.enum(['timed', 'day']),
    currency: z.string().max(8),
    impact: z.enum(['high', 'medium', 'low', 'holiday']),
    title: text,
    actual: text,
    forecast: text,
    previous: text,
  }),
}

export type RowKind = keyof typeof ROWS
export type Row<Kind extends RowKind> = z.output<(typeof ROWS)[Kind]>
export type Rows = { [Kind in RowKind]: Row<Kind>[] }
