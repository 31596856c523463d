// The columns of a table that have no role, read as the trader's own fields.
import { readYesNo, type FieldValue } from '#shared/journal/fields/field.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Notation } from '../cells/notation.ts'
import { WEB_ADDRESS, type Row } from '../reading/row.ts'
import type { FileField, FileTrade, ReadingChoices } from '../reading/statement.ts'
import type { Block, TableFormat } from '../tables/format.ts'
import type { Heading } from '../tables/headings.ts'
import type { Layout } from '../tables/layout.ts'
import { combineNotes, listIn } from '../tables/rowNotes.ts'
import type { FileFields } from './fileFields.ts'
import { likelyType, withoutMeasure } from './likelyType.ts'

const SAMPLED_CELLS = 300
const BLANK = /^([-–—?]|n\/a)?$/i

const nameOf = ({ text }: Heading) => text.replace(/\s+/g, ' ').trim().slice(0, 100)

export function requireColumns(blocks: Block[], { fields = {} }: ReadingChoices): void {
  const names = [...new Set(blocks.flatMap(({ headings }) => headings.map(nameOf)))]
  const missing = Object.keys(fields).find((wanted) => !names.some((name) => sameLabel(name, wanted)))
  if (missing === undefined) return
  throw new PipbookError(
    'unreadable-file',
    `This file has no column "${missing}". Its columns are: ${names.join(', ')}.`,
  )
}

/** Offers a block's spare columns, and gives what adds a row's cells to its trade. */
export function spareColumns(
  { headings, rows }: Block,
  { roles, columns }: Layout,
  { fields, notation, format }: { fields: FileFields; notation: Notation; format?: TableFormat },
): (row: Row, trade: FileTrade) => void {
  // Links, and a known export's prose, go to the Rationale.
  function cellOf({ cells }: Row, column: number, heading: Heading): string | undefined {
    const cell = cells[column] ?? ''
    return BLANK.test(cell) || WEB_ADDRESS.test(cell) || format?.isProse?.(heading, cell) ? undefined : cell
  }
  const taken = headings.flatMap((heading, column) => {
    const isMoment = ['time', 'clock'].includes(columns[column]?.kind ?? '')
    if (roles[column] !== 'ignore' || heading.isAdded || !/\p{L}/u.test(heading.key) || isMoment) return []
    const samples: string[] = []
    for (const row of rows) {
      const cell = cellOf(row, column, heading)
      if (cell && samples.push(cell) === SAMPLED_CELLS) break
    }
    if (samples.length === 0) return []
    const isField = format?.isCategory?.(heading)
    const likely = likelyType(samples)
    // Any category can be given several answers.
    const type = isField && likely !== 'yesNo' ? 'choices' : likely
    const field = fields.offer({ heading: nameOf(heading), type, samples, isField, wasTags: isField })
    return field.isTaken ? [{ field, column, heading }] : []
  })

  function valueOf(field: FileField, cell: string, row: Row, column: number): FieldValue | undefined {
    if (field.type === 'yesNo') return readYesNo(cell)
    // A list until `joinTexts`, so that each part of a position keeps its own.
    if (field.type === 'text') return [cell]
    if (field.type === 'number') {
      const number = notation.tryNumber(
        { ...row, cells: row.cells.with(column, withoutMeasure(cell)) },
        column,
      )
      return number === undefined ? undefined : Number(number)
    }
    const items = field.type === 'choices' ? listIn(cell) : [cell]
    if (items.some((item) => item.length > LONGEST_LABEL)) return undefined
    const spelt = items.map((item) => fields.spell(field, item))
    return field.type === 'choices' ? spelt : spelt[0]
  }
  return (row, trade) => {
    for (const { field, column, heading } of taken) {
      const cell = cellOf(row, column, heading)
      if (cell === undefined) continue
      const value = valueOf(field, cell, row, column)
      // What does not fit the field is not lost.
      const notes: Notes =
        value === undefined ? { rationale: `${field.heading}: ${cell}` } : { [field.id]: value }
      trade.notes =
        value === undefined ? combineNotes(trade.notes, notes) : Object.assign(trade.notes ?? {}, notes)
    }
  }
}

/** Once a position's rows have been put together. */
export function joinTexts(trades: FileTrade[], fields: FileField[]): void {
  for (const { id, type, isTaken } of fields) {
    if (type !== 'text' || !isTaken) continue
    for (const { notes } of trades) {
      const texts = notes?.[id]
      if (notes && Array.isArray(texts)) notes[id] = texts.join('\n\n')
    }
  }
}
