// One-minute candles, from MetaApi's host for market data.
import { z } from 'zod'
import { tidy } from '#shared/sources/prices/course.ts'
import type { CandleAnswer, CandleRequest } from '#shared/sources/brokers/candles.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Context } from '../../context/context.ts'
import { ACCOUNTS, type RemoteAccount } from './provisioning.ts'
import { read, request } from './request.ts'
import { brokerTimeSchema, instantSchema } from './terminal.ts'

const PAGE = 1000
/** MetaApi takes up to four minutes over a page. */
const PAGE_WITHIN = 4 * MINUTE + 15_000
/** No page is begun after this, since the app waits five minutes for the whole answer. */
const LAST_PAGE_BY = 30_000

const candleSchema = z.object({
  time: instantSchema,
  brokerTime: brokerTimeSchema,
  open: z.number(),
  high: z.number(),
  low: z.number(),
  close: z.number(),
  /** In points. */
  spread: z.number().nullish(),
})

/** Oldest first. `point` is the symbol's, or undefined where the platform keeps no spread. */
export async function readCandles(
  context: Context,
  { _id, region }: RemoteAccount,
  { symbol, from, to }: CandleRequest,
  point: number | undefined,
): Promise<CandleAnswer> {
  const host = context.config.METAAPI_MARKET_DATA_URL.replaceAll('{region}', region)
  const path = `${ACCOUNTS}/${_id}/historical-market-data/symbols/${encodeURIComponent(symbol)}/timeframes/1m/candles`
  const found = new Map<number, z.infer<typeof candleSchema>>()
  const began = context.now()
  let unreadTo: number | undefined
  // Pages go backwards. Whether `startTime` is included is not documented, so each page starts at a candle that is
  // held already or is not wanted.
  for (let start = to + MINUTE; start > from;) {
    if (context.now() > began + LAST_PAGE_BY) {
      if (start - MINUTE >= from) unreadTo = start - MINUTE
      break
    }
    const limit = Math.min(PAGE, Math.ceil((start - from) / MINUTE) + 1)
    const url = `${host}${path}?startTime=${new Date(start).toISOString()}&limit=${limit}`
    const page = read(
      z.array(candleSchema),
      await request(context, { method: 'GET', url, within: PAGE_WITHIN }),
    )
    for (const candle of page) found.set(candle.time, candle)
    const oldest = Math.min(...page.map(({ time }) => time))
    if (oldest >= start || page.length < limit) break
    start = oldest
  }
  const bars = [...found.values()]
    .filter(({ time }) => time >= from && time <= to)
    .sort((a, b) => a.time - b.time)
    .map(({ brokerTime, open, high, low, close, spread }) => ({
      time: brokerTime,
      open: tidy(open),
      high: tidy(high),
      low: tidy(low),
      close: tidy(close),
      spread: point === undefined || typeof spread !== 'number' ? undefined : tidy(spread * point),
    }))
  return { bars, unreadTo }
}
