import { sql } from 'kysely'
import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import type { Context, Handlers } from '../handler.ts'
import { filtered } from '../trades/filtering.ts'

function queue(context: Context, filter: TradeFilter) {
  return filtered(context, { ...filter, trashed: false })
    .trades.where('source', '<>', 'manual')
    .where(sql<boolean>`key not in (select trade from trade_marks where kind = 'is' and label = 'noted')`)
}

export const reviewHandlers: Handlers<'review'> = {
  'review.count': ({ filter }, context) =>
    context.journal.db.all(queue(context, filter).select((eb) => eb.fn.countAll<number>().as('count')))[0]
      ?.count ?? 0,

  'review.next'({ filter, after }, context) {
    const { db, records } = context.journal
    return db.snapshot(() => {
      const key = after === undefined ? undefined : records.find('trade', after)?.key
      const [last] = key ? db.all(db.query.selectFrom('trades').select('at').where('key', '=', key)) : []
      let waiting = queue(context, filter)
      if (last)
        waiting = waiting.where('at', '<=', last.at).where(sql<boolean>`(at < ${last.at} or key < ${key})`)
      const [next] = db.all(waiting.select('key').orderBy('at', 'desc').orderBy('key', 'desc').limit(1))
      return (next && records.byKey(next.key)?.id) ?? null
    })
  },
}
