import { readYesNo } from '#shared/journal/fields/field.ts'
import { LONGEST_LABEL } from '#shared/journal/fields/texts.ts'
import type { OwnType } from '#shared/journal/ownFields/definition.ts'
import { readNumber } from '#shared/platform/money/notation.ts'
import { listIn } from '../tables/rowNotes.ts'

const MOST_CHOICES = 50
const MOST_WORDS = 4

/** `2.5R`, `40%` and `12 pips` are numbers. */
export const withoutMeasure = (text: string) => text.replace(/(?<=\d) ?(%|r|x|pips?|pts|points)$/i, '')

/** The type of field that holds these cells, which are not blank. */
export function likelyType(cells: string[]): OwnType {
  // Beside a few stray words, which go to the trade's Rationale.
  const most = (fits: (cell: string) => boolean) => cells.filter(fits).length >= cells.length * 0.9
  if (most((cell) => readNumber(withoutMeasure(cell), '.') !== undefined)) return 'number'
  if (cells.every((cell) => readYesNo(cell) !== undefined)) return 'yesNo'
  const items = cells.flatMap(listIn)
  const isProse = (item: string) => item.length > LONGEST_LABEL || item.split(/\s+/).length > MOST_WORDS
  const distinct = [...new Set(items.map((item) => item.toLowerCase()))]
  if (distinct.length > MOST_CHOICES || distinct.filter(isProse).length > distinct.length / 4) return 'text'
  return items.length > cells.length ? 'choices' : 'choice'
}
