// What a running terminal tells, from the host of its region.
import { z } from 'zod'
import { magicNumber } from '#shared/journal/fields/exitReason.ts'
import { round, type Decimal } from '#shared/platform/money/decimal.ts'
import { currencySchema, timeSchema } from '#shared/platform/records/values.ts'
import type { Context } from '../../context/context.ts'
import { ACCOUNTS, type RemoteAccount } from './provisioning.ts'
import { read, request } from './request.ts'

const PAGE = 1000

/** Ids are typed as numbers and sent as either. A number too large to be exact would name the wrong trade. */
const idSchema = z.union([z.string().regex(/^[\w.-]{1,60}$/), z.int().transform(String)])
/** Doubles carry noise, as 0.1 + 0.2 does. Brokers use eight decimals at most. */
const amountSchema = z
  .number()
  .gt(-1e15)
  .lt(1e15)
  .transform((value): Decimal => round(value, 8))
const nonZero = amountSchema.nullish().transform((value) => (value && value !== '0' ? value : undefined))
const text = (most: number) =>
  z
    .string()
    .nullish()
    .transform((value) => value?.trim().slice(0, most).toWellFormed() || undefined)
const magic = z.union([z.string(), z.number()]).nullish().transform(magicNumber)
export const instantSchema = z.string().transform(Date.parse).pipe(z.number())
export const brokerTimeSchema = z
  .string()
  .transform((written) => written.slice(0, 19).replace(' ', 'T'))
  .pipe(timeSchema)

const dealSchema = z.object({
  id: idSchema,
  type: z.string().max(60),
  entryType: text(40),
  time: instantSchema,
  brokerTime: brokerTimeSchema,
  profit: amountSchema,
  symbol: text(64),
  volume: amountSchema.nullish(),
  price: amountSchema.nullish(),
  commission: nonZero,
  swap: nonZero,
  positionId: idSchema.nullish(),
  orderId: idSchema.nullish(),
  comment: text(200),
  brokerComment: text(200),
  magic,
  reason: text(40),
  stopLoss: nonZero,
  takeProfit: nonZero,
})

const positionSchema = z.object({
  id: idSchema,
  type: z.enum(['POSITION_TYPE_BUY', 'POSITION_TYPE_SELL']),
  symbol: z.string().min(1).max(64),
  time: instantSchema,
  brokerTime: brokerTimeSchema,
  openPrice: amountSchema,
  volume: amountSchema,
  commission: nonZero,
  comment: text(200),
  brokerComment: text(200),
  magic,
  stopLoss: nonZero,
  takeProfit: nonZero,
})

const informationSchema = z.object({
  broker: text(80),
  server: text(100),
  currency: z.string().toUpperCase().pipe(currencySchema),
  balance: amountSchema,
  tradeAllowed: z.boolean().nullish(),
  investorMode: z.boolean().nullish(),
  marginMode: text(60),
  type: text(60),
})

export type RemoteDeal = z.infer<typeof dealSchema>
export type RemotePosition = z.infer<typeof positionSchema>
export type AccountInformation = z.infer<typeof informationSchema>

export class Terminal {
  #context: Context
  #base: string

  constructor(context: Context, { _id, region }: RemoteAccount) {
    this.#context = context
    this.#base = `${context.config.METAAPI_CLIENT_URL.replaceAll('{region}', region)}${ACCOUNTS}/${_id}`
  }

  information(): Promise<AccountInformation> {
    return this.#get('/account-information', informationSchema)
  }

  positions(): Promise<RemotePosition[]> {
    return this.#get('/positions', z.array(positionSchema))
  }

  /** The unit that a symbol's spread is counted in. */
  async point(symbol: string): Promise<number> {
    const path = `/symbols/${encodeURIComponent(symbol)}/specification`
    return (await this.#get(path, z.object({ point: z.number().positive() }))).point
  }

  /** From `from` up to but not including `to`, in no order, and perhaps with some twice. */
  async deals(from: number, to: number): Promise<RemoteDeal[]> {
    const window = `/history-deals/time/${new Date(from).toISOString()}/${new Date(to).toISOString()}`
    const pages: RemoteDeal[][] = []
    do
      pages.push(
        await this.#get(`${window}?offset=${pages.length * PAGE}&limit=${PAGE}`, z.array(dealSchema)),
      )
    while (pages.at(-1)?.length === PAGE && !isRepeat(pages))
    return pages.flat()
  }

  async #get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return read(schema, await request(this.#context, { method: 'GET', url: this.#base + path }))
  }
}

/** A host that ignored `offset` would give full pages for ever. */
function isRepeat(pages: RemoteDeal[][]): boolean {
  return pages.length > 1 && JSON.stringify(pages.at(-1)) === JSON.stringify(pages.at(-2))
}
