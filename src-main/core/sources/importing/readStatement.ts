import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { AskedQuestion } from '#shared/sources/importing/questions.ts'
import { isCalendarFile } from '#shared/sources/news/calendarFile.ts'
import { Notation } from './cells/notation.ts'
import { arePrices } from './files/barColumns.ts'
import type { Bytes, OnProgress } from './files/bytes.ts'
import { openFile, type Table } from './files/openFile.ts'
import { readPipbookJournal } from './formats/pipbookJournal.ts'
import { readPipbookSheet, isPipbookSheet } from './formats/pipbookSheet.ts'
import { isMt4Statement, readMt4Statement } from './metatrader/mt4.ts'
import { isMt4Tester, readMt4Tester } from './metatrader/mt4Tester.ts'
import { isMt5Report, readMt5Report } from './metatrader/mt5.ts'
import { asker } from './reading/questions.ts'
import { NeedsAnswer, notAHistory } from './reading/refusals.ts'
import type { Asking, ReadingChoices, Statement } from './reading/statement.ts'
import { readTable } from './readTable.ts'
import { settleGaps } from './settling/gaps.ts'

const MOST_ACCOUNTS = 100

/** Files that traders have beside their reports, and that could pass for a table of trades. */
function refuseLookalikes({ head }: Table): void {
  const refusal = (holds: string, command: string) =>
    new PipbookError(
      'unreadable-file',
      `This file has ${holds}, not trades. To add it, drop the CSV on Pipbook's window, or run "pipbook ${command} FILE".`,
    )
  if (isCalendarFile(head[0]?.cells.join() ?? '')) throw refusal('a news calendar', 'news')
  if (arePrices(head.slice(0, 50))) throw refusal('price bars', 'bars')
}

function nothingIn({ format, source, mapping }: Statement): PipbookError {
  const isOtherProgram = source === 'table' && mapping?.isKnownFormat !== false
  return isOtherProgram
    ? new PipbookError(
        'unreadable-file',
        `This ${format} has no trades and no deposits. Export it again, for a period that has some.`,
      )
    : notAHistory(`This ${format} holds no history: no trades and no deposits.`)
}

function readRows(table: Table, choices: Asking): Statement {
  const notation = new Notation(table.evidence, choices)
  if (isPipbookSheet(table.head)) return readPipbookSheet(table, notation, choices)
  if (isMt5Report(table)) return readMt5Report(table, notation, choices.ask)
  if (isMt4Tester(table.head)) return readMt4Tester(table, notation)
  if (isMt4Statement(table.head)) return readMt4Statement(table, notation)
  refuseLookalikes(table)
  const rows = [...table.rows].filter((row) => row.number > 0)
  const statement = readTable(rows, choices)
  if (!statement) throw notAHistory(`This is a ${table.kind} with no trading history in it.`)
  return statement
}

/** Reads and checks a whole file, or refuses it. It never touches the journal. */
export async function readStatement(
  bytes: Bytes,
  choices: ReadingChoices,
  onProgress: OnProgress,
): Promise<Statement> {
  const file = await openFile(bytes, onProgress)
  if ('json' in file) return readPipbookJournal(file.json)
  const questions: AskedQuestion[] = []
  const ask = asker(choices, questions)
  const statement = { ...readRows(file, { ...choices, ask }), questions }
  if (statement.mapping && statement.accounts.length > MOST_ACCOUNTS) {
    const text = `This table would make more than ${MOST_ACCOUNTS} accounts. Check which column is the account.`
    throw new NeedsAnswer({ choice: 'columns', text }, statement.mapping.columns)
  }
  if (statement.accounts.some(({ trades, cash }) => trades.length + cash.length > 0)) {
    settleGaps(statement, file, bytes, ask)
    return statement
  }

  const unread = statement.warnings.find(({ code }) => code === 'row-left-out')
  if (!unread) throw nothingIn(statement)
  const text = `No trade in this ${statement.format} could be read. ${unread.text}`
  throw statement.mapping
    ? new NeedsAnswer({ choice: 'columns', text }, statement.mapping.columns)
    : new PipbookError('unreadable-file', text)
}
