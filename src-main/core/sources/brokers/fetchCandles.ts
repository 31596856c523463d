import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Bar } from '#shared/sources/prices/bar.ts'
import {
  candleAnswerSchema,
  candlesPath,
  LONGEST_CANDLE_SPAN,
  type CandleRequest,
} from '#shared/sources/brokers/candles.ts'
import { instantAt, toInstant } from '#shared/platform/time/brokerClock.ts'
import { HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { withBars } from '../prices/barFile.ts'
import { addBars, timedBars } from '../prices/barStore.ts'
import { closedKeys, positionAt, requirePosition, type Position } from '../prices/position.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import type { BrokerLinks } from './links.ts'

/** For one press of the button. The server allows twice as many in 15 minutes. */
const MOST_REQUESTS = 20
const [BEFORE, AFTER] = [2 * HOUR, 12 * HOUR]
/** MetaApi says that candles can take over four minutes. */
const PATIENCE = 5 * MINUTE

/** The next stretch that would tell more of a trade, if any would. */
function wantedFor({ trade, clock, course }: Position, missingFrom?: number): CandleRequest | undefined {
  if (!course || missingFrom === undefined) return undefined
  const instant = (wall: number) => instantAt(wall, clock)
  const from = instant(missingFrom) - BEFORE
  const until = missingFrom < course.end ? instant(course.end) + AFTER : Infinity
  const { symbol, openTime } = trade.facts
  return {
    symbol,
    tradedAt: toInstant(openTime, clock),
    from,
    to: Math.min(until, from + LONGEST_CANDLE_SPAN),
  }
}

export const candleHandlers: Handlers<'candles', OnlineContext & { brokers: BrokerLinks }> = {
  async 'candles.fetch'({ link, trade, ...series }, { access, brokers, journals }) {
    const connection = access.requireConnection()
    const journal = await journals.open()
    if ((await brokers.list()).links.find(({ id }) => id === link)?.account !== series.account)
      throw new PipbookError('not-found', 'That account is not connected.')
    const { barsWanted } = journal.hooks
    // A trade typed by hand has no deal at the broker to show that its symbol was traded.
    const lacking = `${barsWanted.condition} and kind not in (select kind from trade_kinds where source = 'manual')`
    const keys = trade
      ? [requirePosition(journal, trade).records[0].key]
      : closedKeys(journal, series, lacking)

    let [requests, read] = [0, 0]
    /** When MetaApi is slow, a stretch comes in several answers, the latest bars first. */
    async function fetchStretch(body: CandleRequest): Promise<Bar[]> {
      requests += 1
      const call = { method: 'POST', path: candlesPath(link), body, patience: PATIENCE } as const
      const { bars, unreadTo = Infinity } = await connection.ask(call, candleAnswerSchema)
      return unreadTo < body.to ? [...(await fetchStretch({ ...body, to: unreadTo })), ...bars] : bars
    }

    return withBars(journal, async (file) => {
      const measured = new Set<number>()
      for (const key of keys) {
        const position = positionAt(journal, key)
        if (position?.series.account !== series.account) continue
        const next = () => wantedFor(position, barsWanted.from(file.source(position.series), position))
        // A request that moves nothing on shows that the broker has no more.
        for (let wanted = next(), asked; wanted && wanted.from !== asked; wanted = next()) {
          if (requests >= MOST_REQUESTS) return { bars: read, measured: measured.size, hasMore: true }
          asked = wanted.from
          const bars = timedBars(await fetchStretch(wanted), position.clock)
          read += bars.length
          for (const one of await addBars(journal, file, position.series, [bars])) measured.add(one)
        }
      }
      return { bars: read, measured: measured.size, hasMore: false }
    })
  },
}
