import type { Handlers } from '../../platform/calls/handler.ts'
import { dayTrades } from './dayTrades.ts'
import { calendarMonth } from './month.ts'

export const calendarHandlers: Handlers<'calendar'> = {
  'calendar.month': (input, context) => calendarMonth(context, input),

  'calendar.trades': (input, context) => dayTrades(context, input),
}
