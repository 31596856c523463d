import { knownInstrument } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { readNumber } from '#shared/platform/money/notation.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { looksLikeTime } from '../cells/times.ts'
import type { Row } from '../reading/row.ts'
import { cashTypeNamed, orderSideNamed, sideNamed } from './words.ts'

export type Kind = 'time' | 'clock' | 'number' | 'side' | 'symbol' | 'text' | 'empty'

/** What a column's values look like. */
export interface Column {
  kind: Kind
  /** One for each sampled row; NaN where it holds no number. */
  numbers: number[]
  texts: string[]
}

interface Cell {
  kind: Kind
  number: number
}

const SAMPLED_ROWS = 300
/** A position that is closed in part has the size `0.06 / 0.1`: closed, then whole. */
export const CLOSED_OF = /^([\d.,]+) \/ (?=[\d.,]+$)/
const CLOCK = /^\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s?([ap]\.?m\.?)?( ?[a-z]{1,4})?([-+][\d:]+)?$/i

export function withoutUnit(text: string): string {
  return text.replace(/\s?(lots?|units?|contracts?|shares?)$/i, '')
}

function kindOfWords(text: string): Kind {
  if (sideNamed(text) ?? orderSideNamed(text) ?? cashTypeNamed(text)) return 'side'
  return text.length < 30 && knownInstrument(instrumentOf(text)) ? 'symbol' : 'text'
}

function readCell(text: string): Cell {
  if (/^[-–—]?$/.test(text)) return { kind: 'empty', number: NaN }
  if (looksLikeTime(text)) return { kind: 'time', number: NaN }
  if (CLOCK.test(text)) return { kind: 'clock', number: NaN }
  const value = readNumber(withoutUnit(text.replace(CLOSED_OF, '')), '.')
  return { kind: value === undefined ? kindOfWords(text) : 'number', number: Number(value) }
}

/** Rows from all through the table are sampled, and a column is of the kind that most of its cells are. */
export function sampleColumns(rows: readonly Row[], width: number): Column[] {
  const step = Math.max(1, rows.length / SAMPLED_ROWS)
  const sample = Array.from(
    { length: Math.min(rows.length, SAMPLED_ROWS) },
    (_, index) => rows[Math.floor(index * step)],
  )
  // Symbols and directions repeat, and words are the slowest cells to tell apart.
  const seen = new Map<string, Cell>()
  const cellOf = (text: string) => cached(seen, text, () => readCell(text))
  return Array.from({ length: width }, (_, column) => {
    const texts = sample.map((row) => row?.cells[column] ?? '')
    const cells = texts.map(cellOf)
    const kinds = Map.groupBy(
      cells.filter((cell) => cell.kind !== 'empty'),
      (cell) => cell.kind,
    )
    const [[kind] = ['empty' as const]] = [...kinds].sort((a, b) => b[1].length - a[1].length)
    return { kind, texts, numbers: cells.map((cell) => cell.number) }
  })
}
