// A trader's workbook has a tab for each month, or one for all and others for payouts, totals and old copies.
import { counted } from '#shared/platform/text/words.ts'
import { looksLikeTime } from './cells/times.ts'
import type { Row } from './reading/row.ts'
import { formatOf } from './formats/index.ts'
import type { Asking } from './reading/statement.ts'
import { askToLeaveOut, sheetsOfOneHistory } from './settling/ownSheets.ts'
import { findBlocks, type Blocks } from './tables/blocks.ts'
import { couldBeTrades, guessedLayout, lackOf } from './tables/layout.ts'
import { splitCells } from './tables/splitCells.ts'
import { sideNamed } from './tables/words.ts'

interface Sheet extends Blocks {
  name: string
  isHidden?: boolean
}

const MOST_NAMED = 24

function namesOf(sheets: Sheet[]): string {
  const names = sheets
    .slice(0, MOST_NAMED)
    .map(({ name }) => `"${name}"`)
    .join(', ')
  return sheets.length > MOST_NAMED ? `${names} and ${sheets.length - MOST_NAMED} more` : names
}

/** A tab that goes straight on with its rows has the headings of the one before, if its dates stand where those do. */
function carryHeadings(sheets: Sheet[]): void {
  const datesOf = ({ blocks }: Sheet) =>
    blocks[0].rows[0]?.cells.flatMap((cell, column) => (looksLikeTime(cell) ? [column] : [])).join()
  for (const [index, sheet] of sheets.entries()) {
    const before = sheets[index - 1]
    if (sheet.hasHeadings || !before?.hasHeadings || !datesOf(sheet) || datesOf(sheet) !== datesOf(before))
      continue
    sheet.blocks[0].headings = before.blocks[0].headings
    sheet.hasHeadings = true
  }
}

/** A known export has its own way with its tables. In any other, cells that hold several facts are split. */
function arranged({ blocks }: Blocks): Blocks['blocks'] {
  const [first, ...later] = blocks
  const format = formatOf(first)
  return format ? (format.sections?.(blocks) ?? blocks) : [splitCells(first), ...later.map(splitCells)]
}

/** Those that can be read as they are, or else those worth asking about. */
function withTrades(sheets: Sheet[], { remembered, symbol, ask }: Asking): Sheet[] {
  // A broker's other sheets tell the same trades again, as a ledger or as dividends.
  const brokers = sheets.filter(({ blocks, isHidden }) => !isHidden && formatOf(blocks[0])?.fromBroker)
  if (brokers.length > 0) return brokers
  const guesses = sheets.map((sheet) => ({ sheet, ...guessedLayout(sheet.blocks[0], { remembered }) }))
  const whole = guesses.filter(({ sheet, layout }) => formatOf(sheet.blocks[0]) ?? !lackOf(layout, symbol))
  const isReadable = whole.some(({ sheet }) => !sheet.isHidden)
  const found = isReadable ? whole : guesses.filter(({ layout }) => couldBeTrades(layout))
  for (const guess of guesses) {
    const { at } = guess.layout
    const listsTrades =
      guess.layout.columns[at.side]?.texts.some(sideNamed) &&
      Math.max(at.profit, at.net) >= 0 &&
      couldBeTrades(guess.layout)
    if (
      listsTrades &&
      !found.includes(guess) &&
      !guess.sheet.isHidden &&
      guess.sheet.blocks[0].rows.length > 0
    )
      askToLeaveOut(guess.sheet, lackOf(guess.layout, symbol) ?? '', ask)
  }
  return sheetsOfOneHistory(
    found.map(({ sheet }) => sheet),
    ask,
  )
}

/** Identical rows are separate trades within a sheet, and copies across two. Gives how many it took out. */
function dropCopies(sheets: Sheet[]): number {
  const most = new Map<string, number>()
  let dropped = 0
  for (const { blocks } of sheets) {
    const own = new Map<string, number>()
    for (const block of blocks) {
      const headings = block.headings.map(({ text }) => text).join('\t')
      const kept = block.rows.filter(({ cells }) => {
        // Two months can have one total.
        if (!cells.some(looksLikeTime)) return true
        const text = `${headings}\n${cells.join('\t')}`
        const count = (own.get(text) ?? 0) + 1
        own.set(text, count)
        return count > (most.get(text) ?? 0)
      })
      dropped += block.rows.length - kept.length
      block.rows =
        kept.length === block.rows.length || kept.some(({ cells }) => cells.some(looksLikeTime)) ? kept : []
    }
    for (const [text, count] of own) most.set(text, Math.max(count, most.get(text) ?? 0))
  }
  return dropped
}

/** The tables of a file. Of several sheets, `aboutSheets` says which were read and which were not. */
export function blocksOfSheets(rows: Row[], choices: Asking): Blocks & { aboutSheets: string[] } {
  if (!rows[0]?.sheet) {
    const found = findBlocks(rows)
    return { ...found, blocks: arranged(found), aboutSheets: [] }
  }
  const sheets = [...Map.groupBy(rows, (row) => row.sheet)].map(([sheet, own]) => ({
    name: '',
    ...sheet,
    ...findBlocks(own),
  }))
  carryHeadings(sheets)
  for (const sheet of sheets) sheet.blocks = arranged(sheet)
  const taken = withTrades(sheets, choices)
  const [first, ...later] = taken
  if (!first) return { ...findBlocks([]), aboutSheets: [] }
  const others = sheets.filter((sheet) => !taken.includes(sheet))
  const copies = dropCopies(taken)
  const aboutSheets = [
    later.length > 0 && `These sheets were read as one history: ${namesOf(taken)}.`,
    copies > 0 && `${counted(copies, 'row')} that an earlier sheet has too came in once.`,
    others.length > 0 &&
      `Not read, being hidden, left out or no table of trades: ${others.length > 1 ? 'the sheets' : 'the sheet'} ${namesOf(others)}.`,
  ].filter((text) => text !== false)
  return {
    hasHeadings: first.hasHeadings,
    blocks: [...first.blocks, ...later.flatMap(({ blocks }) => blocks)],
    aboutSheets,
  }
}
