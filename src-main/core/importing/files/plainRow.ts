// A report is hundreds of thousands of rows that are all alike: cells of plain text, and nothing else.
// Cutting those out directly is several times quicker than parsing them. Any other row goes to the parser.
import { trimEnd, type Row } from './row.ts'

const ATTRIBUTES = String.raw`(?: +[a-z]+(?:="[^"<>&]*"|=[#\w]+)?)*`
const ROW_START = new RegExp(String.raw`\s*<tr${ATTRIBUTES}>`, 'y')
const CELL = new RegExp(String.raw`\s*<td${ATTRIBUTES}>[^<&]*(?:&nbsp;[^<&]*)*</td>`, 'y')
/** Nearly every cell: its text is words with single spaces, and so needs no second look. */
const TIDY_CELL = new RegExp(String.raw`\s*<td${ATTRIBUTES}>(?:[^<&\s]+(?: [^<&\s]+)*)?</td>`, 'y')
const UNTIDY = /^ | $| {2}|[&\u00a0\r\n\t]/
const ROW_END = /\s*<\/tr>/y

export function tidy(text: string): string {
  return /[\u00a0\n\t]| {2}/.test(text) ? text.replace(/\s+/g, ' ').trim() : text.trim()
}

function endOf(pattern: RegExp, page: string, at: number): number {
  pattern.lastIndex = at
  return pattern.test(page) ? pattern.lastIndex : -1
}

/** The row that starts at `start`, and where it ends, if it is a plain one. */
export function readPlainRow(
  page: string,
  start: number,
  number: number,
): { row: Row; end: number } | undefined {
  let at = endOf(ROW_START, page, start)
  if (at < 0) return undefined
  const row: Row = { cells: [], number }
  for (let next; ; at = next) {
    const isTidy = (next = endOf(TIDY_CELL, page, at)) > 0
    if (!isTidy && (next = endOf(CELL, page, at)) < 0) break
    const textEnd = next - '</td>'.length
    const textStart = page.indexOf('>', at) + 1
    if (row.cells.length === 0) {
      const tag = page.slice(at, textStart)
      if (tag.includes(' title')) row.title = / title="([^"]*)"/.exec(tag)?.[1]
    }
    const text = page.slice(textStart, textEnd)
    row.cells.push(!isTidy && UNTIDY.test(text) ? tidy(text.replaceAll('&nbsp;', ' ')) : text)
  }
  const end = endOf(ROW_END, page, at)
  trimEnd(row.cells)
  return end < 0 ? undefined : { row, end }
}
