import { picturesIn } from '../../platform/markdown/reading.ts'
import { TURN_KIND } from '../../platform/records/kinds.ts'
import type { Head, JournalRecord } from '../../platform/records/record.ts'
import { isErased } from '../../platform/records/write.ts'
import { SCREENSHOT_PREFIX } from '../fields/notes.ts'
import { DIARY_TEXTS } from '../fields/storedNotes.ts'

export const SHA_256 = /^[0-9a-f]{64}$/

/** Names a picture that one of the record's texts has shown. The name outlives the text, so an erase finds the file. */
export const IN_NOTE_PREFIX = 'inNote:'

/** The kinds of record that have pictures. */
export const CITING_KINDS = ['trade', TURN_KIND, 'setup', ...Object.keys(DIARY_TEXTS)]

interface Citation {
  hash: string
  heads: Head[]
  /** It went with its record. One taken off a living record still counts as cited, for Undo. */
  erased: boolean
}

const picturesAmong = (values: unknown[]) =>
  values.flatMap((value) => (typeof value === 'string' ? picturesIn(value) : []))

/** The hashes in a record's field names. One may have come from elsewhere, and becomes a path, so it is checked. */
export function hashesUnder(prefix: string, { fields }: JournalRecord): string[] {
  return Object.keys(fields).flatMap((name) => {
    const hash = name.startsWith(prefix) ? name.slice(prefix.length) : ''
    return SHA_256.test(hash) ? [hash] : []
  })
}

/** The pictures that a record names, as screenshots or in its texts. */
export function screenshotsIn(record: JournalRecord): Citation[] {
  const { fields } = record
  const noted = hashesUnder(IN_NOTE_PREFIX, record)
  const held = noted.length > 0 ? Object.values(fields).flatMap(({ heads }) => heads) : []
  const shown = picturesAmong(held.map(({ value }) => value))
  return [...new Set([...hashesUnder(SCREENSHOT_PREFIX, record), ...noted])].map((hash) => {
    const prefixes = shown.includes(hash) ? [SCREENSHOT_PREFIX, IN_NOTE_PREFIX] : [SCREENSHOT_PREFIX]
    const heads = prefixes.flatMap((prefix) => fields[prefix + hash]?.heads ?? [])
    // A setup is never erased, so an example goes once it is taken off.
    const hasEnded = isErased(record) || (record.kind === 'setup' && !noted.includes(hash))
    return { hash, heads, erased: hasEnded && heads.length === 0 && !shown.includes(hash) }
  })
}

/** The fields to write beside `values`, for their pictures that the record does not name yet. */
export function picturesToName({ fields }: JournalRecord, values: unknown[]): Record<string, true> {
  const names = picturesAmong(values).map((hash) => IN_NOTE_PREFIX + hash)
  const added = names.filter((name) => !fields[name]?.heads.length)
  return Object.fromEntries(added.map((name) => [name, true]))
}
