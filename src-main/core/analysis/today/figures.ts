import { curveOf, runOf, stepsInMoney } from '#shared/analysis/statistics/curve.ts'
import type { DayFigures } from '#shared/analysis/today/calls.ts'
import { during } from '#shared/journal/query/filter.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { addDays, startOf } from '#shared/platform/time/days.ts'
import { byCurrency, select } from '../../journal/query/selection.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { adoptedRules, track } from '../analytics/commitments.ts'

export function dayFigures(context: Context, { day, filter }: CheckedInput<'today.figures'>): DayFigures {
  const { zone } = readSettings(context)
  const [start, end] = [startOf(zone, day), startOf(zone, addDays(day, 1))]
  const period = { from: day, to: day }
  const selection = select(context, [...filter, ...during(period)])

  const curves = byCurrency(context.journal, selection).flatMap(({ currency, ...own }) => {
    const { at, amounts } = stepsInMoney(own)
    const { net, totals } = runOf(amounts)
    const steps = curveOf(at, totals).slice(1)
    const last = steps.at(-1)
    if (!last) return []
    // Drawn from midnight to midnight, or to now, so that a single closing is a line too.
    const until = Math.max(last.at, Math.min(context.ports.now(), end))
    return { currency, net, points: [{ at: start, step: 0, total: 0 }, ...steps, { ...last, at: until }] }
  })

  const adopted = adoptedRules(context.journal).filter(({ adoptedAt }) => adoptedAt < end)
  const opened = new Set(select(context, [...filter, ...during(period, 'opened')]).trades)
  const rules = adopted.map((one) => {
    const [{ trades, broken } = { trades: 0, broken: 0 }] = track(context, one, opened).days
    return { id: one.id, rule: one.rule, trades, broken }
  })
  return { trades: selection.trades.length, curves, rules }
}
