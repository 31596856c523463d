import { summariseExits } from '#shared/analysis/exits/summary.ts'
import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { exitColumns } from './exitColumns.ts'
import { measureBacklog, measureKeys } from './measureTrades.ts'
import { requirePosition } from '../../sources/prices/position.ts'
import { tradeExits } from './tradeExits.ts'
import { readyBars, withReadyBars } from '../../sources/prices/readyBars.ts'

export const exitHandlers: Handlers<'exits'> = {
  'exits.trade'({ id }, context) {
    const { journal } = context
    return withReadyBars(context, async (bars) => {
      const { records, series } = requirePosition(journal, id)
      await measureKeys(journal, bars, [records[0].key])
      return tradeExits(bars.source(series), requirePosition(journal, id))
    })
  },

  async 'exits.analyse'(input, context) {
    const { journal } = context
    await readyBars(context)
    await measureBacklog(journal)
    return journal.db.snapshot(() => {
      const { selection, measure } = scopeOf(sourceOf(context), input)
      return summariseExits(selection, exitColumns(journal.db, selection.columns), measure)
    })
  },
}
