// Asks an exporter for the M1 bars around each trade, one day of one symbol at a time, and for H1 and D1.
// Times here are on the broker's clock, as numbers.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { FeedView } from '#shared/sources/terminals/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Bar } from '#shared/sources/prices/bar.ts'
import { timeframeName } from '#shared/sources/prices/describeBars.ts'
import { readingOf, utcTime, type Time } from '#shared/platform/time/brokerClock.ts'
import { DAY, floorTo, HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'
import { isHeld } from '../../../platform/storage/busyFiles.ts'
import { LocalFile } from '../../../platform/storage/localFile.ts'
import type { AccountExport, Export } from './readExport.ts'

const BEFORE_ENTRY = 2 * HOUR
const AFTER_EXIT = 8 * HOUR
/** Terminals keep some months of M1 bars. */
const OLDEST = 366 * DAY
const ASK_AGAIN = 15 * MINUTE
const LONGEST_WAIT = HOUR
const MOST_EMPTY_ANSWERS = 3
/** Another Pipbook may have put its own question in the place of ours. */
const PATIENCE = MINUTE

/** Longer bars are wanted for a symbol as a whole: from `reach` ago, `span` in an answer, and then each as it closes. */
const CONTEXT = new Map([
  [60, { reach: 400 * DAY, span: 200 * DAY }],
  [1440, { reach: 2000 * DAY, span: 2001 * DAY }],
])

const wantSchema = z.object({
  symbol: z.string(),
  minutes: z.int().default(1),
  /** Where the next answer begins. */
  day: z.number(),
  until: z.number(),
  notBefore: z.number(),
  emptyAnswers: z.int(),
  /** How often the terminal was still downloading it. */
  waits: z.int().optional(),
  /** The terminal's limit of bars, when the day lay beyond it. */
  beyond: z.number().optional(),
})
const wantsSchema = z.object({ wants: z.record(z.string(), wantSchema).default({}) })

const written = (wall: number) => utcTime(wall).slice(0, -1).replaceAll('-', '.').replace('T', ' ')

export class BarRequests {
  #file: LocalFile<z.infer<typeof wantsSchema>>
  #folder: string
  #asked: { id: string; key: string; until: number; at: number; maxBars?: number } | undefined

  constructor(journalFile: string, feed: string, folder: string) {
    this.#file = new LocalFile(journalFile, `bars-${feed}`, wantsSchema)
    this.#folder = folder
  }

  /** Each day of these trades is asked for afresh, so that their figures are worked out from it. */
  want(trades: Facts[], serverTime: Time): void {
    const now = readingOf(serverTime).wall
    const spans = trades
      .map((facts) => {
        const exit = isClosed(facts) ? readingOf(facts.closings.at(-1)?.time ?? serverTime).wall : undefined
        const from = Math.max(readingOf(facts.openTime).wall - BEFORE_ENTRY, now - OLDEST)
        return { symbol: facts.symbol, from, last: exit ?? now, until: exit ? exit + AFTER_EXIT : now }
      })
      .filter(({ from, until }) => from < until)
    if (spans.length === 0) return
    this.#file.change(({ wants }) => {
      for (const { symbol, from, last, until } of spans) {
        for (let day = floorTo(DAY, from); day < until; day += DAY) {
          const key = `${day} ${symbol}`
          const end = Math.min(day + DAY, Math.max(until, wants[key]?.until ?? 0))
          // The bar that holds the exit must have ended.
          const notBefore = Math.max(day, floorTo(MINUTE, Math.min(last, day + DAY - 1))) + MINUTE
          wants[key] = { symbol, minutes: 1, day, until: end, notBefore, emptyAnswers: 0 }
          if (this.#asked?.key === key) this.#asked = undefined
        }
      }
    })
  }

  wantContext(symbols: string[], serverTime: Time): void {
    const today = floorTo(DAY, readingOf(serverTime).wall)
    this.#file.change(({ wants }) => {
      for (const symbol of symbols)
        for (const [minutes, { reach }] of CONTEXT)
          wants[`${timeframeName(minutes)} ${symbol}`] ??= {
            symbol,
            minutes,
            day: today - reach,
            until: today,
            notBefore: 0,
            emptyAnswers: 0,
          }
    })
  }

  /** The days that the terminal cannot give until its limit of bars is raised. */
  beyondMaxBars({ maxBars }: AccountExport['state']): FeedView['beyondMaxBars'] {
    if (maxBars === undefined) return undefined
    const left = Object.values(this.#file.state.wants).filter(({ beyond }) => beyond === maxBars)
    return left.length > 0 ? { days: new Set(left.map(({ day }) => day)).size, maxBars } : undefined
  }

  /** The latest day of M1 goes first, and those that keep the terminal waiting go last. */
  async ask({ state, edition }: AccountExport, id: string): Promise<void> {
    const { serverTime, maxBars } = state
    const now = readingOf(serverTime).wall
    if (this.#asked && Math.abs(now - this.#asked.at) < PATIENCE) return
    const [next] = Object.entries(this.#file.state.wants)
      .filter(([, { notBefore, beyond }]) => notBefore <= now && (beyond === undefined || beyond !== maxBars))
      .filter(([, { minutes }]) => minutes === 1 || edition > 1)
      .sort(([, a], [, b]) => (a.waits ?? 0) - (b.waits ?? 0) || a.minutes - b.minutes || b.day - a.day)
    if (!next) return
    const [key, { symbol, minutes, day }] = next
    const until = Math.min(day + (CONTEXT.get(minutes)?.span ?? DAY), floorTo(minutes * MINUTE, now))
    const timeframe = minutes === 1 ? [] : [timeframeName(minutes)]
    const question = `${[id, symbol, written(day), written(until - 1000), ...timeframe].join('\t')}\r\n`
    this.#asked = { id, key, until, at: now, maxBars }
    await writeFile(join(this.#folder, 'ask.txt'), question).catch((cause: unknown) => {
      this.#asked = undefined
      // The next look asks again.
      if (isHeld(cause)) return
      throw new PipbookError(
        'storage',
        `Pipbook cannot ask for price bars, since it cannot write to ${this.#folder}.`,
        { cause },
      )
    })
  }

  /** Passes an answer's bars to `keep`, if it is the answer that is awaited. */
  async take(
    file: Export,
    keep: (symbol: string, bars: Bar[], minutes: number) => Promise<void>,
  ): Promise<void> {
    const [asked, [answer]] = [this.#asked, file.answer]
    const want = asked && this.#file.state.wants[asked.key]
    if (!want || answer?.question !== asked.id) return
    const bars = file.bar.map(({ spread, ...bar }) => ({
      ...bar,
      spread: file.platform === 'mt4' ? undefined : Number((spread * answer.point).toFixed(8)),
    }))
    if (bars.length > 0) await keep(want.symbol, bars, want.minutes)
    // A trade that came meanwhile wants the day again.
    if (this.#asked !== asked) return
    this.#asked = undefined
    const emptyAnswers = bars.length > 0 ? 0 : want.emptyAnswers + 1
    const isDone = asked.until >= want.until && (bars.length > 0 || emptyAnswers >= MOST_EMPTY_ANSWERS)
    const waits = want.waits ?? 0
    const wait = Math.min(MINUTE * 2 ** waits, LONGEST_WAIT)
    this.#file.change(({ wants }) => {
      if (want.minutes === 1 && want.day + DAY < asked.at - OLDEST) delete wants[asked.key]
      else if (answer.outcome === 'beyond') wants[asked.key] = { ...want, beyond: asked.maxBars }
      else if (answer.outcome === 'loading')
        wants[asked.key] = { ...want, waits: waits + 1, notBefore: asked.at + wait }
      else if (want.minutes > 1)
        wants[asked.key] = {
          ...want,
          waits: 0,
          day: asked.until,
          notBefore: asked.until + want.minutes * MINUTE,
        }
      else if (isDone) delete wants[asked.key]
      else wants[asked.key] = { ...want, emptyAnswers, notBefore: asked.at + ASK_AGAIN }
    })
  }
}
