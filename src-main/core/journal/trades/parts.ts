import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { joinParts, namedBy, partOf, withTwins } from '#shared/journal/trades/parts.ts'
import type { Part } from '#shared/journal/trades/trade.ts'
import type { TwinState } from '#shared/journal/twins/countOnce.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { StoredRecord } from '../../platform/storage/records.ts'
import type { Tables } from '../../platform/storage/tables.ts'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** The verdicts of `countOnce`. Each holds its trade's figures, since one that does not count has no other row. */
    twins: Omit<Tables['trades'], 'symbol' | 'r' | 'open_costs'> & {
      state: TwinState
      other: number | null
    }
  }
}

export interface StoredPart extends Part {
  record: StoredRecord
}

/** The records that this one names, and those that name it. */
export function linkedRecords(
  { db, records }: Journal,
  record: JournalRecord,
  facts: Facts | undefined,
): StoredRecord[] {
  const naming = db
    .statement<{ part: number }>('select part from trade_links where target = ?')
    .all(record.id)
  const named = namedBy(record, facts).map((target) => records.find('trade', target))
  return [...naming.map(({ part }) => records.byKey(part)), ...named].filter((linked) => linked !== undefined)
}

export type Parts = [StoredPart, ...StoredPart[]]

/** The parts that name each other, without the twins that joined by themselves. */
export function writtenPartsOf(journal: Journal, start: StoredPart): Parts {
  return joinParts(start, ({ record, facts }) => linkedRecords(journal, record, facts).map(partOf))
}

export function writtenPartsAt(journal: Journal, key: number): Parts | undefined {
  const part = partOf(journal.records.byKey(key))
  return part && writtenPartsOf(journal, part)
}

export function verdictAt({ db }: Journal, key: number) {
  return db
    .statement<Pick<Tables['twins'], 'state' | 'other'>>('select state, other from twins where key = ?')
    .get(key)
}

export function partsOf(journal: Journal, start: StoredPart): Parts {
  const own = writtenPartsOf(journal, start)
  const verdict = verdictAt(journal, own[0].record.key)
  const kept = (verdict?.state === 'joined' && writtenPartsAt(journal, verdict.other ?? 0)) || own
  const twins = journal.db
    .statement<{ key: number }>("select key from twins where other = ? and state = 'joined' order by source")
    .all(kept[0].record.key)
  return withTwins(
    kept,
    twins.map(({ key }) => writtenPartsAt(journal, key) ?? []),
  )
}

/** The position that has this row in the query tables. */
export function partsAt(journal: Journal, key: number): Parts | undefined {
  const part = partOf(journal.records.byKey(key))
  return part && partsOf(journal, part)
}
