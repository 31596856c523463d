export interface Head {
  /** Random, so that it means the same on every device. An editor's are numbered too: see runs.ts. */
  id: string
  value: unknown
  /** The writer's clock. It only chooses which of several concurrent heads shows first. */
  at: number
}

/** A multi-value register. Both lists are sorted by id, so equal fields are equal as JSON. */
export interface Field {
  heads: Head[]
  replaced: string[]
}

export type Fields = Record<string, Field>

export interface JournalRecord {
  kind: string
  id: string
  fields: Fields
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** Begins the head id of a note that came from an imported file. */
export const FILE_NOTE = 'file.'

export const isFromFile = ({ id }: Head) => id.startsWith(FILE_NOTE)

/** What the trader typed stands before a file's note, however new that is. */
export function newestFirst(a: Head, b: Head): number {
  return Number(isFromFile(a)) - Number(isFromFile(b)) || b.at - a.at || compareText(a.id, b.id)
}

/** The different values that some heads hold, newest first. Null means cleared, and hides nothing. */
export function valuesOf(heads: readonly Head[] = []): unknown[] {
  const held = heads.filter((head) => head.value !== null)
  if (held.length < 2) return held.map((head) => head.value)
  return [...new Map(held.sort(newestFirst).map(({ value }) => [JSON.stringify(value), value])).values()]
}

export function headIds(field: Field | undefined): string[] {
  return field?.heads.map((head) => head.id) ?? []
}

/** Of every head that a field has had. */
export const idsIn = (field: Field | undefined) => [...headIds(field), ...(field?.replaced ?? [])]

/** What an editor that shows the whole record has seen. */
export function allHeads({ fields }: JournalRecord): string[] {
  return Object.values(fields).flatMap(headIds)
}
