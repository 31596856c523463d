import Papa from 'papaparse'
import { PipbookError } from '../../../../src-shared/errors.ts'
import { checkRowCount } from '../limits.ts'
import { setCell, trimEnd, type Row } from './row.ts'

const DELIMITERS = ['\t', ';', '|', ',']
const SAMPLE = 100_000

/**
 * The delimiter that gives most rows the same, wide shape. Papa's own guess is thrown by title rows, and
 * decimal commas can outnumber semicolons, so a comma wins only when nothing else makes a table.
 */
function delimiterOf(text: string, newline: '\n' | '\r'): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE), {
      delimiter,
      newline,
      preview: 200,
      skipEmptyLines: true,
    })
    return { delimiter, wideRows: data.filter((cells) => cells.length >= 3).length }
  })
  const most = Math.max(...scores.map((score) => score.wideRows))
  return scores.find(({ wideRows }) => wideRows > 0 && wideRows >= most * 0.8)?.delimiter ?? ','
}

/** The rows of a CSV or TSV text. */
export function delimitedRows(whole: string): Row[] {
  // Excel reads and writes a first line such as "sep=;".
  const [declaration = '', declared] = /^"?sep=(.)"?\r?\n/i.exec(whole) ?? []
  const text = whole.slice(declaration.length)
  // Lines end at \n, and a \r before it is dropped below. Only old Macs end them with \r alone.
  const newline = text.includes('\n') ? '\n' : '\r'
  const delimiter = declared ?? delimiterOf(text, newline)
  const rows: Row[] = []
  let number = declared ? 1 : 0
  let [width, lastWidth] = [0, 0]
  // A space after the delimiter would hide the quotes of the cell that follows.
  const spaced =
    text.slice(0, SAMPLE).includes(`${delimiter} "`) && !text.slice(0, SAMPLE).includes(`${delimiter}"`)
  Papa.parse<string[]>(spaced ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text, {
    delimiter,
    newline,
    step({ data: cells, errors }) {
      checkRowCount(++number)
      const unclosed = errors.some((error) => error.type === 'Quotes')
      // An unclosed quote would swallow the rows after it.
      if (unclosed && cells.some((cell) => /[\n\r]./.test(cell))) {
        throw new PipbookError(
          'unreadable-file',
          `Row ${number} has a quotation mark that is never closed. Mend it and try again.`,
        )
      }
      const row: Row = { cells, number }
      for (let index = 0; index < cells.length; index++) setCell(row, index, cells[index] ?? '')
      ;[lastWidth, width] = [width, cells.length]
      if (trimEnd(cells).length > 0) rows.push(row)
    },
  })
  const last = rows.at(-1)
  if (last?.number === number && width < lastWidth) last.cut = true
  return rows
}
