import { summariseExits } from '#shared/analysis/exits/summary.ts'
import { dayAt } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { allAccounts } from '../../journal/accounts/accounts.ts'
import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import { nameOf, withBars } from '../../sources/prices/barFile.ts'
import { exitColumns } from './exitColumns.ts'
import { importBars } from './importBars.ts'
import { measureBacklog, measureKeys } from './measureTrades.ts'
import { requirePosition } from './position.ts'
import { tradeExits } from './tradeExits.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { ImportContext } from '../../sources/importing/jobs.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    beforeReadingBars: ((journal: Journal, now: number) => Promise<void>)[]
  }
}

export const exitHandlers: Handlers<'exits', Context & ImportContext> = {
  async 'exits.trade'({ id }, { journal, ports }) {
    for (const prepare of journal.hooks.beforeReadingBars) await prepare(journal, ports.now())
    return withBars(journal, async (bars) => {
      const { records, series } = requirePosition(journal, id)
      await measureKeys(journal, bars, [records[0].key])
      return tradeExits(bars.source(series), requirePosition(journal, id))
    })
  },

  async 'exits.analyse'(input, context) {
    const { journal, ports } = context
    for (const prepare of journal.hooks.beforeReadingBars) await prepare(journal, ports.now())
    await measureBacklog(journal)
    return journal.db.snapshot(() => {
      const { selection, measure } = scopeOf(sourceOf(context), input)
      return summariseExits(selection, exitColumns(journal.db, selection.columns), measure)
    })
  },

  async 'exits.series'(_, { journal }) {
    const contents = await withBars(journal, (bars) => bars.contents())
    const { db } = journal
    const traded = db.all(
      db.query.selectFrom('trades').select(['account', 'symbol']).distinct().where('trashed', '=', 0),
    )
    const day = (at: number) => dayAt(Math.floor(at / DAY))
    const stored = new Map(contents.map((series) => [nameOf(series), series]))
    const all = [...new Map([...contents, ...traded].map((series) => [nameOf(series), series])).values()]
    all.sort((a, b) => a.symbol.localeCompare(b.symbol))
    return allAccounts(journal).flatMap(({ id, name: accountName }) =>
      all
        .filter(({ account }) => account === id)
        .map(({ account, symbol }) => {
          const held = stored.get(nameOf({ account, symbol }))
          return {
            account,
            accountName,
            symbol,
            held: held && { from: day(held.from), to: day(held.to), bars: held.bars },
          }
        }),
    )
  },

  'exits.importBars': importBars,

  async 'exits.removeBars'(series, { journal, emit }) {
    await withBars(journal, (bars) => bars.remove(series))
    emit({ type: 'changed', kinds: ['bars'] })
    return null
  },
}
