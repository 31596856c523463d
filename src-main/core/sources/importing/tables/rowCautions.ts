// Warnings that name rows which hold no money, as a broker's export or the trader has said.
import { counted } from '#shared/platform/text/words.ts'
import { rowList } from '../cells/skippedRows.ts'
import type { Line } from './line.ts'

const CAUTIONS: Partial<Record<NonNullable<Line['caution']>, string>> = {
  floating: 'with a profit but no closing time came in as open, with the profit not counted',
  unfilled: 'with a limit or stop order and no result, taken as never filled and left out',
}

function naming(lines: Line[], text: string): string[] {
  const rows = lines.map((line) => line.row)
  return rows.length > 0 ? [`${counted(rows.length, 'row')} ${text}: ${rowList(rows)}.`] : []
}

/** What was assumed about rows of any table. */
export function assumptions(lines: Line[]): string[] {
  const cautioned = lines.filter((line) => line.caution)
  return Object.entries(CAUTIONS).flatMap(([caution, text]) =>
    naming(
      cautioned.filter((line) => line.caution === caution),
      text,
    ),
  )
}
