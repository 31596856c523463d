import type { ImportChoices } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { Notation } from './cells/notation.ts'
import type { Bytes, OnProgress } from './files/bytes.ts'
import { openFile, type Table } from './files/openFile.ts'
import { isMt4Statement, readMt4Statement } from './metatrader/mt4.ts'
import { isMt5Report, readMt5Report } from './metatrader/mt5.ts'
import { notAHistory } from './refusals.ts'
import type { Statement } from './statement.ts'

/** The choices that change how a file is read. The others only decide where it goes. */
export type ReadingChoices = Pick<ImportChoices, 'dateOrder' | 'decimalMark'>

function describe({ kind, head }: Table): string {
  const start = head.slice(0, 5).map((row) => row.cells.join(' '))
  if (start.some((line) => /strategy tester/i.test(line)))
    return "This is a Strategy Tester report of a backtest, not an account's history."
  if (start.some((line) => /<OPEN> <HIGH>|^\d{4}\.\d\d\.\d\d \d\d:\d\d( [\d.]+){5}$/.test(line))) {
    return 'This is an export of price bars, not of trades.'
  }
  return `This is a ${kind} with no MetaTrader history in it.`
}

function readTable(table: Table, notation: Notation): Statement {
  if (isMt5Report(table.head)) return readMt5Report(table, notation)
  if (isMt4Statement(table.head)) return readMt4Statement(table, notation)
  throw notAHistory(describe(table))
}

/** Reads and checks a whole file, or refuses it. It never touches the journal. */
export function readStatement(bytes: Bytes, choices: ReadingChoices, onProgress: OnProgress): Statement {
  const table = openFile(bytes, onProgress)
  const statement = readTable(table, new Notation(table.evidence, choices))
  if (statement.accounts.some(({ trades, cash }) => trades.length + cash.length > 0)) return statement

  const [unread] = statement.warnings.filter((warning) => warning.startsWith('Row '))
  if (unread)
    throw new PipbookError('unreadable-file', `No trade in this ${statement.format} could be read. ${unread}`)
  throw notAHistory(`This ${statement.format} holds no history: no trades and no deposits.`)
}
