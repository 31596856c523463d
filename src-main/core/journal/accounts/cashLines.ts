import { readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import type { CashLine } from '#shared/journal/accounts/calls.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { memberIds } from './accounts.ts'
import { cashRows, type CashRow } from './cashRows.ts'

/** Newest first. */
export function cashLines(journal: Journal, account: string, isWanted = (_: CashRow) => true): CashLine[] {
  return cashRows(journal, memberIds(journal, account))
    .filter(isWanted)
    .toReversed()
    .flatMap(({ key, at, kind, isTyped }) => {
      const record = journal.records.byKey(key)
      const entry = record && readCashEntry(record)
      if (!entry) return []
      const { type, amount, comment } = entry
      return [{ id: record.id, at, type, kind, amount, comment, byHand: isTyped || undefined }]
    })
}
