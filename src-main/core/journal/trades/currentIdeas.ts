import { groupIdeas, positionsOf, type Ideas } from '#shared/journal/ideas/grouping.ts'
import type { Journal, Projection } from '../../platform/storage/journal.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { tradeColumns } from '../columns/columnCache.ts'
import { changesFacts } from './changes.ts'

interface Held {
  ideas: Ideas
  keys: Float64Array
  rowOfKey: Int32Array
  dataVersion: number
}

/** A note moves no row of the columns, so the ideas outlast it, and saving one costs the same in any journal. */
const cache = new WeakMap<Journal, Held>()
const BESIDE_TRADES = ['award', 'badge', 'day', 'week', 'month', 'page', 'template', 'news']

export const ideaProjection: Projection = {
  kind: 'trade',
  tables: [],
  refresh(changes, journal) {
    const regroups = changes.some((change) =>
      change.record.kind === 'trade'
        ? change.record === change.before || changesFacts(change)
        : !BESIDE_TRADES.includes(change.record.kind),
    )
    if (regroups) cache.delete(journal)
  },
}

function current(journal: Journal): Held {
  const { db } = journal
  return db.snapshot(() => {
    const dataVersion = db.number('data_version')
    const held = cache.get(journal)
    if (held?.dataVersion === dataVersion) return held
    const columns = tradeColumns(journal)
    const { rowOfKey, trades } = columns
    const marks = db.all(
      db.query.selectFrom('trade_marks').select(['trade', 'label']).where('kind', '=', 'idea'),
    )
    const labels = new Map(marks.map(({ trade, label }) => [rowOfKey[trade] ?? -1, label]))
    labels.delete(-1)
    const made = {
      ideas: groupIdeas(columns, accountLookup(journal), labels),
      keys: trades.key,
      rowOfKey,
      dataVersion,
    }
    cache.set(journal, made)
    return made
  })
}

/** By the rows of `tradeColumns`. Like those, never ask for them inside a write. */
export const currentIdeas = (journal: Journal): Ideas => current(journal).ideas

/** The keys of a position's idea, as they opened. One that counts nowhere, such as an unmatched twin, is alone. */
export function ideaKeys(journal: Journal, key: number): number[] {
  const { ideas, keys, rowOfKey } = current(journal)
  const rows = positionsOf(ideas, rowOfKey[key] ?? -1)
  return rows.length > 0 ? rows.map((row) => keys[row] ?? 0) : [key]
}

/** For each idea among some positions: those of them that are in it, and its other positions but for the first of those. */
export function byIdea(journal: Journal, chosen: number[]): { chosen: number[]; others: number[] }[] {
  const { ideas, keys, rowOfKey } = current(journal)
  const lists = Map.groupBy(chosen, (key) => ideas.first[rowOfKey[key] ?? -1] ?? -key)
  return Array.from(lists, ([lead, own]) => {
    const all = positionsOf(ideas, lead).map((row) => keys[row] ?? 0)
    return { chosen: own, others: all.filter((key) => key !== own[0]) }
  })
}
