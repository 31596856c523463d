// What an import would write. The preview counts it; the commit asks again inside each transaction.
import { CASH_FIELD, readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import type { ImportCounts } from '#shared/sources/importing/calls.ts'
import { ticketId } from '#shared/platform/records/ids.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { isErased, writeFields } from '#shared/platform/records/write.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { recordOfLeg } from '#shared/journal/trades/legs.ts'
import { linkTargets } from '#shared/journal/trades/parts.ts'
import { factsField, factsOf, improvement, replacement, type Source } from '#shared/journal/trades/ranking.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import type { Records } from '../../platform/storage/records.ts'
import type { FileListing } from './storing/listings.ts'
import type { FileCashEntry, FileField, FileTrade } from './reading/statement.ts'
import { joinEarlier, joinListed, type Retold } from './storing/retold.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { GIVEN_FIELD, writeFileNotes } from './keptSheets/fileNotes.ts'
import type { FollowedSheet } from './keptSheets/followSheet.ts'
import { withRevision } from './keptSheets/revisions.ts'
import { notesOfRow } from './keptSheets/writeRow.ts'
import { nameInFile } from './reading/trace.ts'

export interface Target {
  journal: Journal
  records: Records
  account: string
  source: Source
  /** True where one ticket can name several trades: on a netting account, or one that takes any broker's files. */
  ticketsRepeat: boolean
  importId: string
  listing: FileListing
  /** For an import that nobody asked for. */
  skipsErased?: boolean
  sheet: FollowedSheet
  retold?: Retold
  fields?: FileField[]
  /** The time of the file's last closing. */
  closedUntil?: Time
}

export function recordOf(
  target: Pick<Target, 'records' | 'account' | 'source' | 'ticketsRepeat'>,
  trade: FileTrade,
): JournalRecord {
  const { records, account } = target
  const { stored, rowKey, ticket = '', reversal } = trade
  if (stored || rowKey || !target.ticketsRepeat)
    return records.get('trade', stored?.id ?? ticketId(account, rowKey ?? ticket, reversal))
  return recordOfLeg((leg) => records.get('trade', ticketId(account, ticket, leg)), target.source, trade)
}

function factsFrom(trade: FileTrade, account: string, addedBy: string): Facts {
  const facts = { account, ...trade, addedBy }
  // Most trades have none of these, and leaving fields out of a copy is slow.
  if (!(trade.reversal ?? trade.rowKey ?? trade.listedAs ?? trade.notes ?? trade.stored)) return facts
  const {
    reversal: _reversal,
    listedAs: _listedAs,
    rowKey: _rowKey,
    notes: _notes,
    stored: _stored,
    ...rest
  } = facts
  return rest
}

/** Two pairings of the same exits must not be mixed, or an exit would count twice. The later one replaces the other. */
function pairsAnew({ closedUntil = '' }: Target, facts: Facts, held: Facts | undefined): boolean {
  if (!facts.rebuilt || !held?.rebuilt || (held.asOf ?? '') > (facts.asOf ?? '')) return false
  return held.closings.every(({ time }) => time <= closedUntil)
}

/** Stores facts that are better than those held. An import that the trader asks for brings back what was erased. */
export function planPosition(
  target: Target,
  parts: FileTrade[],
  writer?: Writer,
): { outcome: keyof ImportCounts; trashed: boolean } {
  const { records, account, importId, retold, sheet } = target
  if (target.skipsErased && parts.some((part) => isErased(recordOf(target, part))))
    return { outcome: 'skipped', trashed: false }
  let held = false
  let changed = false
  let trashed = false
  const own: string[] = []
  const linked: string[] = []
  for (const part of parts) {
    const { stored } = part
    const facts = factsFrom(part, account, importId)
    const source = stored?.source ?? target.source
    const name = nameInFile(part)
    const place = sheet.places.get(name)
    const brokers = sheet.brokers.get(name)
    const copy = sheet.copies.get(name)
    let record = place ? records.get('trade', place.id) : recordOf(target, part)
    const isJoined = retold
      ? joinEarlier(records, retold, part, record, writer)
      : joinListed(records, account, part, record, writer)
    if (isJoined) {
      held = changed = true
      record = records.get('trade', record.id)
    }
    if (copy !== undefined) {
      held = changed = true
      writer?.update('trade', copy, { sameAs: record.id })
    }
    const shown = factsOf(record)
    const isHeld = shown !== undefined
    const sameSource = shown?.source === source ? shown : shown && factsOf(record, [source])
    target.listing.add(record, sameSource?.facts.addedBy)
    if (brokers || (isHeld && !own.includes(record.id))) held = true
    trashed ||= isHeld && isTrashed([record])
    if (own.length < 200) own.push(record.id)
    linked.push(...linkTargets(facts))

    // A hand-entered trade may have been corrected since it was exported.
    const better =
      (isHeld && source === 'manual') || place?.facts === 'ignore'
        ? undefined
        : place?.facts === 'replace' ||
            retold?.own.has(record.id) ||
            pairsAnew(target, facts, sameSource?.facts)
          ? replacement(record, { source, facts })
          : improvement(record, { source, facts }, source === 'table' && !stored && !part.asOf)
    const notes = notesOfRow(target, part, record, isHeld)
    // One that the trader has parted from the trade stays apart.
    const sameAs = isHeld && record.fields.sameAs ? undefined : brokers?.partOf
    const isChange = Boolean(better ?? sameAs) || Object.keys(notes?.values ?? {}).length > 0
    changed ||= isChange
    if (!writer || !(isChange || notes)) continue
    const decisions = isHeld ? undefined : stored?.decisions
    const values = {
      ...decisions,
      [factsField(source)]: better,
      [GIVEN_FIELD]: notes?.given,
      sameAs,
      erased: null,
    }
    let written = writeFields(record, values, writer.stamp)
    if (notes) written = writeFileNotes(written, notes.values, writer.stamp)
    const isRevised = isHeld && isChange && source === 'table'
    writer.put(record, isRevised ? withRevision(record, written, importId, writer.stamp) : written)
  }
  if (!changed) return { outcome: 'skipped', trashed }
  held ||= linked.some((id) => !own.includes(id) && factsOf(records.get('trade', id)))
  return { outcome: held ? 'updated' : 'imported', trashed }
}

/** Tells whether the entry is new. */
export function planCashEntry(
  { records, account, importId, listing, skipsErased }: Target,
  { rowKey, ...entry }: FileCashEntry,
  writer?: Writer,
): boolean {
  const record = records.get('cash', ticketId(account, rowKey ?? entry.ticket ?? ''))
  const held = readCashEntry(record)
  listing.add(record, held?.addedBy)
  if (held || (skipsErased && isErased(record))) return false
  writer?.set(record, { [CASH_FIELD]: { account, ...entry, addedBy: importId }, erased: null })
  return true
}
