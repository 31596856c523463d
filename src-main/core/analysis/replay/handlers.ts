import type { Quote } from '#shared/analysis/replay/standing.ts'
import { stepFrom } from '#shared/analysis/replay/step.ts'
import { instantAt, wallAt, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { ideaKeys } from '../../journal/trades/currentIdeas.ts'
import { requireKey } from '../../journal/trades/view.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { BarFile, Series } from '../../sources/prices/barFile.ts'
import { withBarsToDraw } from '../../sources/prices/barsToDraw.ts'
import { withReadyBars } from '../../sources/prices/readyBars.ts'
import { keysOnDay, replayedAt } from './positions.ts'
import { nextUngraded } from './ungraded.ts'

/** From whichever length of bar closed last. */
function lastQuote(file: BarFile, series: Series, clock: BrokerClock, until: number): Quote[] {
  const now = wallAt(until, clock)
  const quotes = file.timeframes(series).flatMap((minutes) => {
    const [bar] = file.source(series, minutes).walk(0, now - minutes * MINUTE, true)
    if (!bar) return []
    const at = instantAt(bar.at + minutes * MINUTE, clock)
    return { ...series, at, bid: bar.close, spread: bar.spread ?? 0 }
  })
  return quotes.sort((a, b) => a.at - b.at).slice(-1)
}

export const replayHandlers: Handlers<'replay'> = {
  'replay.trade'({ id }, { journal }) {
    const key = requireKey(journal, id)
    return replayedAt(journal, [...new Set([key, ...ideaKeys(journal, key)])])
  },

  'replay.day': ({ day, filter }, context) => replayedAt(context.journal, keysOnDay(context, day, filter)),

  'replay.quotes'({ series, until }, context) {
    const accountOf = accountLookup(context.journal)
    return withReadyBars(context, (file) =>
      series.flatMap((one) => lastQuote(file, one, accountOf(one.account).clock, until)),
    )
  },

  'replay.step'({ account, symbol, ...step }, context) {
    const { clock } = accountLookup(context.journal)(account)
    return withBarsToDraw(context, { account, symbol }, (walk) => stepFrom(walk, clock, step))
  },

  'replay.ungraded': ({ filter, passed }, context) =>
    withReadyBars(context, (file) =>
      context.journal.db.snapshot(() => nextUngraded(context, file, filter, passed)),
    ),
}
