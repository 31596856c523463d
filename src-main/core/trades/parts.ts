import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { ticketId } from '../../../src-shared/records/ids.ts'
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

/** The records that this one names, and those that name it. */
export function linkedRecords(
  { db, records }: Journal,
  id: string,
  facts: Facts | undefined,
): StoredRecord[] {
  const naming = db.statement<{ part: number }>('select part from trade_links where target = ?').all(id)
  const named = facts ? linkTargets(facts) : []
  return [
    ...naming.map(({ part }) => records.byKey(part)),
    ...named.map((target) => records.find('trade', target)),
  ].filter((record) => record !== undefined)
}

/** Every part of the position that `start` belongs to, the opening one first. */
export function partsOf(journal: Journal, start: StoredPart): [StoredPart, ...StoredPart[]] {
  const found = new Map([[start.record.key, start]])
  for (const { record, facts } of found.values()) {
    for (const linked of linkedRecords(journal, record.id, facts)) {
      const part = found.has(linked.key) ? undefined : partOf(linked)
      // Trade copiers write "from #N" too, about some other trade.
      const samePosition =
        part?.facts.side === facts.side && instrumentOf(part.facts.symbol) === instrumentOf(facts.symbol)
      if (samePosition) found.set(linked.key, part)
    }
  }
  const [first = start, ...later] = found.size > 1 ? inTicketOrder([...found.values()]) : []
  return [first, ...later]
}
