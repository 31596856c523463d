import type { Bar } from '#shared/sources/prices/bar.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { arePrices } from '../importing/files/barColumns.ts'
import type { Bytes, OnProgress } from '../importing/files/bytes.ts'
import { delimitedRows } from '../importing/files/delimitedRows.ts'
import type { Row } from '../importing/reading/row.ts'
import { textPieces } from '../importing/files/text.ts'
import { BarRows, notBars } from './barRows.ts'

const LONGEST_LINE = 100_000

/** Years of bars are too many to hold as rows, so the text is cut at line ends and read a piece at a time. */
function* rowBatches(bytes: Bytes, onProgress: OnProgress): Generator<Row[]> {
  let [rest, linesBefore, width] = ['', 0, 0]
  function rowsOf(text: string): Row[] {
    const rows = delimitedRows(text)
    for (const row of rows) row.number += linesBefore
    linesBefore += text.split('\n').length - 1
    return rows
  }
  for (const piece of textPieces(bytes, onProgress)) {
    // A last \r may be half of a line end, so it waits for the next piece.
    const text = (rest + piece).replace(/\r+\n|\r(?!$)/g, '\n')
    const end = text.lastIndexOf('\n') + 1
    rest = text.slice(end)
    if (rest.length > LONGEST_LINE || text.startsWith('PK\x03\x04'))
      throw notBars('This is not a text file of bars.')
    const rows = rowsOf(text.slice(0, end))
    width = rows.at(-1)?.cells.length ?? width
    if (rows.length > 0) yield rows
  }
  // A file that was cut short ends inside a row.
  yield rowsOf(rest).map((row) => ({ ...row, cut: row.cells.length < width }))
}

/** The bars of an MT4 or MT5 export, in batches. */
export function* readBarExport(bytes: Bytes, onProgress: OnProgress): Generator<Bar[]> {
  let reader: BarRows | undefined
  for (const rows of rowBatches(bytes, onProgress)) yield (reader ??= new BarRows(rows)).read(rows)
}

export function beginsWithBars(start: Uint8Array): boolean {
  try {
    const [rows = []] = rowBatches({ size: start.length, chunks: () => [start] }, () => {})
    return arePrices(rows)
  } catch (error) {
    // What is no text is for the statement reader to take or refuse.
    if (error instanceof PipbookError) return false
    throw error
  }
}
