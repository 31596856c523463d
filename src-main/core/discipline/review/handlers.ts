import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { currentIdeas } from '../../journal/trades/currentIdeas.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { accountsIn, queueOf, REVIEWED_BEFORE, reviewedBefore } from './queue.ts'

export const reviewHandlers: Handlers<'review'> = {
  'review.count': ({ filter, markedBefore }, context) =>
    queueOf(context, filter, markedBefore).reduce((count, row) => count + Number(row >= 0), 0),

  'review.next'({ filter, after }, context) {
    const { journal } = context
    const { rowOfKey, trades } = tradeColumns(journal)
    const passed = after === undefined ? undefined : journal.records.find('trade', after)
    const last = currentIdeas(journal).first[rowOfKey[passed?.key ?? 0] ?? -1]
    const next = queueOf(context, filter)
      .subarray(0, last)
      .findLast((row) => row >= 0)
    return journal.records.byKey(trades.key[next ?? -1] ?? 0)?.id ?? null
  },

  'review.marked'({ filter }, context) {
    const days = accountsIn(context, filter).flatMap((id) => reviewedBefore(context.journal, id) ?? [])
    return days.sort().at(-1) ?? null
  },

  'review.mark'({ filter, before }, context) {
    const { journal, undo } = context
    const accounts = accountsIn(context, filter).filter((id) => journal.records.has('account', id))
    return undo.write(journal, (writer) => {
      for (const id of accounts) writer.update('account', id, { [REVIEWED_BEFORE]: before })
    })
  },
}
