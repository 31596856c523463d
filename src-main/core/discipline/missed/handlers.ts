import { outcomeOf } from '#shared/discipline/missed/outcome.ts'
import { PLAN_FIELD } from '#shared/discipline/sizing/plan.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { SESSIONS, sessionsByMinute } from '#shared/journal/settings/sessionHours.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { DAY, MINUTE, toWall } from '#shared/platform/time/zones.ts'
import { accountLookup, deletedAccountIds, requireAccount } from '../../journal/accounts/accounts.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { BarFile, Series } from '../../sources/prices/barFile.ts'
import { withReadyBars } from '../../sources/prices/readyBars.ts'
import { storedMissed } from './stored.ts'

/** The trader types "gold" or "EURUSD", and the broker's bars may be under XAUUSD or EURUSD.m. */
function barSymbolIn(file: BarFile): (typed: Series) => string {
  const held = file.contents()
  return ({ account, symbol }) => {
    const alike = held.filter(
      (one) =>
        file.sharing(account).includes(one.account) && instrumentOf(one.symbol) === instrumentOf(symbol),
    )
    const exact = alike.find((one) => one.symbol.toUpperCase() === symbol.toUpperCase())
    return (exact ?? alike[0])?.symbol ?? symbol
  }
}

export const missedHandlers: Handlers<'missed'> = {
  'missed.list'({ trashed }, context) {
    const { journal } = context
    const [accountOf, deleted] = [accountLookup(journal), deletedAccountIds(journal)]
    const stored = storedMissed(journal).filter(
      ({ record, missed }) => isTrashed([record]) === trashed && !deleted.includes(missed.account),
    )
    if (stored.length === 0) return []
    const { zone, sessionHours } = readSettings(context)
    const sessions = sessionsByMinute(sessionHours)
    return withReadyBars(context, (file) => {
      const barSymbolOf = barSymbolIn(file)
      const list = stored.map(({ record, missed, others, seen }) => {
        const { id: account, clock } = accountOf(missed.account)
        const barSymbol = barSymbolOf({ account, symbol: missed.symbol })
        const minute = Math.floor((toWall(sessionHours.zone, missed.at) % DAY) / MINUTE)
        return {
          ...missed,
          id: record.id,
          account,
          instrument: instrumentOf(missed.symbol),
          barSymbol,
          day: dayOf(zone, missed.at),
          session: SESSIONS[sessions[minute] ?? 0] ?? '',
          outcome: outcomeOf(file.source({ account, symbol: barSymbol }), clock, missed),
          others,
          seen,
        }
      })
      return list.sort((a, b) => b.at - a.at)
    })
  },

  'missed.save': ({ id, seen, plan, missed }, { journal, ports, undo }) =>
    undo.write(journal, (writer) => {
      requireAccount(journal, missed.account)
      // Named after its plan, so that two computers that give up one plan make one missed trade.
      writer.update('missed', id ?? plan ?? ports.randomId(), { terms: missed }, new Set(seen))
      if (plan !== undefined) writer.update('tradePlan', plan, { [PLAN_FIELD]: null })
    }),

  'missed.delete': ({ id, seen }, { journal, undo }) =>
    undo.write(journal, (writer) => writer.update('missed', id, { trashed: seen })),

  'missed.restore': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => writer.update('missed', id, { trashed: null })),
}
