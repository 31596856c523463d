// Reading and writing the notes that the positions of an idea share.
import { readNotes } from '#shared/journal/fields/storedNotes.ts'
import { handedOver, isOfIdea, placesOfEdit, withNotesOf } from '#shared/journal/ideas/notes.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { headIds } from '#shared/platform/records/record.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { ideaKeys } from './currentIdeas.ts'
import { partsAt, type Parts } from './parts.ts'
import { requireParts, viewTrade, requireKey } from './view.ts'
import { writeNotes } from './writeNotes.ts'

export const recordsIn = (parts: Parts) => parts.map(({ record }) => record)

/** Another process may have deleted one since its key was found. */
export function positionsAt(journal: Journal, keys: number[]): Parts[] {
  return keys
    .flatMap((key) => [partsAt(journal, key)].filter((parts) => parts !== undefined))
    .filter((parts) => !isTrashed(recordsIn(parts)))
}

export function notedAmong(journal: Journal, keys: number[]): Parts[] {
  if (keys.length === 0) return []
  const noted = journal.db.statement<number>(
    `select value from json_each(?) where exists
       (select 1 from trade_marks where trade = value and kind = 'is' and label = 'noted') order by key`,
  )
  return positionsAt(journal, noted.pluck().all(JSON.stringify(keys)))
}

/** Gives a way to read a position and the others of its idea that have notes. Only that may be used inside a write. */
export function notedPositions(journal: Journal, id: string): () => [Parts, ...Parts[]] {
  const key = requireKey(journal, id)
  const others = ideaKeys(journal, key).filter((one) => one !== key)
  return () => [requireParts(journal, id), ...notedAmong(journal, others)]
}

/** Shows positions with the notes of their ideas. Those of each idea are read once. */
export function viewerInIdeas(journal: Journal, join = withNotesOf<TradeView>): (parts: Parts) => TradeView {
  const accountOf = accountLookup(journal)
  const read = new Map<number | undefined, { notes: ReturnType<typeof readNotes>[]; heads: string[] }>()
  function notesIn(keys: number[]) {
    const noted = notedAmong(journal, keys).map(recordsIn)
    const fields = noted.flat().flatMap((record) => Object.entries(record.fields))
    return {
      notes: noted.map(readNotes),
      heads: fields.flatMap(([name, field]) => (isOfIdea(name) ? headIds(field) : [])),
    }
  }
  return (parts) => {
    const view = viewTrade(journal, parts, accountOf)
    const keys = ideaKeys(journal, parts[0].record.key)
    if (keys.length === 1) return view
    const shared = cached(read, keys[0], () => notesIn(keys))
    return { ...join(view, shared.notes), seen: [...new Set([...view.seen, ...shared.heads])] }
  }
}

/** As `writeNotes`, with each note going where the idea holds it. */
export function writeIdeaNotes(
  writer: Writer,
  positions: Parts[],
  values: Record<string, unknown>,
  seen?: ReadonlySet<string>,
): void {
  const edits = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => ({ field, value, places: placesOfEdit(positions.map(recordsIn), field, seen) }))
  for (const [place, parts] of positions.entries()) {
    const own = edits.filter(({ places }) => places[place] !== 'leave')
    const written = own.map(({ field, value, places }) => [field, places[place] === 'write' ? value : null])
    if (written.length > 0) writeNotes(writer, parts, Object.fromEntries(written), seen)
  }
}

/** The idea's notes must not go to Trash with one of its positions. */
export function keepNotesInIdea(writer: Writer, leaving: Parts, staying: Parts[], isShared = isOfIdea): void {
  const isSameAccount = ([{ facts }]: Parts) => facts.account === leaving[0].facts.account
  const heir = staying.find(isSameAccount) ?? staying[0]
  if (!heir) return
  const [{ record }] = heir
  const records = { leaving: recordsIn(leaving), staying: staying.flatMap(recordsIn) }
  const otherAccount = isSameAccount(heir) ? undefined : leaving[0].facts.account
  writer.put(record, handedOver(record, records, writer.stamp, otherAccount, isShared))
}
