import type { RuledTrade } from '#shared/analysis/exitRules/calls.ts'
import { addToDay, judge, type TriedDays } from '#shared/analysis/exitRules/hindsight.ts'
import { CELLS, ordersOf } from '#shared/analysis/exitRules/rule.ts'
import { amountIn, cleaned, emptyResult, tally } from '#shared/analysis/exitRules/tally.ts'
import { tryRules } from '#shared/analysis/exitRules/trial.ts'
import { hasClosed } from '#shared/analysis/exits/walk.ts'
import { instantAt, toInstant } from '#shared/platform/time/brokerClock.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { requirePosition } from '../../sources/prices/position.ts'
import { cancelJob } from './jobs.ts'
import { tryOnTrades } from './tryOnTrades.ts'
import { withReadyBars } from '../../sources/prices/readyBars.ts'

export const exitRuleHandlers: Handlers<'exitRules'> = {
  async 'exitRules.compare'({ rules, heatMap, ...scope }, context) {
    const all = heatMap ? [...CELLS, ...rules] : rules
    const results = all.map(emptyResult)
    const days: TriedDays = new Map()
    const coverage = await tryOnTrades(context, scope, all, (priced, { unit, band }) => {
      tally(results, priced, unit, band)
      if (heatMap) addToDay(days, priced)
    })
    for (const result of results)
      for (const name of ['actual', 'simulated', 'standing'] as const) result[name] = cleaned(result[name])
    return {
      ...coverage,
      rules: results.slice(all.length - rules.length),
      heatMap: heatMap
        ? { cells: results.slice(0, CELLS.length), hindsight: judge(days, scope.filter) }
        : undefined,
    }
  },

  async 'exitRules.trades'({ rule, ...scope }, context) {
    const accountOf = accountLookup(context.journal)
    const trades: RuledTrade[] = []
    const coverage = await tryOnTrades(context, scope, [rule], (priced, { unit }) => {
      const [[walk], [simulated = 0]] = [priced.walks, priced.simulated]
      if (!walk) return
      const { id, facts } = priced.trade
      const { clock } = accountOf(facts.account)
      trades.push({
        id,
        symbol: facts.symbol,
        side: facts.side,
        openedAt: toInstant(facts.openTime, clock),
        endedAt: instantAt(walk.at, clock),
        by: walk.by,
        isAmbiguous: walk.isAmbiguous,
        actual: cleaned(amountIn(unit, priced, priced.actual)),
        simulated: hasClosed(walk) ? cleaned(amountIn(unit, priced, simulated)) : undefined,
      })
    })
    return { unit: coverage.unit, trades: trades.sort((a, b) => b.openedAt - a.openedAt) }
  },

  async 'exitRules.walk'({ id, rule }, context) {
    const position = requirePosition(context.journal, id)
    const trial = await withReadyBars(context, (bars) =>
      tryRules(bars.source(position.series), position, [rule]),
    )
    if (typeof trial === 'string' || !trial.walks[0]) return null
    const [walk] = trial.walks
    const { stop, target } = ordersOf(rule, trial.course, trial.own)
    const inInstants = <Timed extends { at: number }>(timed: Timed) => ({
      ...timed,
      at: instantAt(timed.at, position.clock),
    })
    return {
      ...inInstants(walk),
      part: walk.part && inInstants(walk.part),
      stops: walk.stops.map(inInstants),
      firstStop: stop,
      target,
    }
  },

  'exitRules.cancel': ({ job }, { journal }) => cancelJob(journal, job),
}
