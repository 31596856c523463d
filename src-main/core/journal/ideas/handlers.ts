import { allRows, keep } from '#shared/journal/columns/rows.ts'
import { kindAt, kindFlags } from '#shared/journal/columns/tradeColumns.ts'
import { IDEA_FIELD, marketOfIdea } from '#shared/journal/ideas/grouping.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { tradeColumns } from '../columns/columnCache.ts'
import { currentIdeas, ideaKeys } from '../trades/currentIdeas.ts'
import { positionsAt, recordsIn } from '../trades/ideaNotes.ts'
import { requireKey } from '../trades/view.ts'
import { viewIdea } from './view.ts'

const MOST_NEARBY = 8

/** Null for a position that can be in no idea. */
function marketAt(journal: Journal, key: number): string | null {
  const columns = tradeColumns(journal)
  const kind = kindAt(columns, columns.rowOfKey[key] ?? -1)
  return kind ? marketOfIdea(kind, accountLookup(journal)(kind.account)) : null
}

/** Makes an idea of each list of positions. */
function label({ journal, ports, undo }: Context, ideas: number[][]) {
  return undo.write(journal, (writer) => {
    for (const keys of ideas) {
      const name = ports.randomId()
      for (const record of positionsAt(journal, keys).flatMap(recordsIn))
        writer.set(record, { [IDEA_FIELD]: name })
    }
  })
}

export const ideaHandlers: Handlers<'ideas'> = {
  'ideas.get': ({ id }, { journal }) => viewIdea(journal, ideaKeys(journal, requireKey(journal, id))),

  'ideas.nearby'({ id }, { journal }) {
    const [columns, ideas, accountOf] = [tradeColumns(journal), currentIdeas(journal), accountLookup(journal)]
    const { key, openedAt } = columns.trades
    const own = requireKey(journal, id)
    const [market, row = -1] = [marketAt(journal, own), columns.rowOfKey[own]]
    if (!market) return []
    const isAlike = kindFlags(columns, (kind) => marketOfIdea(kind, accountOf(kind.account)) === market)
    const leads = keep(
      allRows(key.length),
      (one) => isAlike[one] === 1 && ideas.first[one] === one && one !== ideas.first[row],
    )
    const gap = (one: number) => Math.abs((openedAt[one] ?? 0) - (openedAt[row] ?? 0))
    return [...leads]
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, MOST_NEARBY)
      .map((lead) => viewIdea(journal, ideaKeys(journal, key[lead] ?? 0), accountOf))
  },

  'ideas.split'({ ids }, context) {
    const { journal } = context
    const leaving = new Set(ids.map((id) => requireKey(journal, id)))
    const whole = ideaKeys(journal, [...leaving][0] ?? 0)
    const staying = whole.filter((key) => !leaving.has(key))
    if (staying.length + leaving.size !== whole.length)
      throw new PipbookError('changed-meanwhile', 'These positions are no longer in one idea.')
    if (staying.length === 0)
      throw new PipbookError('invalid-input', 'Leave at least one position in the idea.')
    return label(context, [[...leaving], staying])
  },

  'ideas.join'({ ids }, context) {
    const { journal } = context
    const keys = ids.map((id) => requireKey(journal, id))
    const markets = new Set(keys.map((key) => marketAt(journal, key)))
    if (markets.size > 1 || markets.has(null)) {
      throw new PipbookError(
        'invalid-input',
        'An idea has one instrument and one direction. A backtest, or a trade that does not count, cannot join it.',
      )
    }
    return label(context, [[...new Set(keys.flatMap((key) => ideaKeys(journal, key)))]])
  },
}
