import { warningsOf } from '#shared/sources/importing/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { Notation } from './cells/notation.ts'
import { SkippedRows } from './cells/skippedRows.ts'
import { looksLikeTime } from './cells/times.ts'
import type { Row } from './reading/row.ts'
import { formatOf } from './formats/index.ts'
import { FileFields } from './ownColumns/fileFields.ts'
import { joinTexts, requireColumns, spareColumns } from './ownColumns/spareColumns.ts'
import { NeedsAnswer } from './reading/refusals.ts'
import type { Asking, FileAccount, ReadingChoices, Statement } from './reading/statement.ts'
import { askCurrency, showsUsDollars } from './settling/currency.ts'
import { fillDatesFromAbove } from './settling/datesAsAbove.ts'
import { settleDoubtfulTotals } from './settling/doubtfulTotals.ts'
import { settleOddRows } from './settling/oddRows.ts'
import { settleUnfilledOrders } from './settling/unfilledOrders.ts'
import { settleUnknownCosts } from './settling/unknownCosts.ts'
import { confirmContractSizes } from './settling/workedProfits.ts'
import { settleCurrencies } from './tables/currencies.ts'
import type { Block, TableFormat } from './tables/format.ts'
import {
  couldBeTrades,
  describeColumns,
  givenColumns,
  guessedLayout,
  headingsId,
  knownLayout,
  lackOf,
  requireSettled,
  type Layout,
} from './tables/layout.ts'
import type { Line } from './tables/line.ts'
import { assumptions } from './tables/rowCautions.ts'
import { RowReader } from './tables/rowReader.ts'
import { askIfPairs } from './rows/questions.ts'
import { readRows, type ReadRows } from './rows/readRows.ts'
import { tradeSection } from './rows/sections.ts'
import { repeatedResults } from './tables/repeatedResults.ts'
import { blocksOfSheets } from './sheets.ts'
import { tableAccount } from './tables/tableAccount.ts'
import { totalOf } from './tables/totals.ts'

const isOpenList = ({ title = '' }: Block) => /^open /i.test(title)

function accountsOf(
  lines: Line[],
  skipped: SkippedRows,
  format: TableFormat | undefined,
  hadDollars = false,
): FileAccount[] {
  const entries = lines.filter((line) => line.trade ?? line.cash ?? line.trace)
  const hasDollars = hadDollars || entries.some(({ currency }) => currency === '$')
  settleCurrencies(entries)
  const byCurrency = [...Map.groupBy(entries, (line) => line.currency).values()]
  const groups = byCurrency.flatMap((group) => [...Map.groupBy(group, (line) => line.account).values()])
  const total = groups.length === 1 ? totalOf(lines) : undefined
  const accounts = groups.map((group) =>
    tableAccount(group, { total, moves: groups.length === 1 ? lines : group }, format),
  )
  for (const account of accounts) account.proof = skipped.weaken(account.proof)
  if (hasDollars)
    for (const account of accounts) account.dollars = showsUsDollars(account.trades) ? 'us' : 'unknown'
  // Currencies are never added, so one name with two currencies is two accounts.
  for (const [name, namesakes] of Map.groupBy(accounts, (account) => account.name)) {
    if (name && namesakes.length > 1)
      for (const account of namesakes) account.name = `${name} ${account.labels.currency ?? ''}`.trim()
  }
  return accounts
}

/** For a table whose rows are not simply trades. */
function statementOf(rows: ReadRows, block: Block, id: string | undefined, aboutSheets: string[]): Statement {
  const { name, layout, lines, skipped, onBrokerClock, hasDollars } = rows
  return {
    format: name,
    origin: 'Table',
    source: 'table',
    localTimes: !onBrokerClock,
    accounts: accountsOf(lines, skipped, undefined, hasDollars),
    warnings: [...warningsOf('sheets-chosen', aboutSheets), ...skipped.warnings],
    mapping: { id, columns: describeColumns(block, layout) },
  }
}

/** A known export, or any table of trades. Undefined for rows that are nothing like one. */
export function readTable(rows: Row[], choices: Asking): Statement | undefined {
  const skipped = new SkippedRows()
  const { blocks, hasHeadings, aboutSheets } = blocksOfSheets(tradeSection(rows), choices)
  const format = formatOf(blocks[0])
  const reshaped = (block: Block) =>
    (formatOf(block) === format && format?.reshape?.(block, skipped)) || block
  const [first, others] = [reshaped(blocks[0]), blocks.slice(1).map(reshaped)]
  // A title's date or number may be written another way than the table's.
  const evidence = [first, ...others].flatMap((block) => block.rows)
  const notation = new Notation(evidence, { ...choices, usualDateOrder: format?.dateOrder })
  const layoutFor = (block: Block, given: ReadingChoices): { layout: Layout; doubt?: string } =>
    format ? { layout: knownLayout(block, format, given) } : guessedLayout(block, given)
  const { layout, doubt } = layoutFor(first, choices)
  if (!format && !couldBeTrades(layout)) return undefined
  const mapping = {
    id: hasHeadings ? headingsId(first) : undefined,
    columns: describeColumns(first, layout),
    isKnownFormat: format !== undefined,
  }

  requireColumns([first, ...others], choices)
  const fields = new FileFields(choices, mapping.id)
  const lines: Line[] = []
  const { ask } = choices
  const isWorkedOut = layout.at.profit < 0 && layout.at.net < 0
  let { currency } = choices
  function readBlock(block: Block, guessed: Layout) {
    const given = givenColumns(
      block,
      headingsId(block) === headingsId(first) ? choices : { ...choices, columns: undefined },
    )
    const blockLayout = isOpenList(block)
      ? guessed
      : settleUnknownCosts(block, guessed, { format, given, ask })
    if (!format) fillDatesFromAbove(block.rows, blockLayout)
    const reader = new RowReader(block, blockLayout, notation, format, { ...choices, currency })
    const addSpareCells = spareColumns(block, blockLayout, { fields, notation, format })
    const start = lines.length
    for (const row of block.rows) {
      const isFooter = lines.at(-1)?.total !== undefined && !row.cells.some(looksLikeTime)
      const line =
        skipped.attempt(
          row,
          () => reader.read(row),
          isFooter,
          () => reader.holdsMoney(row),
        ) ?? reader.remains(row)
      if (line) lines.push(line)
      const trade = line?.trade ?? line?.ifFilled
      if (trade) addSpareCells(row, trade)
    }
    if (blockLayout.at.profit < 0 && blockLayout.at.net < 0)
      confirmContractSizes(lines.slice(start), block, blockLayout, ask)
  }
  function readOtherRows(isPairs: boolean): Statement | undefined {
    const read = format ? undefined : readRows({ blocks, layout, notation, choices }, isPairs)
    return read && statementOf(read, first, mapping.id, aboutSheets)
  }
  try {
    const other = readOtherRows(false)
    if (other) return other
    if (format && !choices.columns && lackOf(layout, 'any'))
      throw new PipbookError(
        'unreadable-file',
        `This ${format.name} cannot be read. ${lackOf(layout, 'any')}`,
      )
    if (first.rows.length > 0) requireSettled(first, layout, doubt, choices)
    // Profits cannot be worked out before their currency is known.
    if (isWorkedOut && layout.at.currency < 0)
      currency = askCurrency(ask, { kind: mapping?.id ?? format?.name ?? '', trades: [], given: currency })
    readBlock(first, layout)
    for (const block of others) {
      const later =
        headingsId(block) === headingsId(first)
          ? { layout, doubt }
          : layoutFor(block, { ...choices, columns: undefined })
      if (isOpenList(block) || !(later.doubt ?? lackOf(later.layout, choices.symbol)))
        readBlock(block, later.layout)
      else
        for (const row of block.rows)
          skipped.add(row, 'it is in a second table, whose columns were not recognised')
    }
    const results = format ? undefined : repeatedResults(lines, layout.roles)
    const pairs = results && askIfPairs(choices.ask, first, results) === 'pairs' && readOtherRows(true)
    if (pairs) return pairs
  } catch (error) {
    throw error instanceof NeedsAnswer ? new NeedsAnswer(error.question, mapping?.columns) : error
  }

  settleUnfilledOrders(lines, ask)
  if (!format) settleOddRows(lines, layout, ask)
  settleDoubtfulTotals(lines, skipped)
  if (isWorkedOut) for (const line of lines) line.currency ??= currency

  const warnings = [
    ...warningsOf('sheets-chosen', aboutSheets),
    ...skipped.warnings,
    ...warningsOf('rows-assumed', assumptions(lines)),
  ]
  const accounts = accountsOf(lines, skipped, format)
  for (const { trades } of accounts) joinTexts(trades, fields.list)
  const localTimes = !format || format.times === 'local'
  return {
    format: format?.name ?? 'table of trades',
    origin: format?.origin ?? 'Table',
    source: 'table',
    fromBroker: format?.fromBroker,
    localTimes,
    accounts,
    warnings,
    mapping,
    fields: fields.list,
  }
}
