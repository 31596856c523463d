import type { Handlers } from '../../platform/calls/handler.ts'
import { dayTrades } from './dayTrades.ts'
import { calendarMonth } from './month.ts'

export const calendarHandlers: Handlers<'calendar'> = {
  'calendar.month': ({ month, filter }, context) =>
    context.journal.db.snapshot(() => calendarMonth(context, month, filter)),

  'calendar.trades': ({ day, filter }, context) =>
    context.journal.db.snapshot(() => dayTrades(context, day, filter)),
}
