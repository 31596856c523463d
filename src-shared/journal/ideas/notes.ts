// An idea's notes are those of all its positions. Each stays in the record where it was written, so regrouping moves
// no word, and a mentor gets none from an account that is not shared.
import {
  FILE_NOTE,
  isFromFile,
  valuesOf,
  type Fields,
  type Head,
  type JournalRecord,
} from '../../platform/records/record.ts'
import { mergeRecords } from '../../platform/records/merge.ts'
import type { Stamp } from '../../platform/records/write.ts'
import type { FieldValue, TradeNotes } from '../fields/field.ts'
import { asText, isOwnId } from '../fields/ownIds.ts'
import { isNoteField } from '../fields/storedNotes.ts'
import { TEXT_NOTES } from '../fields/fields.ts'
import { sheetOf, type Sheet } from '../notes/sheet.ts'

/** The records of each position: the one on screen, and then the others as they opened. */
export type Positions = readonly (readonly JournalRecord[])[]

/** A stop, a risk and a plan fit one entry and one size. Every other note is the idea's. */
export const isOfPosition = (name: string) => ['initialStop', 'risk', 'plan'].includes(name)
export const isOfIdea = (name: string) => isNoteField(name) && !isOfPosition(name)

const isText = (id: string) => isOwnId(id) || TEXT_NOTES.some((note) => note.id === id)

/** Lists are put together. Of single values the first shows, and a text keeps the others as versions. */
export function withNotesOf<Own extends TradeNotes>(own: Own, others: TradeNotes[]): Own {
  const notes: Partial<Record<string, FieldValue>> = { ...own.notes }
  const otherTexts = [...own.otherTexts]
  function addVersion(note: string, text: string): void {
    if (text !== asText(notes[note]) && !otherTexts.some((one) => one.note === note && one.text === text))
      otherTexts.push({ note, text })
  }
  for (const other of others) {
    for (const [id, value] of Object.entries(other.notes)) {
      const held = notes[id]
      if (value === undefined || !isOfIdea(id)) continue
      if (Array.isArray(held) && Array.isArray(value)) notes[id] = [...new Set([...held, ...value])].sort()
      else if (held === undefined) notes[id] = value
      else if (isText(id)) addVersion(id, asText(value))
    }
    for (const { note, text } of other.otherTexts) addVersion(note, text)
  }
  return { ...own, notes, otherTexts }
}

/**
 * Where an edit of a note goes, by position: to the first that holds the version being replaced, and to any with
 * that same value. Other versions in `seen` are cleared. A new note goes to the position on screen.
 */
export function placesOfEdit(positions: Positions, field: string, seen?: ReadonlySet<string>) {
  const replaced = (isOfIdea(field) ? positions : []).map((records) => {
    const heads = records.flatMap(({ fields }) => fields[field]?.heads ?? [])
    return JSON.stringify(valuesOf(heads.filter(({ id }) => !seen || seen.has(id)))[0])
  })
  const first = replaced.find(Boolean)
  return positions.map((_, place) => {
    if (first ? replaced[place] === first : place === 0) return 'write'
    return replaced[place] ? 'clear' : 'leave'
  })
}

/** Beside a note that came from a deleted position in another account, under its name. It holds that account. */
export const WRITTEN_IN = 'facts.writtenIn:'

/** `heir` with the shared notes that only the `leaving` records hold, each beside any version that it has. */
export function handedOver(
  heir: JournalRecord,
  { leaving, staying }: Record<'leaving' | 'staying', readonly JournalRecord[]>,
  stamp: Stamp,
  otherAccount: string | undefined,
  isShared = isOfIdea,
): JournalRecord {
  const copyOf = (head: Head) => ({ ...head, id: (isFromFile(head) ? FILE_NOTE : '') + stamp(head.value).id })
  return leaving.reduce((record, { fields }) => {
    const added: Fields = {}
    for (const [name, { heads }] of Object.entries(fields)) {
      const held = staying
        .flatMap((one) => valuesOf(one.fields[name]?.heads))
        .map((value) => JSON.stringify(value))
      const lost = heads.filter(({ value }) => value !== null && !held.includes(JSON.stringify(value)))
      if (!isShared(name) || lost.length === 0) continue
      added[name] = { heads: lost.map(copyOf), replaced: [] }
      const accounts = [
        ...valuesOf(fields[WRITTEN_IN + name]?.heads),
        ...(otherAccount ? [otherAccount] : []),
      ]
      if (accounts.length > 0) added[WRITTEN_IN + name] = { heads: accounts.map(stamp), replaced: [] }
    }
    return mergeRecords(record, { ...record, fields: added })
  }, heir)
}

/** A record without the notes that it took over from accounts that `shares` refuses. */
export function withoutUnsharedNotes(
  record: JournalRecord,
  shares: (account: string) => boolean,
): JournalRecord {
  const isShared = (name: string) =>
    valuesOf(record.fields[WRITTEN_IN + name]?.heads)
      .map(String)
      .every(shares)
  return {
    ...record,
    fields: Object.fromEntries(Object.entries(record.fields).filter(([name]) => isShared(name))),
  }
}

/** The sheet of the first position, with the idea's notes from the others after its own. */
export function sheetOfIdea([own = [], ...others]: Positions): Sheet {
  const sheet = sheetOf(own)
  for (const records of others) {
    for (const [name, versions] of Object.entries(sheetOf(records))) {
      for (const version of isOfIdea(name) ? versions : []) {
        const held = (sheet[name] ??= [])
        const same = held.find(({ value }) => JSON.stringify(value) === JSON.stringify(version.value))
        if (same) same.heads.push(...version.heads)
        else held.push({ ...version, position: records[0]?.id })
      }
    }
  }
  return sheet
}
