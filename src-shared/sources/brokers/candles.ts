// The server's route for a connected account's candles.
import { z } from 'zod'
import { LINKS_PATH } from './protocol.ts'
import { timeSchema } from '../../platform/records/values.ts'
import { DAY } from '../../platform/time/zones.ts'

export const candlesPath = (link: string) => `${LINKS_PATH}/${link}/candles`

/** Long enough to cross a weekend with a holiday. */
export const LONGEST_CANDLE_SPAN = 4 * DAY

const instantSchema = z.int().min(0).max(Date.UTC(2200, 0))

/** `tradedAt` is near a deal in the symbol, which shows the server that the account has traded it. */
export const candleRequestSchema = z
  .object({
    symbol: z.string().min(1).max(64),
    tradedAt: instantSchema,
    from: instantSchema,
    to: instantSchema,
  })
  .refine(({ from, to }) => to >= from && to - from <= LONGEST_CANDLE_SPAN, 'Ask for four days at most.')

export type CandleRequest = z.infer<typeof candleRequestSchema>

export const candleAnswerSchema = z.object({
  bars: z.array(
    z.object({
      time: timeSchema,
      open: z.number(),
      high: z.number(),
      low: z.number(),
      close: z.number(),
      spread: z.number().optional(),
    }),
  ),
  /** Where MetaApi was slow, only the later bars came. Ask again with this as `to` for the rest. */
  unreadTo: instantSchema.optional(),
})

export type CandleAnswer = z.infer<typeof candleAnswerSchema>
