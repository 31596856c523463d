// What a file may lack: rows that could not be read, and its end.
import { counted } from '#shared/platform/text/words.ts'
import type { Bytes } from '../files/bytes.ts'
import type { Table } from '../files/openFile.ts'
import { textPieces } from '../files/text.ts'
import type { Ask } from '../reading/questions.ts'
import type { Statement } from '../reading/statement.ts'
import { netOfAll, plainAmount } from '../reading/describe.ts'

/** A workbook that was cut does not open, and a whole page ends in its closing tag. Plain text shows nothing. */
function isWhole({ kind }: Table, bytes: Bytes): boolean {
  if (kind !== 'web page') return kind === 'workbook'
  let end = ''
  for (const piece of textPieces(bytes)) end = (end + piece).slice(-200)
  return /<\/html>/i.test(end)
}

function whatWasRead({ accounts }: Statement): string {
  const trades = accounts.flatMap((account) => account.trades)
  const net = accounts.length === 1 ? `, net ${plainAmount(netOfAll(trades))}` : ''
  return `${counted(trades.length, 'trade')}${net}. The rest can be imported later`
}

/** The warnings stay, as the history's note of what the trader chose to go without. */
export function settleGaps(statement: Statement, table: Table, bytes: Bytes, ask: Ask): void {
  const isCut = statement.warnings.some(({ code }) => code === 'cut-short') && !isWhole(table, bytes)
  const unread = statement.warnings.flatMap((warning) => warning.unread ?? [])
  statement.warnings = statement.warnings
    .filter(({ code }) => isCut || code !== 'cut-short')
    .map(({ code, text }) => ({ code, text }))
  if (!isCut && unread.length === 0) return
  const gives = whatWasRead(statement)
  if (isCut)
    ask(
      {
        code: 'cut-short',
        text: 'This report ends before its totals, so trades may be missing. Save it again, or import what is there?',
        answers: [{ value: 'import', label: 'Import what is there', gives }],
      },
      [gives],
    )
  if (unread.length === 0) return
  const them = unread.length > 1 ? 'them' : 'it'
  ask(
    {
      code: 'unread-rows',
      text: `${counted(unread.length, 'row')} could not be read. Mend the file, or import without ${them}?`,
      rows: unread.map(({ place, cause, cells }) => `${place}, ${cause}: ${cells}`),
      answers: [{ value: 'leave-out', label: `Leave ${them} out`, gives }],
    },
    unread.map(({ cells }) => cells),
  )
}
