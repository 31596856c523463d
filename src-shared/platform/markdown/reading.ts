// What the rest of Pipbook reads from a note.
import { readLines, SIGN, type Line, type Part } from './lines.ts'

function wordsOf(parts: Part[]): string {
  return parts
    .map((part) => ('text' in part ? part.text : 'label' in part ? part.label : '(picture)'))
    .join('')
}

/** What stands before a list item's words. */
export function markerOf({ style, number, ticked }: Line): string {
  const starts: Record<string, string> = { bullet: '• ', number: `${number}. `, check: ticked ? '☑ ' : '☐ ' }
  return starts[style] ?? ''
}

const plainLine = (line: Line) => '  '.repeat(line.depth) + markerOf(line) + wordsOf(line.parts)

/** For wherever formatting cannot be shown. A link leaves only its label, since a trade's id holds the login. */
export function plainText(note: string): string {
  return note.includes(SIGN) ? readLines(note).map(plainLine).join('\n') : note
}

/** A note's checkboxes. One with no words beside it does not count. */
export function checklistOf(note: string) {
  return readLines(note)
    .filter(({ style }) => style === 'check')
    .map(({ parts, ticked = false }) => ({ text: wordsOf(parts).trim(), ticked }))
    .filter(({ text }) => text !== '')
}

/** The SHA-256 of each picture in a note. */
export function picturesIn(note: string): string[] {
  const parts = note.includes('](screenshot:') ? readLines(note).flatMap((line) => line.parts) : []
  return parts.flatMap((part) => ('picture' in part ? [part.picture] : []))
}

/** A note from Markdown that Pipbook itself ships. */
export const formatted = (...lines: string[]) => lines.map((line) => line && line + SIGN).join('\n')
