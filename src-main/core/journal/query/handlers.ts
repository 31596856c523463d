import { among, maskOf } from '#shared/journal/columns/rows.ts'
import type { listCalls } from '#shared/journal/query/calls.ts'
import { cellsOf } from '#shared/journal/query/cells.ts'
import { listFields } from '#shared/journal/query/fieldList.ts'
import { groupsOf } from '#shared/journal/query/grouping.ts'
import { selectFrom } from '#shared/journal/query/select.ts'
import type { HandlersOf } from '../../platform/calls/handler.ts'
import { requireKey } from '../trades/view.ts'
import { listContext } from './ideaRows.ts'
import { idsOf, neighboursOf, pageOfTrades } from './page.ts'
import { select } from './selection.ts'
import { sourceOf } from './source.ts'

export const queryHandlers: HandlersOf<keyof typeof listCalls> = {
  'fields.list': ({ valuesOf, filter }, context) =>
    listFields(sourceOf(context), () => select(context, filter).trades, valuesOf),

  'trades.page': pageOfTrades,

  'trades.values'({ id, fields }, context) {
    const source = sourceOf(context)
    const row = source.columns.rowOfKey[requireKey(context.journal, id)] ?? -1
    // A trade that counts nowhere, such as an unmatched twin, has no row.
    return (row >= 0 && cellsOf(source, [row], fields)[0]) || {}
  },

  'selection.ids': idsOf,

  'trades.neighbours': neighboursOf,

  'playbook.ruleCounts'(query, context) {
    const source = sourceOf(listContext(context, query))
    const { columns, trades } = selectFrom(source, query.filter)
    const chosen = maskOf(trades, columns.trades.at.length)
    const counts = new Map<string, { rule: string; kept: number; broken: number }>()
    for (const answer of ['kept', 'broken'] as const) {
      for (const [rule, rows] of groupsOf(source, `${answer}Rules`)) {
        const count = counts.get(rule.toLowerCase()) ?? { rule, kept: 0, broken: 0 }
        count[answer] = among(rows, chosen).length
        if (count[answer] > 0) counts.set(rule.toLowerCase(), count)
      }
    }
    return [...counts.values()].sort((a, b) => a.rule.localeCompare(b.rule))
  },
}
