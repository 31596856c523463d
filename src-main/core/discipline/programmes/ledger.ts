import { entrySchema, type LedgerEntry } from '#shared/discipline/programmes/ledger.ts'
import type { Programme } from '#shared/discipline/programmes/programme.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** Newest first. An entry follows its programme's firm, and keeps its own once that is deleted. */
export function listEntries({ records }: Journal, programmes: Programme[]): LedgerEntry[] {
  return records
    .values('ledger', 'entry', entrySchema)
    .map((entry) => {
      const programme = programmes.find(({ id }) => id === entry.programme)
      return { ...entry, programme: programme?.id, firm: programme?.firm ?? entry.firm }
    })
    .sort((a, b) => b.day.localeCompare(a.day))
}
