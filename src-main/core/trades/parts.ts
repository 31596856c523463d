import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { ticketId } from '../../../src-shared/records/ids.ts'
import { readValue } from '../../../src-shared/records/read.ts'
import { compareText, type JournalRecord } from '../../../src-shared/records/record.ts'
import { textSchema } from '../../../src-shared/records/values.ts'
import type { Facts } from '../../../src-shared/trades/facts.ts'
import { factsOf } from '../../../src-shared/trades/ranking.ts'
import { inTicketOrder, type Part } from '../../../src-shared/trades/trade.ts'
import type { Journal } from '../storage/journal.ts'
import type { StoredRecord } from '../storage/records.ts'

export interface StoredPart extends Part {
  record: StoredRecord
}

/** Undefined for a record that is erased, or that holds notes and no facts. */
export function partOf(record: StoredRecord | undefined): StoredPart | undefined {
  const sourced = record && factsOf(record)
  return sourced && { record, source: sourced.source, facts: sourced.facts }
}

/** The ids of the records that these facts name as the rest of their position. */
export function linkTargets({ account, toTicket, fromTicket }: Facts): string[] {
  return [toTicket, fromTicket].flatMap((ticket) => (ticket === undefined ? [] : [ticketId(account, ticket)]))
}

function mergedInto(record: JournalRecord): string | undefined {
  return readValue(record, 'sameAs', textSchema)
}

/** The same, and the trade that a lookalike was merged into. */
export function namedBy(record: JournalRecord, facts: Facts | undefined): string[] {
  const target = mergedInto(record)
  return [...(facts ? linkTargets(facts) : []), ...(target ? [target] : [])]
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

function belongTogether(a: StoredPart, b: StoredPart): boolean {
  if (mergedInto(a.record) === b.record.id || mergedInto(b.record) === a.record.id) return true
  // Trade copiers write "from #N" too, about some other trade.
  return a.facts.side === b.facts.side && instrumentOf(a.facts.symbol) === instrumentOf(b.facts.symbol)
}

/** Every part of the position that `start` belongs to: the opening one first, and merged lookalikes last. */
export function partsOf(journal: Journal, start: StoredPart): [StoredPart, ...StoredPart[]] {
  const found = new Map([[start.record.id, start]])
  for (const known of found.values()) {
    for (const linked of linkedRecords(journal, known.record, known.facts)) {
      const part = found.has(linked.id) ? undefined : partOf(linked)
      if (part && belongTogether(known, part)) found.set(linked.id, part)
    }
  }
  if (found.size === 1) return [start]

  const parts = inTicketOrder([...found.values()].sort((a, b) => compareText(a.record.id, b.record.id)))
  // A merge marks a lookalike's first part, and its other parts go with it.
  const merged = new Set(
    parts.filter(({ record }) => found.has(mergedInto(record) ?? '')).map(({ record }) => record.id),
  )
  for (const id of merged) {
    const own = linkTargets((found.get(id) ?? start).facts)
    for (const { record, facts } of parts)
      if (own.includes(record.id) || linkTargets(facts).includes(id)) merged.add(record.id)
  }
  const marked = parts.map((part) => ({ ...part, merged: merged.has(part.record.id) }))
  const [first = start, ...later] = marked.sort((a, b) => Number(a.merged) - Number(b.merged))
  return [first, ...later]
}

/** The position that has this row in the query tables. */
export function partsAt(journal: Journal, key: number): [StoredPart, ...StoredPart[]] | undefined {
  const part = partOf(journal.records.byKey(key))
  return part && partsOf(journal, part)
}
