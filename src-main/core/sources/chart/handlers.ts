import { candleWindow, previousDay, timeframesHeld } from '#shared/sources/chart/candles.ts'
import { CHART_MAKER } from '#shared/sources/chart/credit.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { withBarsToDraw } from '../prices/barsToDraw.ts'
import { tradeOnChart } from './tradeOnChart.ts'
import { readSettings } from '../../journal/settings/handlers.ts'

export const chartHandlers: Handlers<'chart'> = {
  'chart.held'({ account, symbol, from, to }, context) {
    const { clock } = accountLookup(context.journal)(account)
    return withBarsToDraw(context, { account, symbol }, (walk) => ({
      timeframes: timeframesHeld(walk, clock, from, to),
      previousDay: previousDay(walk, clock, from),
      clock,
    }))
  },

  'chart.candles'({ account, symbol, ...wanted }, context) {
    const { clock } = accountLookup(context.journal)(account)
    return withBarsToDraw(context, { account, symbol }, (walk) => candleWindow(walk, clock, wanted))
  },

  'chart.trade': ({ id }, context) => tradeOnChart(context.journal, id, readSettings(context).zone),

  'chart.openCredit': (_, { ports }) => ports.openExternal(CHART_MAKER),
}
