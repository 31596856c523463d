import Papa from 'papaparse'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { checkRowCount, MOST_ROWS } from '../reading/limits.ts'
import { setCell, trimEnd, type Row } from '../reading/row.ts'

const DELIMITERS = ['\t', ';', '|', ',']
const SAMPLE = 100_000

/**
 * The delimiter that gives most rows the same, wide shape. Papa's own guess is thrown by title rows, and
 * decimal commas can outnumber semicolons, so a comma wins only when nothing else makes a table.
 */
function delimiterOf(text: string, newline: '\n' | '\r'): string {
  const sample = text.slice(0, SAMPLE)
  const scores = DELIMITERS.filter((delimiter) => sample.includes(delimiter)).map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, {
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
  // A space after the delimiter would hide the quotes of the cell that follows.
  const sample = text.slice(0, SAMPLE)
  const spaced = sample.includes(`${delimiter} "`) && !sample.includes(`${delimiter}"`)
  const input = spaced ? text.replaceAll(`${delimiter} "`, `${delimiter}"`) : text
  const { data, errors } = Papa.parse<string[]>(input, { delimiter, newline, preview: MOST_ROWS + 2 })
  const endsInRow = data.at(-1)?.join('') !== ''
  checkRowCount(data.length - (endsInRow ? 0 : 1))
  const numberOf = (index: number) => index + (declared ? 2 : 1)

  // An unclosed quote would swallow the rows after it.
  const unclosed = errors.find(
    ({ type, row = 0 }) => type === 'Quotes' && data[row]?.some((cell) => /[\n\r]./.test(cell)),
  )
  if (unclosed) {
    throw new PipbookError(
      'unreadable-file',
      `Row ${numberOf(unclosed.row ?? 0)} has a quotation mark that is never closed. Mend it and try again.`,
    )
  }
  // A spreadsheet that opened the file as one column saves each line in quotes.
  const isWrapped =
    /^".*[\t;|,]/m.test(sample) && data.every((cells) => cells.findLastIndex((cell) => cell.trim()) <= 0)
  if (isWrapped) return delimitedRows(data.map(([line]) => line).join('\n'))
  const isCut = endsInRow && (data.at(-1)?.length ?? 0) < (data.at(-2)?.length ?? 0)
  const rows: Row[] = []
  data.forEach((cells, index) => {
    const row: Row = { cells, number: numberOf(index) }
    if (cells.at(-1)?.endsWith('\r')) cells.push(cells.pop()?.slice(0, -1) ?? '')
    for (let column = 0; column < cells.length; column++) setCell(row, column, cells[column] ?? '')
    if (isCut && index === data.length - 1) row.cut = true
    if (trimEnd(cells).length > 0) rows.push(row)
  })
  return rows
}
