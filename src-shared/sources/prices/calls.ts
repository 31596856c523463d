import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import { clockSchema } from '../../platform/records/values.ts'

/** A symbol of an account, with what is held of it: the broker's days of the first and last bar of each length. */
export interface BarSeries {
  account: string
  accountName: string
  symbol: string
  /** The names of the other accounts at its broker, which use the same bars. */
  sharedWith: string[]
  held: { minutes: number; from: string; to: string; bars: number }[]
}

export interface BarsAdded {
  bars: number
  /** The closed trades that these bars gave figures to, or better ones. */
  measured: number
}

export interface BarsImported extends BarsAdded {
  account: string
  accountName: string
  symbol: string
  minutes: number
  hasSpread: boolean
  /** Of the trades that were tried, those whose prices do not occur in the bars. */
  misfits: number
}

const series = z.object({ account: z.string(), symbol: z.string().trim().min(1).max(100) })
const answers = series.extend({ clock: clockSchema }).partial()

/** `clock` is the one that the file's times are on, if that is not the broker's. */
export type BarAnswers = z.infer<typeof answers>

/** What neither the file nor the journal could tell. Nothing is stored until it is answered. */
export interface BarQuestion {
  text: string
  asks: (keyof BarAnswers)[]
  likely: BarAnswers
}

/** So much of a file's start shows whether it holds bars. */
export const TELLING_BYTES = 4096

export const priceCalls = {
  'prices.series': reads([...TRADES, 'bars']).gives<BarSeries[]>(),
  /** Whether a file that begins with these bytes holds prices, and not trades. */
  'prices.recognise': reads([], z.object({ bytes: z.instanceof(Uint8Array) })).gives<boolean>(),
  /** Reads a file that was sent with `imports.begin` and `imports.append`. `imports.cancel` stops it. */
  'prices.importFile': writes(
    ['bars', 'trade'],
    answers.extend({ job: z.string(), savedAt: z.number().optional() }),
  ).gives<BarsImported | { question: BarQuestion }>(),
  /** For every account at the broker. The figures that were made from them stay. */
  'prices.remove': writes(['bars'], series).gives<null>(),
  /** From MetaApi, for one trade or for all that lack bars. `hasMore` where it stopped before the last. */
  'candles.fetch': writes(
    ['bars', 'trade'],
    series.extend({ link: z.uuid(), trade: z.string().optional() }),
  ).gives<BarsAdded & { hasMore: boolean }>(),
}
