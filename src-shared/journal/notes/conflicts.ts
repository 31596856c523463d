// Which records show two versions that the trader can settle.
import { readSetup } from '../playbook/setup.ts'
import { readRivals } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import { otherVersions } from '../trades/manualVersions.ts'
import type { Part } from '../trades/trade.ts'
import { isOwnId } from '../fields/ownIds.ts'
import { noteSchema } from '../fields/storedNotes.ts'
import { sheetOf } from './sheet.ts'

export function tradeHasConflict([first, ...later]: [Part, ...Part[]]): boolean {
  if (first.source === 'manual' && otherVersions(first.record, first.facts)) return true
  const sheet = sheetOf([first, ...later].map(({ record }) => record))
  return Object.entries(sheet).some(
    ([field, versions]) => versions.length > 1 && (isOwnId(field) || noteSchema('trade', field)),
  )
}

/** For any record with texts but a trade's. */
export function hasConflict(record: JournalRecord): boolean {
  const rivals =
    record.kind === 'setup'
      ? readSetup(record).rivals
      : readRivals(record, ['plan', 'review', 'text', 'response', 'mood'])
  return rivals !== undefined
}
