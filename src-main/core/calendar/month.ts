import type { CalendarMonth, Tally } from '../../../src-shared/api/calendar.ts'
import { ExactSum } from '../../../src-shared/money/decimal.ts'
import { readText } from '../../../src-shared/records/read.ts'
import { compareText } from '../../../src-shared/records/record.ts'
import { addDays, dayAt, dayNumber, dayOf, daysOf, weeksOf, type Day } from '../../../src-shared/time/days.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Context } from '../handler.ts'
import { readSettings } from '../settings/handlers.ts'
import { lastTrade, selectLines } from '../trades/selection.ts'

function byDay<Line extends { at: number }>(lines: readonly Line[], zone: string): Map<Day, Line[]> {
  return new Map(
    [...Map.groupBy(lines, ({ at }) => dayNumber(zone, at))].map(([day, own]) => [dayAt(day), own]),
  )
}

export function calendarMonth(context: Context, month: string, account: string | undefined): CalendarMonth {
  const { records } = context.journal
  const { zone } = readSettings(context)
  const accountOf = accountLookup(context.journal)
  const sundays = weeksOf(month)
  const period = { from: sundays[0], to: addDays(sundays.at(-1) ?? `${month}-01`, 6) }
  const lines = selectLines(context, { account, period })
  const [tradesOn, closingsOn] = [byDay(lines.trades, zone), byDay(lines.closings, zone)]

  function tally(days: Day[]): Tally {
    const sums = new Map<string, ExactSum>()
    for (const closing of days.flatMap((day) => closingsOn.get(day) ?? [])) {
      const { currency } = accountOf(closing.trade.account)
      sums.set(currency, (sums.get(currency) ?? new ExactSum()).add(closing.amount))
    }
    return {
      trades: days.reduce((count, day) => count + (tradesOn.get(day)?.length ?? 0), 0),
      nets: [...sums]
        .map(([currency, sum]) => ({ currency, net: sum.decimal }))
        .sort((a, b) => compareText(a.currency, b.currency)),
    }
  }
  const has = (kind: string, id: Day, field: string) => readText(records.get(kind, id), field).trim() !== ''
  const latest = lastTrade(context, { account })

  return {
    month,
    ...tally(sundays.flatMap(daysOf).filter((day) => day.startsWith(month))),
    lastTraded: latest ? dayOf(zone, latest.at) : null,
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
