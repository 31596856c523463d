// What an import would write. The preview counts it; the commit asks again inside each transaction.
import { CASH_FIELD, readCashEntry } from '../../../src-shared/accounts/cashEntry.ts'
import type { ImportCounts } from '../../../src-shared/api/imports.ts'
import { ticketId } from '../../../src-shared/records/ids.ts'
import type { JournalRecord } from '../../../src-shared/records/record.ts'
import type { Facts } from '../../../src-shared/trades/facts.ts'
import { factsField, factsOf, improvement } from '../../../src-shared/trades/ranking.ts'
import type { Records } from '../storage/records.ts'
import { linkTargets } from '../trades/parts.ts'
import type { FileCashEntry, FileTrade } from './statement.ts'

export interface Write {
  record: JournalRecord
  values: Record<string, unknown>
}

export interface Target {
  records: Records
  account: string
  netting: boolean
}

const FIELD = factsField('statement')

/**
 * A report that begins after a netting position reversed cannot know which leg it shows, so a leg is found
 * by its side and opening time. Otherwise one leg would overwrite another.
 */
function recordOfLeg(
  { records, account }: Target,
  { ticket, reversal = 0, side, openTime }: FileTrade,
): JournalRecord {
  let free: JournalRecord | undefined
  for (let leg = 0; ; leg++) {
    const record = records.get('trade', ticketId(account, ticket, leg))
    const held = factsOf(record)?.facts
    if (held?.side === side && held.openTime.slice(0, 16) === openTime.slice(0, 16)) return record
    if (held || leg < reversal) continue
    if (leg > 0) return free ?? record
    free = record
  }
}

/** Imports write facts, and nothing else. One that the trader asks for brings back what was erased. */
export function planPosition(
  target: Target,
  parts: FileTrade[],
  apply?: (write: Write) => void,
): keyof ImportCounts {
  const { records, account, netting } = target
  let held = false
  let changed = false
  const own = new Set<string>()
  const linked: string[] = []
  for (const part of parts) {
    const { reversal, ...told } = part
    const facts: Facts = { account, ...told }
    const record = netting
      ? recordOfLeg(target, part)
      : records.get('trade', ticketId(account, part.ticket, reversal))
    if (!own.has(record.id) && factsOf(record)) held = true
    own.add(record.id)
    linked.push(...linkTargets(facts))

    const better = improvement(record, { source: 'statement', facts })
    if (!better) continue
    changed = true
    apply?.({ record, values: { [FIELD]: better, erased: null } })
  }
  if (!changed) return 'skipped'
  held ||= linked.some((id) => !own.has(id) && factsOf(records.get('trade', id)))
  return held ? 'updated' : 'imported'
}

export function planCashEntry({ records, account }: Target, entry: FileCashEntry): Write | undefined {
  const record = records.get('cash', ticketId(account, entry.ticket))
  if (readCashEntry(record)) return undefined
  return { record, values: { [CASH_FIELD]: { account, ...entry }, erased: null } }
}
