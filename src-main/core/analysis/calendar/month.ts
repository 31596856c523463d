import type { CalendarMonth, Tally } from '#shared/analysis/calendar/calls.ts'
import { ExactSum, toDecimal } from '#shared/platform/money/decimal.ts'
import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import { measuredIn, totalOf } from '#shared/analysis/statistics/measured.ts'
import { readText } from '#shared/platform/records/read.ts'
import { compareText } from '#shared/platform/records/record.ts'
import { countAssumed, kindAt, PENDING } from '#shared/journal/columns/tradeColumns.ts'
import type { Rows } from '#shared/journal/columns/rows.ts'
import { addDays, dayAt, dayNumber, dayOf, daysOf, weeksOf, type Day } from '#shared/platform/time/days.ts'
import { during } from '#shared/journal/query/filter.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { sourceOf } from '../../journal/query/source.ts'
import { counting, selectCounted } from '../../journal/query/counting.ts'
import { select } from '../../journal/query/selection.ts'

function byDay(rows: Rows, times: Float64Array, zone: string): Map<Day, number[]> {
  const days = Map.groupBy(rows, (row) => dayNumber(zone, times[row] ?? 0))
  return new Map([...days].map(([day, own]) => [dayAt(day), own]))
}

/** In R, percent or pips, a trade counts whole on the day it closed. */
function measuring(context: Context, input: CheckedInput<'calendar.month'>, zone: string) {
  const { selection, measure, unit, markets } = scopeOf(sourceOf(counting(context, input)), input)
  const coveredOn = byDay(measuredIn(measure, selection).covered, selection.columns.trades.at, zone)
  function netsOf(days: Day[]): Omit<Tally, 'trades'> {
    const rows = days.flatMap((day) => coveredOn.get(day) ?? [])
    return {
      covered: rows.length,
      assumed: unit === 'R' ? countAssumed(selection.columns, Int32Array.from(rows)) : 0,
      nets: rows.length > 0 ? [{ unit, net: toDecimal(totalOf(measure, rows)) }] : [],
    }
  }
  return { unit, markets, netsOf }
}

export function calendarMonth(context: Context, input: CheckedInput<'calendar.month'>): CalendarMonth {
  const { month, filter, count } = input
  const { records } = context.journal
  const { zone } = readSettings(context)
  const accountOf = accountLookup(context.journal)
  const sundays = weeksOf(month)
  const period = { from: sundays[0], to: addDays(sundays.at(-1) ?? `${month}-01`, 6) }
  const inWeeks = [...filter, ...during(period)]
  const { columns, closings } = selectCounted(context, { filter: inWeeks, count }, 'money')
  const counted = selectCounted(context, { filter: inWeeks, count }, 'r')
  const [tradesOn, closingsOn] = [
    byDay(counted.trades, counted.columns.trades.at, zone),
    byDay(closings, columns.closings.at, zone),
  ]

  const measured =
    input.unit === 'money' ? undefined : measuring(context, { ...input, filter: inWeeks }, zone)

  function tally(days: Day[]): Tally {
    const trades = days.reduce((sum, day) => sum + (tradesOn.get(day)?.length ?? 0), 0)
    if (measured) return { trades, ...measured.netsOf(days) }
    const sums = new Map<string, ExactSum>()
    for (const closing of days.flatMap((day) => closingsOn.get(day) ?? [])) {
      const { currency } = accountOf(kindAt(columns, columns.closings.trade[closing] ?? 0)?.account ?? '')
      sums.set(currency, (sums.get(currency) ?? new ExactSum()).add(columns.closings.amount[closing] ?? 0))
    }
    return {
      trades,
      nets: [...sums]
        .map(([unit, sum]) => ({ unit, net: sum.decimal }))
        .sort((a, b) => compareText(a.unit, b.unit)),
    }
  }
  const has = (kind: string, id: Day, field: string) => readText(records.get(kind, id), field).trim() !== ''
  const ever = select(context, filter)
  const latest = ever.columns.trades.at[ever.trades.at(-1) ?? -1]

  const own = sundays.flatMap(daysOf).filter((day) => day.startsWith(month))
  return {
    month,
    unit: measured?.unit,
    markets: measured?.markets,
    ...tally(own),
    openTrades: own
      .flatMap((day) => tradesOn.get(day) ?? [])
      .filter((row) => counted.columns.trades.result[row] === PENDING).length,
    lastTraded: latest === undefined ? null : dayOf(zone, latest),
    weeks: sundays.map((sunday) => ({
      sunday,
      ...tally(daysOf(sunday)),
      hasReview: has('week', sunday, 'review'),
      days: daysOf(sunday).map((day) => ({
        day,
        ...tally([day]),
        hasPlan: has('day', day, 'plan'),
        hasReview: has('day', day, 'review'),
      })),
    })),
  }
}
