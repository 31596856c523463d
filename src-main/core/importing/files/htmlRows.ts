import { Parser } from 'htmlparser2'
import { checkDepth, checkRowCount } from '../limits.ts'
import { readPlainRow, tidy } from './plainRow.ts'
import { trimEnd, type Row } from './row.ts'

const LONGEST_HELD_ROW = 20_000
const UNSHOWN = new Set(['style', 'script', 'title'])

/**
 * The rows of a page's tables, as they stream by. A cell is one cell whatever it spans, hidden ones included.
 * Text outside the tables, such as the broker's name, comes as rows of one cell numbered 0.
 */
export function* htmlRows(pieces: Iterable<string>): Generator<Row> {
  let ready: Row[] = []
  let row: Row | undefined
  let count = 0
  let depth = 0
  let text = ''
  let inCell = false
  let shown = true
  /** The parser has just closed a row, and holds nothing back. */
  let betweenRows = false

  function endText() {
    if (inCell) row?.cells.push(tidy(text))
    else if (!row && text.trim()) ready.push({ cells: [tidy(text)], number: 0 })
    text = ''
    inCell = false
  }
  function endRow() {
    endText()
    if (row && trimEnd(row.cells).length > 0) ready.push(row)
    row = undefined
  }

  let written = 0
  const parser: Parser = new Parser({
    onopentagname(name) {
      checkDepth(++depth)
      if (name === 'td' || name === 'th') {
        endText()
        inCell = true
      } else if (name === 'tr') {
        endRow()
        checkRowCount(++count)
        row = { cells: [], number: count }
      } else if (UNSHOWN.has(name)) shown = false
      else if (!row && (name === 'div' || name === 'br')) endText()
    },
    onattribute(name, value) {
      if (name === 'title' && inCell && row?.cells.length === 0) row.title = value
    },
    ontext(piece) {
      if (shown && (inCell || !row)) text += piece
    },
    onclosetag(name) {
      depth -= 1
      if (name === 'td' || name === 'th') endText()
      else if (name === 'tr') {
        endRow()
        betweenRows = shown && parser.endIndex === written - 1
      } else if (UNSHOWN.has(name)) shown = true
    },
  })

  function parse(markup: string) {
    betweenRows = false
    written += markup.length
    parser.write(markup)
  }

  let rest = ''
  for (const piece of pieces) {
    const page = [rest, piece].join('')
    let at = 0
    for (;;) {
      const plain = betweenRows ? readPlainRow(page, at, count + 1) : undefined
      const end = plain?.end ?? page.indexOf('</tr>', at) + '</tr>'.length
      if (end < at + '</tr>'.length) break
      if (!plain) parse(page.slice(at, end))
      else {
        checkRowCount(++count)
        if (ready.length > 0) yield* ready.splice(0)
        if (plain.row.cells.length > 0) yield plain.row
      }
      at = end
    }
    rest = page.slice(at)
    if (rest.length > LONGEST_HELD_ROW) {
      parse(rest)
      rest = ''
    }
    yield* ready
    ready = []
  }
  parse(rest)
  // A cell that the file's end cut through may hold half a number, so its row is left without it.
  inCell = false
  if (row) row.cut = true
  parser.end()
  endRow()
  yield* ready
}
