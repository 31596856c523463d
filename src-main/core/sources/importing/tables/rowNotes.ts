import { IMPORTED_NOTES, type Role } from '#shared/sources/importing/roles.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import { readYesNo, type FieldValue } from '#shared/journal/fields/field.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import type { Notation } from '../cells/notation.ts'
import { WEB_ADDRESS, type Row } from '../reading/row.ts'
import type { Heading } from './headings.ts'
import type { Layout } from './layout.ts'

export const NOTE_ROLES: Role[] = IMPORTED_NOTES.map(({ id }) => id)

export function listIn(text: string | undefined): string[] {
  return (text ?? '')
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean)
}

/** The trader's own words in a row. A trade has one emotion, so any further ones become tags. */
export function readNotes(row: Row, { at, all }: Layout, notation: Notation): Notes {
  const spare: string[] = []
  function read({ id, type, choices, imported }: (typeof IMPORTED_NOTES)[number]): FieldValue | undefined {
    const texts = all(id).flatMap((column) => row.cells[column] || [])
    if (texts.length === 0) return undefined
    if (type === 'text') return texts.join('\n\n')
    if (type === 'choices') return texts.flatMap(listIn)
    if (type === 'yesNo') return readYesNo(texts[0])
    if (type === 'choice') {
      const [first, ...others] = choices ? listIn(texts[0]) : texts
      spare.push(...others)
      return choices?.find((known) => known.toLowerCase() === first?.toLowerCase()) ?? first
    }
    const number = notation.tryNumber(row, at[id])
    if (number === undefined || (imported.positive && Number(number) === 0)) return undefined
    const value = imported.positive ? number.replace('-', '') : number
    return type === 'number' ? Number(value) : value
  }
  const notes: Notes = Object.fromEntries(IMPORTED_NOTES.map((note) => [note.id, read(note)]))
  return { ...notes, tags: [...(notes.tags ?? []), ...spare] }
}

export const hasLink = ({ links, cells }: Row) =>
  links !== undefined || cells.some((cell) => cell.includes('://'))

/** Links to charts, each after its heading. They stand in columns of any name, or behind a cell's text. */
export function readLinks(row: Row, { roles }: Layout, headings: Heading[]): Notes | undefined {
  const lines = headings.flatMap(({ text }, column) => {
    const cell = row.cells[column] ?? ''
    const link = WEB_ADDRESS.test(cell) ? roles[column] === 'ignore' && cell : row.links?.get(column)
    return link ? [`${text.replace(/\s+/g, ' ') || 'Link'}: ${link}`] : []
  })
  return lines.length > 0 ? { rationale: lines.join('\n') } : undefined
}

/** Texts and lists are put together, and otherwise `a` wins. Undefined where there is nothing to keep. */
export function combineNotes(a: Notes | undefined, b: Notes | undefined): Notes | undefined {
  const own = Object.entries({ ...b, ...a }).flatMap(([id, value]) =>
    isOwnId(id) ? [{ id, type: Array.isArray(value) ? 'choices' : 'choice' }] : [],
  )
  const kept = [...NOTES, ...own].flatMap(({ id, type }) => {
    const values = [...new Set([a?.[id] ?? [], b?.[id] ?? []].flat())].filter((value) => value !== '')
    if (values.length === 0) return []
    return [[id, type === 'choices' ? values : type === 'text' ? values.join('\n\n') : values[0]]]
  })
  return kept.length > 0 ? Object.fromEntries(kept) : undefined
}
