import { twinsIn } from '#shared/journal/trades/parts.ts'
import { UNMATCHED_PAGE_SIZE } from '#shared/journal/twins/calls.ts'
import { COUNTED_FIELD, decisionsOn } from '#shared/journal/twins/decisions.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { partsAt, verdictAt } from '../trades/parts.ts'
import { requireParts, viewTrade } from '../trades/view.ts'
import { candidatesFor } from './candidates.ts'
import { match, move, part } from './decide.ts'
import { unmatched, unmatchedCounts } from './unmatched.ts'

function viewAt(journal: Journal, key: number | null) {
  const parts = key === null ? undefined : partsAt(journal, key)
  return parts && viewTrade(journal, parts)
}

export const twinHandlers: Handlers<'twins'> = {
  'twins.counts': (_, { journal }) => unmatchedCounts(journal),

  'twins.unmatched'(input, { journal }) {
    const waiting = unmatched(journal).select(['key', 'state', 'other'])
    const total = journal.db.count(waiting)
    const page = Math.max(1, Math.min(input.page, Math.ceil(total / UNMATCHED_PAGE_SIZE)))
    const shown = waiting
      .orderBy((eb) => eb('state', '=', 'offered'))
      .orderBy('at', 'desc')
      .orderBy('key')
      .limit(UNMATCHED_PAGE_SIZE)
      .offset((page - 1) * UNMATCHED_PAGE_SIZE)
    const trades = journal.db.all(shown).flatMap(({ key, state, other }) => {
      const trade = viewAt(journal, key)
      return trade ? [{ trade, isCounted: state === 'offered', likely: viewAt(journal, other) }] : []
    })
    return { page, total, trades }
  },

  'twins.of'({ id }, { journal }) {
    const parts = requireParts(journal, id)
    return {
      state: verdictAt(journal, parts[0].record.key)?.state,
      isCountedAfterAll: decisionsOn([parts[0]]).isCounted,
      twins: twinsIn(parts).map((twin) => viewTrade(journal, twin)),
    }
  },

  'twins.candidates'({ id, search }, { journal }) {
    const parts = requireParts(journal, id)
    const keys = candidatesFor(journal, parts[0].record.key, viewTrade(journal, parts), search)
    return keys.flatMap((key) => viewAt(journal, key) ?? [])
  },

  'twins.match': ({ id, other }, { journal, undo }) =>
    undo.write(journal, (writer) => match(journal, writer, id, other)),

  'twins.matchLikely': (_, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const idAt = (key: number | null) => journal.records.byKey(key ?? 0)?.id ?? ''
      const pairs = journal.db.all(unmatched(journal).select(['key', 'other']).where('other', 'is not', null))
      for (const { key, other } of pairs) match(journal, writer, idAt(key), idAt(other))
    }),

  'twins.part': ({ id, other }, { journal, undo }) =>
    undo.write(journal, (writer) => part(journal, writer, id, other)),

  'twins.count': ({ id, counts }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const setAside = unmatched(journal).select('key').where('state', '!=', 'offered')
      const records = id
        ? [requireParts(journal, id)[0].record]
        : journal.db.all(setAside).flatMap(({ key }) => journal.records.byKey(key) ?? [])
      for (const record of records) writer.set(record, { [COUNTED_FIELD]: counts || null })
    }),

  'twins.move': ({ id, account }, { journal, ports, undo }) =>
    undo.write(journal, (writer) => move(journal, writer, id, account, manualId(ports.randomId()))),
}
