import { readPictures, type Pictures } from '#shared/journal/screenshots/pictureNotes.ts'
import type { Notes } from '../notes/useNotes.ts'

/** A trade's pictures, with what was just typed or drawn on them. */
export function notedPictures(notes: Notes): Pictures {
  const versions = (field: string) => [notes.value(field), ...notes.others(field).map(({ value }) => value)]
  return readPictures(notes.marked(''), versions)
}
