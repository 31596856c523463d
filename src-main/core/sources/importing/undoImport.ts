import { z } from 'zod'
import { CASH_FIELD, LINKED_CASH_FIELDS, readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import type { UndoCounts } from '#shared/sources/importing/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readValues } from '#shared/platform/records/read.ts'
import { isFromFile, type JournalRecord } from '#shared/platform/records/record.ts'
import { isNoteField } from '#shared/journal/fields/storedNotes.ts'
import { factsField, factsOf, SOURCES } from '#shared/journal/trades/ranking.ts'
import { LOG_FIELD } from '#shared/journal/twins/periods.ts'
import { eraseIfUnused, keysIn, positionKeys } from '../../journal/accounts/accounts.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { doLongWork, type LongWork } from '../../platform/storage/unfinishedWork.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { afterErasing } from '../../journal/trades/afterErasing.ts'
import { writtenPartsAt, type StoredPart } from '../../journal/trades/parts.ts'
import { undoRevisions } from './keptSheets/revisions.ts'
import { removeUnusedFields } from './ownColumns/madeFields.ts'
import { importLog, loggedSchema, type LoggedImport } from './storing/log.ts'
import { undoRule, type UndoRule } from './undoRule.ts'
import { writeOrCount } from './storing/writeOrCount.ts'

const addedSchema = z.object({ addedBy: z.string() })

function addersOf(record: JournalRecord, field: string): string[] {
  return readValues([record], field, addedSchema).map(({ addedBy }) => addedBy)
}

function hasTradersNotes({ fields }: JournalRecord): boolean {
  return Object.entries(fields).some(([name, { heads }]) => isNoteField(name) && !heads.every(isFromFile))
}

/** The fate of each source's facts on a record. */
function fatesOf(record: JournalRecord, rule: UndoRule) {
  return SOURCES.flatMap((source) => {
    const [facts, field] = [factsOf(record, [source])?.facts, factsField(source)]
    if (!facts) return []
    const [from, to] = [facts.openTime, facts.closings.at(-1)?.time]
    return [{ field, fate: rule({ record, addedBy: addersOf(record, field), from, to }) }]
  })
}

/** Takes the import's facts out of a position. A record that another source also told of keeps that source's. */
function undoPosition(parts: StoredPart[], rule: UndoRule, writer?: Writer): keyof UndoCounts | undefined {
  const told = parts.map(({ record }) => ({ record, fates: fatesOf(record, rule) }))
  const all = told.flatMap(({ fates }) => fates)
  if (!all.some(({ fate }) => fate)) return undefined
  if (!all.some(({ fate }) => fate === 'goes')) return 'listedElsewhere'
  if (parts.some(({ record }) => hasTradersNotes(record))) return 'kept'
  for (const { record, fates } of told) {
    const going = fates.filter(({ fate }) => fate === 'goes')
    if (going.length === fates.length) writer?.erase(record)
    else writer?.set(record, Object.fromEntries(going.map(({ field }) => [field, null])))
  }
  return all.every(({ fate }) => fate === 'goes') ? 'removed' : 'listedElsewhere'
}

/** A position and each twin that was matched with it. They go or stay by themselves. */
function positionsAt(journal: Journal, key: number): StoredPart[][] {
  const parts = writtenPartsAt(journal, key) ?? []
  const twinOf = ({ merged, source, facts, record }: StoredPart) =>
    merged && (source === 'table' ? record.id : facts.account)
  return [...Map.groupBy(parts, twinOf).values()]
}

function undoCashEntry(record: JournalRecord, rule: UndoRule, writer?: Writer): keyof UndoCounts | undefined {
  const time = readCashEntry(record)?.time
  const fate = time && rule({ record, addedBy: addersOf(record, CASH_FIELD), from: time, to: time })
  if (fate !== 'goes') return fate ? 'cashListedElsewhere' : undefined
  if (Object.values(LINKED_CASH_FIELDS).some((field) => record.fields[field]?.heads.length)) {
    writer?.set(record, { [CASH_FIELD]: null })
    return 'cashListedElsewhere'
  }
  writer?.erase(record)
  return 'cashRemoved'
}

async function undoRecords(journal: Journal, entry: LoggedImport, commit: boolean): Promise<UndoCounts> {
  const { records } = journal
  const log = importLog(journal)
  const reverted = await undoRevisions(journal, log, entry, commit)
  const counts = { reverted, removed: 0, kept: 0, listedElsewhere: 0, cashRemoved: 0, cashListedElsewhere: 0 }
  const rule = undoRule(records, log, entry)
  const count = (outcome: keyof UndoCounts | undefined) => outcome && (counts[outcome] += 1)
  const accounts = [entry.account]
  await writeOrCount(journal, commit, batchesOf(positionKeys(journal, accounts)), (keys, writer) => {
    for (const key of keys)
      for (const parts of positionsAt(journal, key)) count(undoPosition(parts, rule, writer))
  })
  await writeOrCount(
    journal,
    commit,
    batchesOf(keysIn(journal, 'cash_entries', accounts)),
    (keys, writer) => {
      for (const cash of keys.flatMap((key) => records.byKey(key) ?? []))
        count(undoCashEntry(cash, rule, writer))
    },
  )
  return counts
}

/** Safe to repeat. */
export async function takeBack(journal: Journal, logged: LoggedImport): Promise<UndoCounts> {
  const { id, ...entry } = logged
  // Marked first, so that two undos at once do not each leave a trade for the other's sake.
  const undone = { ...entry, proof: undefined, covers: undefined, listings: undefined, state: 'undone' }
  journal.update('import', id, { [LOG_FIELD]: undone })
  const counts = await undoRecords(journal, logged, true)
  journal.write((writer) => {
    if (importLog(journal).some(({ account, madeAccount }) => madeAccount && account === entry.account))
      eraseIfUnused(journal, writer, entry.account)
    removeUnusedFields(journal, writer)
  })
  afterErasing(journal)
  return counts
}

/** Its note holds the import's entry, which loses its listings when it is marked as undone. */
export const UNDOING: LongWork<LoggedImport> = {
  kind: 'undo-import',
  details: loggedSchema,
  settle: takeBack,
}

function requireImport(journal: Journal, id: string): LoggedImport {
  const found = importLog(journal).find((one) => one.id === id && one.state !== 'undone')
  if (!found) throw new PipbookError('not-found', 'That import is not in the history, or was undone already.')
  return found
}

export function previewUndo(journal: Journal, id: string): Promise<UndoCounts> {
  return undoRecords(journal, requireImport(journal, id), false)
}

/** Takes back its corrections, and removes what only this import lists, but for trades that the trader has written on. */
export function undoImport(journal: Journal, id: string): Promise<UndoCounts> {
  const entry = requireImport(journal, id)
  return doLongWork(journal, UNDOING, entry, () => takeBack(journal, entry))
}
