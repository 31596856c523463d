import { readCashEntry, TYPED_CASH_FIELD } from '../../../src-shared/accounts/cashEntry.ts'
import type { CashLine } from '../../../src-shared/api/accounts.ts'
import { headIds, type JournalRecord } from '../../../src-shared/records/record.ts'
import type { Journal } from '../storage/journal.ts'
import { memberIds } from './accounts.ts'
import { cashRows } from './cashRows.ts'

export function isTyped(record: JournalRecord): boolean {
  return headIds(record.fields[TYPED_CASH_FIELD]).length > 0
}

/** Newest first. */
export function cashLines(journal: Journal, account: string): CashLine[] {
  return cashRows(journal, memberIds(journal, account))
    .toReversed()
    .flatMap(({ key, at }) => {
      const record = journal.records.byKey(key)
      const entry = record && readCashEntry(record)
      if (!entry) return []
      const { type, amount, comment } = entry
      return [{ id: record.id, at, type, amount, comment, byHand: isTyped(record) || undefined }]
    })
}
