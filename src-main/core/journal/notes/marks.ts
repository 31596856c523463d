import { headIds, isFromFile, type JournalRecord } from '#shared/platform/records/record.ts'
import { labelOfIdea } from '#shared/journal/ideas/grouping.ts'
import { stopIsOnWrongSide } from '#shared/journal/trades/figures.ts'
import { MISTAKE_PREFIX, RULE_PREFIX, SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import type { Trade } from '#shared/journal/trades/trade.ts'
import { noteHeads } from '#shared/journal/trades/trash.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import type { Tables } from '../../platform/storage/tables.ts'
import type { Database } from '../../platform/storage/database.ts'

type Mark = Omit<Tables['trade_marks'], 'trade'>

/** Whether the trader, and not an imported file, wrote a field with this prefix. */
function wrote(records: readonly JournalRecord[], prefix: string): boolean {
  return records.some(({ fields }) =>
    Object.entries(fields).some(([name, { heads }]) => name.startsWith(prefix) && !heads.every(isFromFile)),
  )
}

/** What the trader has done for a trade, by the names that badges count under. */
export function effortsOn({ notes, facts }: Trade, records: readonly JournalRecord[]) {
  const journaled =
    Boolean(notes.rationale?.trim() && notes.emotion) &&
    (wrote(records, 'rationale') || wrote(records, 'emotion'))
  const stop = notes.initialStop ?? facts.firstStop
  const misplaced =
    stop && facts.side && facts.openPrice && stopIsOnWrongSide(facts.side, facts.openPrice, stop)
  return {
    journaled,
    withStop: journaled && stop !== undefined && !misplaced,
    withScreenshot: wrote(records, SCREENSHOT_PREFIX),
    withMistake: wrote(records, MISTAKE_PREFIX),
    byTheBook: wrote(records, RULE_PREFIX) && !notes.brokenRules,
  }
}

export type Effort = keyof ReturnType<typeof effortsOn>

export const tradesMarked = (db: Database, label: Effort | 'recovered') =>
  db.query
    .selectFrom('trade_marks')
    .select('trade as key')
    .where('kind', '=', 'is')
    .where('label', '=', label)

/** A trade's rows in `trade_marks`. */
export function marksOf(trade: Trade, records: readonly JournalRecord[]): Mark[] {
  if (trade.trashed) return []
  const idea = labelOfIdea(records)
  const joins = idea ? [{ kind: 'idea', label: idea }] : []
  if (noteHeads(records).length === 0) return joins
  const efforts = Object.entries(effortsOn(trade, records)).flatMap(([name, made]) => (made ? [name] : []))
  const marks = NOTES.flatMap(({ id, mark: kind }) =>
    kind ? [trade.notes[id] ?? []].flat().map((value) => ({ kind, label: String(value).trim() })) : [],
  )
  const grades = records.flatMap(({ fields }) => headIds(fields.entryGrade))
  const onlyGraded = grades.length === noteHeads(records).length ? ['onlyGraded'] : []
  return [
    ...['noted', ...onlyGraded, ...efforts].map((label) => ({ kind: 'is', label })),
    ...marks.filter(({ label }) => label),
    ...joins,
  ]
}
