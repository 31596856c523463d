import Papa from 'papaparse'
import { PipbookError } from '../../../../src-shared/errors.ts'
import { checkRowCount } from '../limits.ts'
import { trimEnd, type Row } from './row.ts'

const DELIMITERS = ['\t', ';', '|', ',']
const SAMPLE = 100_000

/**
 * The delimiter that gives most rows the same, wide shape. Papa's own guess is thrown by title rows, and
 * decimal commas can outnumber semicolons, so a comma wins only when nothing else makes a table.
 */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE), {
      delimiter,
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
  const text = whole.slice(declaration.length).replace(/\r\n?/g, '\n')
  const rows: Row[] = []
  let number = declared ? 1 : 0
  Papa.parse<string[]>(text, {
    delimiter: declared ?? delimiterOf(text),
    newline: '\n',
    step({ data: cells, errors }) {
      checkRowCount(++number)
      // An unclosed quote would swallow the rows after it.
      if (errors.some((error) => error.type === 'Quotes') && cells.some((cell) => /\n./.test(cell))) {
        throw new PipbookError(
          'unreadable-file',
          `Row ${number} has a quotation mark that is never closed. Mend it and try again.`,
        )
      }
      for (let index = 0; index < cells.length; index++) cells[index] = cells[index]?.trim() ?? ''
      if (trimEnd(cells).length > 0) rows.push({ cells, number })
    },
  })
  return rows
}
