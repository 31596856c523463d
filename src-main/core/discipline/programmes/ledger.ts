import { entrySchema, type LedgerEntry } from '#shared/discipline/programmes/ledger.ts'
import type { Programme } from '#shared/discipline/programmes/programme.ts'
import { readValue } from '#shared/platform/records/read.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** Newest first. An entry follows its programme's firm, and keeps its own once that is deleted. */
export function listEntries({ records }: Journal, programmes: Programme[]): LedgerEntry[] {
  return records
    .all('ledger')
    .flatMap((record) => {
      const entry = readValue(record, 'entry', entrySchema)
      const programme = programmes.find(({ id }) => id === entry?.programme)
      return entry
        ? [{ ...entry, id: record.id, programme: programme?.id, firm: programme?.firm ?? entry.firm }]
        : []
    })
    .sort((a, b) => b.day.localeCompare(a.day))
}
