import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { TradeNotes } from '#shared/journal/fields/field.ts'
import { NOTES, versionsOf, written } from '#shared/journal/fields/fields.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { IDEA_FIELD } from '#shared/journal/ideas/grouping.ts'
import { hasConflict, tradeHasConflict } from '#shared/journal/notes/conflicts.ts'
import { readSetup } from '#shared/journal/playbook/setup.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { readText } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { isNoteField } from '#shared/journal/fields/storedNotes.ts'
import { partOf } from '#shared/journal/trades/parts.ts'
import { factsField, factsOf } from '#shared/journal/trades/ranking.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { isTrashed, noteHeads } from '#shared/journal/trades/trash.ts'
import type { Journal, Projection } from '../../platform/storage/journal.ts'
import type { StoredRecord } from '../../platform/storage/records.ts'
import type { Change } from '../../platform/storage/writer.ts'
import { linkedRecords, partsOf } from '../trades/parts.ts'
import { markConflict } from './conflicts.ts'
import { earlierTextProjection } from './keepEarlierTexts.ts'
import { marksOf } from './marks.ts'
import { addToIndex, removeFromIndex } from './searchIndex.ts'

const hasMarks = ({ fields }: JournalRecord) => IDEA_FIELD in fields || Object.keys(fields).some(isNoteField)
const hasRivalFigures = (record?: JournalRecord) =>
  (record?.fields[factsField('manual')]?.heads.length ?? 0) > 1

/** The records whose notes may now show differently: a part's notes show on whichever part leads its position. */
function affectedBy(changes: Change[], journal: Journal): StoredRecord[] {
  const { db } = journal
  const any = (table: string) => db.statement(`select 1 from ${table} limit 1`).get() !== undefined
  const [anyNotes, anyLinks] = [any('trade_marks'), any('trade_links')]
  const links = db.statement('select 1 from trade_links where part = ? or target = ?')
  return changes.flatMap(({ record, before }) => {
    if (record.kind !== 'trade') return []
    const former =
      anyNotes && before && before !== record ? linkedRecords(journal, before, factsOf(before)?.facts) : []
    const linked = former.length > 0 || (anyNotes && anyLinks && links.get(record.key, record.id))
    const isContested = hasRivalFigures(record) || hasRivalFigures(before)
    return linked || isContested || hasMarks(record) ? [record, ...former] : []
  })
}

/** Read without their definitions, which may arrive later. */
function ownTextsOf(trade: TradeNotes): string[] {
  return Object.entries(trade.notes).flatMap(([id, value]) =>
    isOwnId(id) ? (Array.isArray(value) ? value : versionsOf(trade, id).map(plainText)) : [],
  )
}

/** Writes the marks, search text and conflicts of these records' positions. */
export function projectNotes(journal: Journal, affected: StoredRecord[]): void {
  const { db } = journal
  const done = new Set<number>()
  for (const record of affected) {
    if (done.has(record.key)) continue
    const part = partOf(record)
    const parts = part && partsOf(journal, part)
    const records = parts?.map((one) => one.record) ?? [record]
    for (const { key } of records) {
      done.add(key)
      markConflict(db, key, false)
      if (db.statement('delete from trade_marks where trade = ?').run(key).changes > 0)
        removeFromIndex(db, key)
    }
    if (!parts) {
      if (isErased(record) && noteHeads([record]).length > 0)
        db.statement("insert into trade_marks (trade, kind, label) values (?, 'is', 'recovered')").run(
          record.key,
        )
      continue
    }
    const [first] = parts
    const trade = readTrade(parts)
    if (!trade.trashed && tradeHasConflict(parts)) markConflict(db, first.record.key, true)
    const marks = marksOf(trade, records)
    if (marks.length === 0) continue
    const insert = db.statement('insert or ignore into trade_marks (trade, kind, label) values (?, ?, ?)')
    for (const { kind, label } of marks) insert.run(first.record.key, kind, label)
    if (noteHeads(records).length === 0) continue
    const texts = NOTES.flatMap((note) => (note.searched && written(trade, note)) || []).map(String)
    addToIndex(db, first.record.key, [...texts, instrumentOf(trade.facts.symbol)], ownTextsOf(trade))
  }
}

const tradeNotes: Projection = {
  kind: 'trade',
  tables: ['trade_marks', 'note_search', 'conflicts'],
  refresh: (changes, journal) => projectNotes(journal, affectedBy(changes, journal)),
}

const TEXTS: Record<string, (record: JournalRecord) => string[]> = {
  day: (record) => [readText(record, 'plan'), readText(record, 'review')],
  week: (record) => [readText(record, 'review')],
  month: (record) => [readText(record, 'review')],
  page: (record) => (isTrashed([record]) ? [] : [readText(record, 'title'), readText(record, 'text')]),
  template: () => [],
  reflection: (record) => [readText(record, 'response'), readText(record, 'mood')],
  setup(record) {
    const { name, description, rules } = readSetup(record)
    return [name, description, ...rules.map(({ text }) => text)]
  },
}

/** The first of these empties the search index and the conflicts for a rebuild, and the others add to them. */
export const noteProjections: Projection[] = [
  tradeNotes,
  ...Object.entries(TEXTS).map(([kind, textsOf]): Projection => ({
    kind,
    tables: [],
    refresh(changes, { db }) {
      for (const { record } of changes) {
        if (record.kind !== kind) continue
        removeFromIndex(db, record.key)
        addToIndex(db, record.key, textsOf(record).map(plainText))
        markConflict(db, record.key, hasConflict(record) && !isTrashed([record]))
      }
    },
  })),
  earlierTextProjection,
]
