import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import type { Coverage, RuleScope } from '#shared/analysis/exitRules/calls.ts'
import type { ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { price, tryRules, type Priced, type Trial } from '#shared/analysis/exitRules/trial.ts'
import { valueOfMove } from '#shared/analysis/exits/exitFigures.ts'
import { except } from '#shared/journal/columns/rows.ts'
import { PENDING, splitByKind } from '#shared/journal/columns/tradeColumns.ts'
import type { Unit } from '#shared/journal/columns/unit.ts'
import type { BarSource } from '#shared/sources/prices/bar.ts'
import { realisedGain } from '#shared/sources/prices/course.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { nameOf, withBars } from '../../sources/prices/barFile.ts'
import { positionAt } from '../../sources/prices/position.ts'
import { asJob } from './jobs.ts'
import { readyBars } from '../../sources/prices/readyBars.ts'

/** The filter's closed trades, a symbol at a time and in time order, so that each day's bars are read once. */
function chosenTrades(context: Context, scope: RuleScope) {
  const { selection, unit, currencies } = scopeOf(sourceOf(context), scope)
  const { columns } = selection
  const closed = except(selection.trades, columns.trades.result, PENDING)
  const bySymbol = [...splitByKind(columns, closed, nameOf).values()]
  return {
    unit,
    band: columns.band,
    closed: closed.length,
    otherCurrencies: currencies.flatMap(({ currency }) =>
      unit === 'R' || unit === currency ? [] : currency,
    ),
    keysBySymbol: bySymbol.map((rows) => Array.from(rows, (row) => columns.trades.key[row] ?? 0)),
  }
}

type Take = (priced: Priced, measure: { unit: Unit; band: number | undefined }) => void

/** Hands over each trade that the rules could be tried on. Other calls are answered meanwhile. */
export function tryOnTrades(context: Context, scope: RuleScope, rules: ExitRule[], take: Take) {
  const { journal } = context
  return asJob(context, scope.job, async (pause): Promise<Coverage> => {
    await readyBars(context)
    const { keysBySymbol, band, ...chosen } = journal.db.snapshot(() => chosenTrades(context, scope))
    const coverage = { ...chosen, tried: 0, noStop: 0, noBars: 0, noPrices: 0, bidOnly: 0 }
    const accountOf = accountLookup(journal)
    let done = 0

    function hand(trial: Trial, value: number): void {
      coverage.tried += 1
      coverage.bidOnly += Number(trial.isBidOnly)
      take(price(trial, rules, value), { unit: chosen.unit, band })
    }

    await withBars(journal, async (bars) => {
      for (const keys of keysBySymbol) {
        // A trade that closed at its entry shows no value of a lot, and takes that of its neighbour.
        const waiting: Trial[] = []
        let lastValue: number | undefined
        let source: BarSource | undefined
        for (const key of keys) {
          await pause(done++ / chosen.closed)
          const position = positionAt(journal, key, accountOf)
          if (!position) continue
          const trial = tryRules((source ??= bars.source(position.series)), position, rules)
          const value = position.course && valueOfMove(position.trade, position.course)
          lastValue = value ?? lastValue
          if (typeof trial === 'string') coverage[trial] += 1
          else if (value !== undefined || realisedGain(trial.course) === 0) waiting.push(trial)
          else coverage.noPrices += 1
          if (lastValue !== undefined) for (const one of waiting.splice(0)) hand(one, lastValue)
        }
        coverage.noPrices += waiting.length
      }
    })
    return coverage
  })
}
