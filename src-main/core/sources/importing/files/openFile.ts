import { notAHistory } from '../reading/refusals.ts'
import { firstChunk, wholeContent, type Bytes, type OnProgress } from './bytes.ts'
import { delimitedRows } from './delimitedRows.ts'
import type { Row } from '../reading/row.ts'
import { textPieces } from './text.ts'

/** A file as rows of text. */
export interface Table {
  kind: 'web page' | 'workbook' | 'text file'
  /** The first rows, to recognise the format by. */
  head: Row[]
  /** Every row, once through. A page streams: at 4 KB a position it is too large to hold. */
  rows: Iterable<Row>
  /** The rows that show how the file writes numbers and dates. */
  evidence: Row[]
}

const HEAD_ROWS = 500

const XLS_SIGNATURE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'
const SIGNATURES: [string, string][] = [
  ['%PDF', 'This is a PDF document, which Pipbook cannot read.'],
  ['\x89PNG', 'This is a picture, not a history report.'],
  ['\xff\xd8\xff', 'This is a picture, not a history report.'],
  ['GIF8', 'This is a picture, not a history report.'],
]

/** People paste a report into a sheet at B2 as often as at A1. */
function withoutMargin(rows: Row[]): Row[] {
  if (rows.some(({ cells }) => cells[0])) return rows
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity)
  for (const row of rows) {
    row.cells.splice(0, margin)
    row.untrimmed &&= new Map([...row.untrimmed].map(([column, text]) => [column - margin, text]))
  }
  return rows
}

/** Fixed-width exports leave a stray NUL here and there. A binary file is full of them. */
function isBinary(start: string): boolean {
  const sample = start.slice(0, 2000)
  return sample.split('\0').length - 1 > sample.length / 50
}

function heldTable(kind: Table['kind'], sheets: Row[][]): Table {
  const rows = sheets.flatMap(withoutMargin)
  return { kind, head: rows.slice(0, HEAD_ROWS), rows, evidence: rows }
}

function streamedTable(stream: Generator<Row>): Table {
  const head: Row[] = []
  // Copies are kept. If V8 saw the first rows outlive a collection, it would make every later one in old memory,
  // where the dead ones pile up: 130 MB more in a long report.
  for (let next; head.length < HEAD_ROWS && !(next = stream.next()).done;)
    head.push(structuredClone(next.value))
  function* rows() {
    yield* head
    yield* stream
  }
  return { kind: 'web page', head, rows: rows(), evidence: head }
}

/** Goes by the content, never by the file's name. */
export async function openFile(bytes: Bytes, onProgress: OnProgress): Promise<Table | { json: string }> {
  const signature = firstChunk(bytes).toString('latin1', 0, 8)
  const isZip = signature.startsWith('PK\x03\x04')
  if (isZip || signature.startsWith(XLS_SIGNATURE)) {
    const { workbookRows } = await import('./sheetRows.ts')
    return heldTable('workbook', workbookRows(wholeContent(bytes), isZip))
  }
  const known = SIGNATURES.find(([start]) => signature.startsWith(start))
  if (known) throw notAHistory(known[1])

  const [start = ''] = textPieces(bytes)
  if (start.trim() === '') throw notAHistory('This file is empty.')
  if (isBinary(start)) throw notAHistory('This is a program or a data file, not a history report.')

  const pieces = textPieces(bytes, onProgress)
  // MT5's price bars begin with the heading <DATE>.
  if (/^\s*<(?!DATE>)/.test(start)) {
    const { htmlRows } = await import('./htmlRows.ts')
    return streamedTable(htmlRows(pieces))
  }
  // Pipbook's own JSON is always UTF-8, so no guess can spoil a note in it.
  if (/^\s*(\{\s*["}]|\[\s*[{[\]])/.test(start))
    return { json: new TextDecoder().decode(wholeContent(bytes)) }
  return heldTable('text file', [delimitedRows([...pieces].join('').replaceAll('\0', ''))])
}
