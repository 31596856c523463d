// Decides what a table's rows are, and reads those that are not one trade each.
import { subtract } from '#shared/platform/money/decimal.ts'
import { compareText } from '#shared/platform/records/record.ts'
import type { Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import { looksLikeTime } from '../cells/times.ts'
import type { Row } from '../reading/row.ts'
import type { Asking } from '../reading/statement.ts'
import { askCurrency } from '../settling/currency.ts'
import { settleUnknownCosts } from '../settling/unknownCosts.ts'
import { confirmContractSizes } from '../settling/workedProfits.ts'
import { settleCurrencies } from '../tables/currencies.ts'
import type { Block } from '../tables/format.ts'
import { givenColumns, guessedLayout, headingsId, type Layout } from '../tables/layout.ts'
import type { Line } from '../tables/line.ts'
import { costsOf, hasResult, inTimeOrder, type Booking } from './booking.ts'
import { BookingReader } from './bookingReader.ts'
import { build } from './build.ts'
import { noCostColumns, rowColumns, type RowColumns } from './columns.ts'
import {
  arePairs,
  entriesLackResults,
  markPairs,
  resultsAfterEntries,
  settleExitSides,
  takeOwnCostsOut,
} from './evidence.ts'
import { matchPositions } from './matching.ts'
import { askIfFills, askIfPairs, confirmFlatStart } from './questions.ts'
import { orderTypeColumn, readServerTable } from './serverTable.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'

export interface ReadRows {
  /** As the trader knows it: `list of fills`. */
  name: string
  layout: Layout
  lines: Line[]
  skipped: SkippedRows
  /** Its times are MetaTrader's. */
  onBrokerClock: boolean
  /** Its amounts had a `$`, which its lines no longer show. */
  hasDollars?: boolean
}

export interface Table {
  blocks: [Block, ...Block[]]
  /** The first block's layout, as for a table with one trade a row. */
  layout: Layout
  notation: Notation
  choices: Asking
}

const NAMES = { fills: 'list of fills', pairs: 'list of entries and exits', ledger: 'ledger' }

const showsResults = ({ layout: { at } }: RowColumns) => at.profit >= 0 || at.net >= 0

/** Whether there are columns enough to make trades of. */
function isReadable(columns: RowColumns, symbol: string | undefined, isPairs: boolean): boolean {
  const { layout, shape, sentence } = columns
  const { at } = layout
  if (Math.max(at.openTime, at.closeTime) < 0 || (at.symbol < 0 && sentence < 0 && !symbol)) return false
  if (shape === 'ledger' || isPairs) return showsResults(columns)
  if (shape === 'bought and sold') return at.lots >= 0
  const isSigned = layout.columns[at.lots]?.numbers.some((lots) => lots < 0)
  if (at.side < 0 && !isSigned && at.step < 0) return false
  if (!showsResults(columns)) return at.openPrice >= 0 && at.lots >= 0
  return at.openPrice >= 0 || at.lots >= 0 || at.step >= 0
}

/** From the rows' own evidence, or else from the trader. */
function kindOf(
  fills: Booking[],
  columns: RowColumns,
  { blocks: [block], choices: { ask, hadFills } }: Table,
) {
  function askTrader(why = 'Some rows look like entries, and others like their exits.') {
    const copies = fills.map((fill) => ({ ...fill }))
    return askIfFills(
      ask,
      block,
      {
        rows: fills.length,
        positions: matchPositions(copies, true).positions.length,
      },
      why,
    )
  }
  // A quiet day's file can hold just an entry, or just an exit.
  const asTrades = () =>
    hadFills?.[headingsId(block)]
      ? askTrader('An earlier file with these columns was a list of buys and sells.')
      : 'trades'
  if (columns.shape !== 'fills' || columns.marksFills) return 'fills'
  if (fills.filter(({ step }) => step).length > fills.length / 2)
    return entriesLackResults(fills) ? 'fills' : askTrader()
  if (!showsResults(columns)) return columns.isPlainPrice ? 'fills' : asTrades()
  const pairs = arePairs(fills)
  if (pairs) return pairs === 'maybe' ? askIfPairs(ask, block, fills) : 'pairs'
  const { count, share } = resultsAfterEntries(fills)
  const hasPrice = columns.isPlainPrice && columns.layout.at.openPrice >= 0
  const entries = fills.filter((fill) => !hasResult(fill)).length
  // Where nothing was realised they are all entries, and otherwise trades at break-even.
  if (hasPrice && entries === fills.length)
    return /reali[sz]ed/.test(block.headings[columns.layout.at.profit]?.key ?? '') ? 'fills' : asTrades()
  if (hasPrice && share >= 0.8 && entries >= fills.length / 5) return 'fills'
  return share < 0.5 || count < (hasPrice ? 1 : 3) ? asTrades() : askTrader()
}

/** In one second, a row's own entry comes before its exit, and after the exits of earlier rows. */
function inOrderOfEnds(bookings: Booking[]): Booking[] {
  const ranked = bookings.map((booking, index) => ({
    booking,
    rank: booking.step === 'in' ? 1 : bookings[index - 1]?.time === booking.time ? 2 : 0,
  }))
  ranked.sort((a, b) => compareText(a.booking.time, b.booking.time) || a.rank - b.rank)
  return ranked.map(({ booking }) => booking)
}

/** Where a result has only its own row's costs taken off, they are put back. Tells what had been taken off. */
function settleResults(fills: Booking[], columns: RowColumns): 'no costs' | 'own costs' | 'all costs' {
  if (!showsResults(columns)) return 'no costs'
  if (takeOwnCostsOut(fills)) return 'own costs'
  if (columns.layout.at.net < 0) return columns.hasBasis ? 'all costs' : 'no costs'
  if (columns.shape === 'fills') return 'all costs'
  for (const fill of fills) fill.result &&= subtract(fill.result, costsOf(fill))
  return 'own costs'
}

function readBlocks({ blocks, notation, choices }: Table, columns: RowColumns, isPairs: boolean) {
  const skipped = new SkippedRows()
  const lines: Line[] = []
  /** Kept only where a row can still prove unreadable: one whose result must be worked out. */
  const rows = new Map<Line, Row>()
  const bookings = blocks.flatMap((block) => {
    const own =
      headingsId(block) === headingsId(blocks[0])
        ? columns
        : rowColumns(block, guessedLayout(block, {}).layout, new Set())
    const isAlike = own?.shape === columns.shape && showsResults(own) === showsResults(columns)
    if (!isAlike || !isReadable(own, choices.symbol, isPairs)) {
      for (const row of block.rows)
        skipped.add(row, 'it is in a second table, whose columns are not like the first')
      return []
    }
    const reader = new BookingReader(block, own, notation, choices.symbol, isPairs)
    for (const row of block.rows) {
      const isFooter = lines.at(-1)?.total !== undefined && !row.cells.some(looksLikeTime)
      const line = skipped.attempt(row, () => reader.read(row), isFooter)
      if (line) lines.push(line)
      if (line && !showsResults(columns)) rows.set(line, row)
    }
    return reader.finish()
  })
  function leaveOut(line: Line, cause: string) {
    if (line.trace) line.trace.times = []
    skipped.add(rows.get(line) ?? { number: line.row, cells: [] }, cause)
  }
  const inOrder = columns.shape === 'bought and sold' ? inOrderOfEnds(bookings) : inTimeOrder(bookings)
  const fills = inOrder.filter(({ kind }) => kind === 'fill')
  return { skipped, lines, bookings: inOrder, fills, takenOff: settleResults(fills, columns), leaveOut }
}

/** Undefined for a table with one trade a row. With `isPairs`, the trader has said that they are entries and exits. */
export function readRows(table: Table, isPairs = false): ReadRows | undefined {
  const { blocks, layout: guess, notation, choices } = table
  const [first] = blocks
  if (blocks.length === 1 && orderTypeColumn(first, guess) >= 0) {
    const skipped = new SkippedRows()
    const { layout, lines } = readServerTable(first, guess, { notation, choices, skipped })
    return { name: 'table of MT4 orders', layout, lines, skipped, onBrokerClock: true }
  }
  const { ask } = choices
  const given = givenColumns(first, choices)
  const columns = rowColumns(first, guess, given)
  if (!columns || !isReadable(columns, choices.symbol, isPairs)) return undefined
  const read = readBlocks(table, columns, isPairs)
  const kind = isPairs ? 'pairs' : kindOf(read.fills, columns, table)
  if (!kind || kind === 'trades') return undefined

  const { shape } = columns
  const layout = settleUnknownCosts(first, columns.layout, {
    given: new Set([...given, ...noCostColumns(first)]),
    ask,
  })
  const hasMoreCosts = layout.roles.join() !== columns.layout.roles.join()
  const { skipped, lines, bookings, fills, takenOff, leaveOut } = hasMoreCosts
    ? readBlocks(table, { ...columns, layout }, isPairs)
    : read
  if (kind === 'pairs') markPairs(fills)
  else if (layout.at.step >= 0) settleExitSides(fills)

  for (const line of lines) {
    // A ledger's total has its deposits in it, and that of pairs each result twice.
    if (shape === 'ledger' || kind === 'pairs') line.total = undefined
    if (line.total && takenOff !== 'no costs') line.total.gross = false
  }
  const hasDollars = lines.some(({ currency }) => currency === '$')
  settleCurrencies(lines)
  // Results cannot be worked out before their currency is known.
  if (!showsResults(columns) && !lines.some(({ currency }) => currency)) {
    const currency = askCurrency(ask, { kind: headingsId(first), trades: [], given: choices.currency })
    for (const line of lines) line.currency = currency
  }
  const groups = Map.groupBy(bookings, ({ line }) => `${line.currency} ${line.account}`)
  const built = [...groups].flatMap(([group, own]) => {
    if (own[0] && kind !== 'pairs' && shape !== 'bought and sold')
      own[0].line.fills = { group, start: own[0].time }
    return build(own, {
      hasResults: showsResults(columns),
      resultsAreNet: takenOff === 'all costs',
      hasBalance: layout.at.balance >= 0 && shape !== 'bought and sold',
      size: first.headings[layout.at.lots],
      openBefore: choices.openBefore?.find((one) => one.group === group)?.trades ?? [],
      leaveOut,
    })
  })
  if (!showsResults(columns)) confirmContractSizes(built, first, layout, ask)
  if (!showsResults(columns) && shape === 'fills' && layout.at.step < 0 && !choices.openBefore?.length)
    confirmFlatStart(
      ask,
      first,
      built.flatMap(({ trade }) => (trade && !isClosed(trade) ? [trade] : [])),
    )
  return {
    name: NAMES[shape === 'ledger' ? 'ledger' : kind],
    layout,
    lines: [...built, ...lines],
    skipped,
    onBrokerClock: columns.isMt5,
    hasDollars,
  }
}
