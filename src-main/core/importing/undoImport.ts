import { CASH_FIELD, LINKED_CASH_FIELDS, readCashEntry } from '../../../src-shared/accounts/cashEntry.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { JournalRecord } from '../../../src-shared/records/record.ts'
import { erase } from '../../../src-shared/records/write.ts'
import { isNoteField } from '../../../src-shared/trades/notes.ts'
import { factsField, factsOf, SOURCES } from '../../../src-shared/trades/ranking.ts'
import { allAccounts } from '../accounts/accounts.ts'
import { batchesOf } from '../storage/batches.ts'
import type { Journal } from '../storage/journal.ts'
import type { Writer } from '../storage/writer.ts'
import { partsAt, type StoredPart } from '../trades/parts.ts'
import { importLog, LOG_FIELD } from './log.ts'
import { FILE_NOTE } from './plan.ts'

function hasTradersNotes({ fields }: JournalRecord): boolean {
  return Object.entries(fields).some(
    ([name, { heads }]) => isNoteField(name) && heads.some(({ id }) => !id.startsWith(FILE_NOTE)),
  )
}

/** Takes the import's facts out of a position. A record that another source also told of keeps that source's. */
function undoPosition(parts: StoredPart[], importId: string, writer: Writer): 'removed' | 'kept' | undefined {
  const added = parts.flatMap(({ record }) => {
    const told = SOURCES.filter((source) => factsOf(record, [source]))
    const mine = told.filter((source) => factsOf(record, [source])?.facts.addedBy === importId)
    return mine.length > 0 ? [{ record, mine, alone: mine.length === told.length }] : []
  })
  if (added.length === 0) return undefined
  if (parts.some(({ record, merged }) => merged || hasTradersNotes(record))) return 'kept'
  for (const { record, mine, alone } of added) {
    if (alone) writer.put(record, erase(record, writer.stamp))
    else writer.set(record, Object.fromEntries(mine.map((source) => [factsField(source), null])))
  }
  return added.length === parts.length && added.every(({ alone }) => alone) ? 'removed' : undefined
}

/** Removes what an import added, but for trades that the trader has written on. What it only updated stays. */
export async function undoImport(
  journal: Journal,
  importId: string,
): Promise<{ removed: number; kept: number }> {
  const { db, records } = journal
  const found = importLog(journal).find((one) => one.id === importId && one.state !== 'undone')
  if (!found) throw new PipbookError('not-found', 'That import is not in the history, or was undone already.')
  const { id: _, ...entry } = found
  const keysIn = (table: 'trades' | 'cash_entries') =>
    db.all(db.query.selectFrom(table).select('key').where('account', '=', entry.account))

  const counts = { removed: 0, kept: 0 }
  await journal.writeBatches(batchesOf(keysIn('trades')), (batch, writer) => {
    for (const { key } of batch) {
      const outcome = undoPosition(partsAt(journal, key) ?? [], importId, writer)
      if (outcome) counts[outcome] += 1
    }
  })
  await journal.writeBatches(batchesOf(keysIn('cash_entries')), (batch, writer) => {
    for (const record of batch.map(({ key }) => records.byKey(key))) {
      if (!record || readCashEntry(record)?.addedBy !== importId) continue
      if (Object.values(LINKED_CASH_FIELDS).some((field) => record.fields[field]?.heads.length))
        writer.set(record, { [CASH_FIELD]: null })
      else writer.put(record, erase(record, writer.stamp))
    }
  })
  journal.write((writer) => {
    writer.set(records.get('import', importId), {
      [LOG_FIELD]: { ...entry, proof: undefined, state: 'undone' },
    })
    const isUsed =
      keysIn('trades').length + keysIn('cash_entries').length > 0 ||
      allAccounts(journal).some(({ sameAs }) => sameAs === entry.account)
    const account = records.get('account', entry.account)
    if (entry.madeAccount && !isUsed) writer.put(account, erase(account, writer.stamp))
  })
  journal.scrub()
  return counts
}
