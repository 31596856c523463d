// MT4's History Center writes date, time, open, high, low, close and volume with no headings. MT5 writes headings
// such as <OPEN>, with tabs, and adds the spread in points.
import { isSound } from '#shared/sources/prices/bar.ts'
import { looksLikeTime, serialTime } from '../cells/times.ts'
import type { Row } from '../reading/row.ts'

/** Places in a row, or -1. */
export type Columns = Record<'date' | 'time' | 'open' | 'high' | 'low' | 'close' | 'spread', number>

export const PRICES = ['open', 'high', 'low', 'close'] as const
const TIME_OF_DAY = /^\d{1,2}:\d\d/

export const isDate = (text = '') => looksLikeTime(text) || serialTime(text) !== undefined
export const countNumbers = (cells: (string | undefined)[]) =>
  cells.filter((cell = '') => /\p{Nd}/u.test(cell)).length

const namesOf = ({ cells }: Row) => cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''))
export const headsTicks = (row: Row) => ['bid', 'ask'].every((name) => namesOf(row).includes(name))

export function headedColumns(row: Row): Columns | undefined {
  const names = namesOf(row)
  if (!PRICES.every((name) => names.includes(name))) return undefined
  const at = (name: string) => names.indexOf(name)
  const [date, time] =
    at('date') < 0 ? [names.findIndex((name) => name.endsWith('time')), -1] : [at('date'), at('time')]
  return {
    date,
    time,
    open: at('open'),
    high: at('high'),
    low: at('low'),
    close: at('close'),
    spread: at('spread'),
  }
}

export function bareColumns({ cells }: Row): Columns | undefined {
  const date = cells.findIndex(isDate)
  const time = TIME_OF_DAY.test(cells[date + 1] ?? '') ? date + 1 : -1
  const open = Math.max(date, time) + 1
  if (date < 0 || countNumbers(cells.slice(open, open + 4)) < 2) return undefined
  return { date, time, open, high: open + 1, low: open + 2, close: open + 3, spread: -1 }
}

/** A table of trades can have a high and a low too. */
const TRADE_HEADING =
  /profit|pnl|^pl$|^net|result|gain|pips|side|direction|type|action|lots|size|qty|quantity|ticket|order|position|entry|exit|commission|swap/

/** With no headings, a bar is a time and four to seven numbers, whose high and low hold its open and close. */
function isBareBar(row: Row): boolean {
  const numbers = row.cells.slice(bareColumns(row)?.open ?? Infinity).filter(Boolean)
  const values = numbers.map((cell) => Number(cell.replace(/[,.](?=.*[,.])|\s/g, '').replace(',', '.')))
  const [open = 0, high = 0, low = 0, close = 0] = values
  return values.length <= 7 && values.every((value) => value >= 0) && isSound({ open, high, low, close })
}

/** Tells the first rows of a file of bars or ticks from those of a statement. */
export function arePrices(head: readonly Row[]): boolean {
  const headings = head.find((row) => headsTicks(row) || headedColumns(row))
  if (headings) return !namesOf(headings).some((name) => TRADE_HEADING.test(name))
  const dated = head.filter((row) => !row.cut && row.cells.length > 2 && row.cells.some(isDate))
  return dated.length > 1 && dated.filter(isBareBar).length > 0.75 * dated.length
}
