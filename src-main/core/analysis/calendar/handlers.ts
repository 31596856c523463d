import type { Handlers } from '../../platform/calls/handler.ts'
import { dayTrades } from './dayTrades.ts'
import { calendarMonth } from './month.ts'

export const calendarHandlers: Handlers<'calendar'> = {
  'calendar.month': (input, context) => context.journal.db.snapshot(() => calendarMonth(context, input)),

  'calendar.trades': (input, context) => context.journal.db.snapshot(() => dayTrades(context, input)),
}
