import { knownInstrument } from '../../../../src-shared/instruments/catalogue.ts'
import { instrumentOf } from '../../../../src-shared/instruments/symbols.ts'
import { readNumber } from '../../../../src-shared/money/notation.ts'
import { looksLikeTime } from '../cells/times.ts'
import type { Row } from '../files/row.ts'
import { cashTypeNamed, orderSideNamed, sideNamed } from './words.ts'

export type Kind = 'time' | 'clock' | 'number' | 'side' | 'symbol' | 'text' | 'empty'

/** What a column's values look like. */
export interface Column {
  kind: Kind
  /** One for each sampled row; NaN where it holds no number. */
  numbers: number[]
  texts: string[]
}

const SAMPLED_ROWS = 300
const CLOCK = /^\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s?([ap]\.?m\.?)?( ?[a-z]{1,4})?([-+][\d:]+)?$/i

export function withoutUnit(text: string): string {
  return text.replace(/\s?(lots?|units?|contracts?|shares?)$/i, '')
}

function kindOfCell(text: string): Kind {
  if (looksLikeTime(text)) return 'time'
  if (CLOCK.test(text)) return 'clock'
  if (readNumber(withoutUnit(text), '.') !== undefined) return 'number'
  if (sideNamed(text) ?? orderSideNamed(text) ?? cashTypeNamed(text)) return 'side'
  return text.length < 30 && knownInstrument(instrumentOf(text)) ? 'symbol' : 'text'
}

/** Rows from all through the table are sampled, and a column is of the kind that most of its cells are. */
export function sampleColumns(rows: readonly Row[], width: number): Column[] {
  const step = Math.max(1, rows.length / SAMPLED_ROWS)
  const sample = Array.from(
    { length: Math.min(rows.length, SAMPLED_ROWS) },
    (_, index) => rows[Math.floor(index * step)],
  )
  return Array.from({ length: width }, (_, column) => {
    const texts = sample.map((row) => row?.cells[column] ?? '')
    const kinds = Map.groupBy(
      texts.filter((text) => !/^[-–—]?$/.test(text)),
      kindOfCell,
    )
    const [[kind] = ['empty' as const]] = [...kinds].sort((a, b) => b[1].length - a[1].length)
    return {
      kind,
      texts,
      numbers: texts.map((text) => Number(readNumber(withoutUnit(text), '.') ?? Number.NaN)),
    }
  })
}
