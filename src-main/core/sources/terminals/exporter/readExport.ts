import { setImmediate } from 'node:timers/promises'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Platform } from '#shared/platform/records/ids.ts'
import { FORMAT_VERSION, ROWS, type Row, type RowKind, type Rows } from './rows.ts'

/** One whole file of an exporter's. */
export interface Export extends Rows {
  platform: Platform
  edition: number
  writtenAt: number
}

/** An export that begins with its account, as the live file and the history do. */
export interface AccountExport extends Export {
  state: Row<'account'>
}

/** Other calls are answered between so many rows of a long history. */
const ROWS_AT_ONCE = 2000

const COLUMNS = new Map(Object.entries(ROWS).map(([kind, { shape }]) => [kind, Object.keys(shape)]))
const isKnown = (kind: string): kind is RowKind => COLUMNS.has(kind)

function damaged(cause: string): PipbookError {
  return new PipbookError(
    'unreadable-file',
    `The exporter's file cannot be read: ${cause}. In MetaTrader, stop the exporter and start it again.`,
  )
}

/** Rows and last columns that this version does not know are a later exporter's additions. */
function addRow(rows: Rows, line: string, number: number): void {
  const [kind = '', ...cells] = line.split('\t')
  if (!isKnown(kind)) {
    if (/^[a-z]+$/.test(kind) && cells.length > 0) return
    throw damaged(`line ${number} is not a row`)
  }
  const named: Record<string, string | undefined> = {}
  COLUMNS.get(kind)?.forEach((column, index) => (named[column] = cells[index]))
  const { data, error } = ROWS[kind].safeParse(named)
  // One odd symbol of Market Watch must not hold up the account's fills.
  if (error && kind === 'symbol') return
  if (error) throw damaged(`line ${number} has no valid ${String(error.issues[0]?.path[0])}`)
  // The kind picks both the schema and the list, which TypeScript cannot follow through a union.
  const list: unknown[] = rows[kind]
  list.push(data)
}

/** Undefined for a file that is not whole: its last line counts the rows before it. */
export async function readExport(bytes: Uint8Array): Promise<Export | undefined> {
  const lines = new TextDecoder().decode(bytes).split(/\r*\n/)
  if (lines.pop() !== '' || lines.pop() !== `end\t${lines.length}`) return undefined
  const version = /^pipbook\t(\d+)\t/.exec(lines[0] ?? '')?.[1]
  if (Number(version) > FORMAT_VERSION)
    throw new PipbookError('unreadable-file', 'This exporter is newer than Pipbook. Update Pipbook.')

  // prettier-ignore
  const rows: Rows = {
    pipbook: [], account: [], position: [], symbol: [], deal: [], order: [], stop: [], answer: [], bar: [],
    calendar: [], event: [],
  }
  for (const [index, line] of lines.entries()) {
    addRow(rows, line, index + 1)
    if (index % ROWS_AT_ONCE === ROWS_AT_ONCE - 1) await setImmediate()
  }
  const [header] = rows.pipbook
  if (!header || !version) throw damaged('it does not begin with its version')
  return {
    ...rows,
    platform: header.platform,
    edition: header.edition,
    writtenAt: Date.parse(`${header.written}Z`),
  }
}

export function withAccount(file: Export): AccountExport {
  const [state] = file.account
  if (!state) throw damaged('it names no account')
  return { ...file, state }
}
