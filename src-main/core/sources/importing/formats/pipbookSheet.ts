import { CURRENCY_PATTERN } from '#shared/platform/money/currency.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { readGivenFacts } from '#shared/journal/fields/givenFacts.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import { compareText } from '#shared/platform/records/record.ts'
import type { Closing } from '#shared/journal/trades/facts.ts'
import { closingNet } from '#shared/journal/trades/figures.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { unguardText } from '../../exporting/formulaGuard.ts'
import {
  detailsSchema,
  SHEET_HEADINGS,
  noteInCell,
  type RowDetails,
  type SheetColumn,
} from '../../exporting/sheetColumns.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import type { Table } from '../files/openFile.ts'
import { FileFields } from '../ownColumns/fileFields.ts'
import type { Row } from '../reading/row.ts'
import type { FileAccount, FileTrade, ReadingChoices, Statement } from '../reading/statement.ts'
import { combineNotes } from '../tables/rowNotes.ts'
import { sideNamed } from '../tables/words.ts'

/** One row's cells by the heading of their column. */
interface Cells<Heading = SheetColumn> {
  text(heading: Heading): string | undefined
  number(heading: Heading): string | undefined
  time(heading: Heading): string
}

function cellsOf(
  row: Row,
  columns: Map<string, number>,
  notation: Notation,
  guarded: boolean,
): Cells<string> {
  const at = (name: string) => columns.get(name) ?? -1
  const written = (name: string) => row.untrimmed?.get(at(name)) ?? row.cells[at(name)]
  return {
    text: (name) =>
      (row.cells[at(name)] && (guarded ? unguardText(written(name) ?? '') : written(name))) || undefined,
    number: (name) => (row.cells[at(name)] ? notation.number(row, at(name)) : undefined),
    time(name) {
      const time = notation.time(row, row.cells[at(name)])
      return row.cells[at('Clock')] === 'UTC' && !time.endsWith('Z') ? `${time}Z` : time
    },
  }
}

function readDetails({ text }: Cells): RowDetails {
  try {
    return detailsSchema.parse(JSON.parse(text('Pipbook details') ?? ''))
  } catch {
    throw new BadCell(
      'its "Pipbook details" cell is missing or changed. Rows added by hand import once the two Pipbook columns are removed',
    )
  }
}

function readNotes({ text, number }: Cells<string>): Notes {
  return Object.fromEntries(
    NOTES.map((note) => [note.id, noteInCell(note, (isNumeric(note.type) ? number : text)(note.heading))]),
  )
}

type Declared = NonNullable<RowDetails['fields']>[number]
type Noted = [cells: Cells<string>, notes: Notes]

/** A field that this journal has already keeps its type. What does not fit that goes to the Rationale. */
function readOwnField(declared: Declared, noted: Noted[], fields: FileFields): void {
  const { heading } = declared
  const samples = noted.flatMap(([{ text }]) => text(heading) ?? [])
  const field = samples.length > 0 && fields.offer({ ...declared, samples, isField: true })
  if (!field || !field.isTaken) return
  for (const [{ text }, notes] of noted) {
    const cell = text(heading)
    if (cell === undefined) continue
    // An export has no thousands marks, but a spreadsheet may have saved a decimal comma.
    const value = noteInCell(field, field.type === 'number' ? cell.replace(',', '.') : cell)
    if (value === undefined || Number.isNaN(value))
      notes.rationale = combineNotes(notes, { rationale: `${heading}: ${cell}` })?.rationale
    else if (Array.isArray(value)) notes[field.id] = value.map((choice) => fields.spell(field, choice))
    else notes[field.id] = field.type === 'choice' ? fields.spell(field, cell) : value
  }
}

function readClosing({ number, time }: Cells, { rate, reason, ownNet }: RowDetails): Closing {
  const costs = { commission: number('Commission'), swap: number('Swap'), fee: number('Fees') }
  const closing: Closing = {
    time: time('Closed'),
    lots: number('Lots closed') ?? '0',
    price: number('Exit price'),
    profit: number('Gross profit'),
    ...costs,
    rate,
    reason,
  }
  // A net that was changed in the spreadsheet is taken as meant.
  const net = number('Net P&L')
  return ownNet || Math.abs(Number(net ?? 0) - Number(closingNet(closing) ?? 0)) > 1e-7
    ? { ...closing, net }
    : closing
}

function readTrade(cells: Cells<string>, details: Omit<RowDetails, 'outside'>): FileTrade {
  const { text, number, time }: Cells = cells
  const {
    source,
    decisions,
    account: _account,
    rate: _rate,
    reason: _reason,
    ownNet: _ownNet,
    setUp: _setUp,
    fields: _fields,
    ...extras
  } = details
  const [id, symbol] = [text('Pipbook ID'), text('Symbol')]
  if (!id || !symbol) throw new BadCell('its symbol or its Pipbook ID is missing')
  return {
    stored: { id, source, decisions },
    // A spreadsheet rounds a long ticket, but leaves the id, which is text, alone.
    ticket: text('Ticket') && (/\/(\d{15,})$/.exec(id)?.[1] ?? text('Ticket')),
    symbol,
    side: sideNamed(text('Direction') ?? ''),
    lots: number('Lots') ?? '0',
    openTime: time('Opened'),
    openPrice: number('Entry price'),
    firstStop: number('First stop'),
    closings: text('Closed') ? [readClosing(cells, details)] : [],
    ...readGivenFacts(({ type, heading }) => (type === 'decimal' ? cells.number : cells.text)(heading)),
    notes: text('Result') ? readNotes(cells) : undefined,
    ...extras,
  }
}

const inTimeOrder = (closings: Closing[]) => closings.sort((a, b) => compareText(a.time, b.time))

/** Adds what an export's period left out of a position, unless rows pasted in from another export show it. */
function addOutside(
  trades: Map<string | undefined, FileTrade>,
  account: FileAccount,
  outside: RowDetails['outside'] = [],
): void {
  for (const { id, source, facts } of outside) {
    const trade = trades.get(id) ?? { ...facts, closings: [], stored: { id, source } }
    if (!trades.has(id)) account.trades.push(trade)
    const isShown = ({ time }: Closing) => trade.closings.some((shown) => shown.time === time)
    trade.closings = inTimeOrder([...trade.closings, ...facts.closings.filter((one) => !isShown(one))])
    trades.set(id, trade)
  }
}

/** Pipbook's own CSV or xlsx. Rows go back to the records that they came from, in whatever order they stand. */
export function readPipbookSheet(table: Table, notation: Notation, choices: ReadingChoices): Statement {
  const rows = [...table.rows]
  const start = rows.findIndex(isHeadingRow)
  const guarded = table.kind === 'text file'
  const headings = rows[start]?.cells.map((cell) => (guarded ? unguardText(cell) : cell).toLowerCase()) ?? []
  const columnOf = (name: string) => headings.indexOf(name.toLowerCase())
  const columns = new Map(SHEET_HEADINGS.map((name) => [name, columnOf(name)]))
  const declared = new Map<string, Declared>()
  const noted: Noted[] = []
  const accounts = new Map<string, FileAccount>()
  const trades = new Map<string | undefined, FileTrade>()
  const skipped = new SkippedRows()
  const cut: [FileAccount, RowDetails['outside']][] = []

  for (const row of rows.slice(start + 1)) {
    skipped.attempt(row, () => {
      const cells = cellsOf(row, columns, notation, guarded)
      const { outside, ...details } = readDetails(cells)
      const trade = readTrade(cells, details)
      for (const field of details.fields ?? []) declared.set(field.heading, field)
      if (trade.notes) noted.push([cells, trade.notes])
      const currency = cells.text('Currency') ?? ''
      if (!CURRENCY_PATTERN.test(currency)) throw new BadCell('its currency is missing')
      const account = accounts.get(details.account) ?? {
        id: details.account,
        name: cells.text('Account'),
        labels: { currency },
        trades: [],
        cash: [],
      }
      accounts.set(details.account, account)
      if (outside) cut.push([account, outside])
      if (details.setUp) {
        const { broker, ...setUp } = details.setUp
        Object.assign(account, { setUp, labels: { ...broker, currency } })
      }
      const earlier = trades.get(trade.stored?.id)
      if (!earlier) account.trades.push(trade)
      else {
        earlier.closings = inTimeOrder([...earlier.closings, ...trade.closings])
        earlier.notes ??= trade.notes
      }
      trades.set(trade.stored?.id, earlier ?? trade)
    })
  }
  const fields = new FileFields(choices)
  for (const field of declared.values()) {
    columns.set(field.heading, columnOf(field.heading))
    readOwnField(field, noted, fields)
  }
  for (const [account, outside] of cut) addOutside(trades, account, outside)
  return {
    format: 'Pipbook export',
    origin: 'Pipbook',
    source: 'table',
    accounts: [...accounts.values()],
    warnings: skipped.warnings,
    fields: fields.list,
  }
}

function isHeadingRow({ cells }: Row): boolean {
  return ['pipbook id', 'pipbook details'].every((heading) =>
    cells.some((cell) => cell.toLowerCase() === heading),
  )
}

export function isPipbookSheet(head: Row[]): boolean {
  return head.slice(0, 20).some(isHeadingRow)
}
