import { GIVEN_FACTS } from '#shared/journal/fields/givenFacts.ts'
import { reasonNamed } from '#shared/journal/fields/exitReason.ts'
import { IMPORTED_NOTES, SHARED_ROLES, type Role } from '#shared/sources/importing/roles.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { readTime } from '../cells/times.ts'
import type { Column, Kind } from './columnKinds.ts'
import { doubtAboutResult, dropCostTotals, dropPurchasePrices, dropRunningTotals } from './doubts.ts'
import { rolesNamedBy, type Heading } from './headings.ts'
import { OUTCOMES, saysStatus, sideNamed } from './words.ts'

export interface Guess {
  roles: Role[]
  /** Why the trader should look before it is used. */
  doubt?: string
  /** Nothing in the file says which column is the result. */
  isBlind?: boolean
}

const TEXT: Kind[] = ['text', 'symbol', 'side', 'number', 'time']
const NEXT: Partial<Record<Role, Role>> = {
  openTime: 'closeTime',
  openClock: 'closeClock',
  openPrice: 'closePrice',
}
const CLOCK_OF: Partial<Record<Role, Role>> = { openTime: 'openClock', closeTime: 'closeClock' }
const KINDS: Partial<Record<Role, Kind[]>> = {
  symbol: ['symbol', 'text', 'number', 'side'],
  side: ['side'],
  openTime: ['time'],
  closeTime: ['time'],
  openClock: ['clock'],
  closeClock: ['clock'],
  currency: ['text'],
  status: ['text', 'side'],
  ticket: TEXT,
  account: TEXT,
  exitReason: TEXT,
  ...Object.fromEntries(GIVEN_FACTS.flatMap(({ role, type }) => (type === 'text' ? [[role, TEXT]] : []))),
  ...Object.fromEntries(IMPORTED_NOTES.flatMap(({ id, type }) => (isNumeric(type) ? [] : [[id, TEXT]]))),
}

const present = (column: Column) => column.numbers.filter((number) => !Number.isNaN(number))

/** A spreadsheet's day numbers from 1990 on, or Unix time. */
function holdsSerialTimes(column: Column): boolean {
  return (
    column.kind === 'number' &&
    present(column).every((number) => (number > 32_874 && number < 80_000) || number > 6e8)
  )
}

/** Row numbers start again in every file, so they would make different trades one. */
function holdsTickets({ texts }: Column): boolean {
  const filled = texts.filter(Boolean)
  return filled.filter((text) => text.replace(/\D/g, '').length >= 5).length >= filled.length * 0.8
}

/** A column with any of the trader's own words is left to be a note, so that they are not lost. */
function holdsReasons({ texts }: Column): boolean {
  return texts.some(Boolean) && texts.every((text) => !text || reasonNamed(text))
}

function roleByHeading(heading: Heading, column: Column): Role | undefined {
  for (const named of rolesNamedBy(heading)) {
    const role = (column.kind === 'clock' && CLOCK_OF[named]) || named
    if (role === 'ticket' && !holdsTickets(column)) continue
    if (role === 'exitReason' && !holdsReasons(column)) continue
    if (column.kind === 'empty' || (KINDS[role] ?? ['number']).includes(column.kind)) return role
    // A bare "Open" over numbers like these is more likely the price of an index.
    const dated =
      /date|time/.test(heading.key) ||
      present(column).some((number) => number % 1 !== 0 && String(number).length > 10)
    if (CLOCK_OF[role] && dated && holdsSerialTimes(column)) return role
  }
  return undefined
}

/** Of the rows that moved and made or lost money, the share whose result has the sign that its prices give. */
function agreement(columns: Column[], roles: Role[], open: number, close: number, result: number): number {
  const sides = columns[roles.indexOf('side')]?.texts ?? []
  const signs = sides.flatMap((text, row) => {
    const value = (column: number) => columns[column]?.numbers[row] ?? Number.NaN
    const side = sideNamed(text)
    return (
      (side && Math.sign((value(close) - value(open)) * value(result) * (side === 'LONG' ? 1 : -1))) || []
    )
  })
  return signs.length > 0 ? signs.filter((sign) => sign > 0).length / signs.length : 0.5
}

/** Two columns both headed Time, or Price, are put the way round that their values show. */
export function orient(roles: Role[], headings: Heading[], columns: Column[]): void {
  function swapIf(first: Role, second: Role, isBackwards: (a: number, b: number) => boolean) {
    const [a, b] = [roles.indexOf(first), roles.indexOf(second)]
    const toldApart =
      headings[a]?.key !== headings[b]?.key && headings[b] && rolesNamedBy(headings[b]).includes(second)
    if (a >= 0 && b >= 0 && !toldApart && isBackwards(a, b)) [roles[a], roles[b]] = [second, first]
  }
  swapIf('openTime', 'closeTime', (a, b) => {
    const laterFirst = (order: 'dmy' | 'mdy') =>
      (columns[a]?.texts ?? []).reduce((votes, text, row) => {
        const [opened, closed] = [text, columns[b]?.texts[row] ?? ''].map((cell) =>
          readTime(cell, () => order),
        )
        return opened && closed && opened !== closed ? votes + (opened > closed ? 1 : -1) : votes
      }, 0)
    return laterFirst('dmy') > 0 && laterFirst('mdy') > 0
  })
  const result = roles.includes('profit') ? roles.indexOf('profit') : roles.indexOf('net')
  swapIf('openPrice', 'closePrice', (a, b) => agreement(columns, roles, a, b, result) < 0.5)
}

/** Fills the roles that are still free from the headings. Gives a doubt where two columns could be the result. */
export function assignByHeadings(
  roles: Role[],
  headings: Heading[],
  columns: Column[],
  fixed: ReadonlySet<number> = new Set(),
): string | undefined {
  let doubt
  // A heading that says "close" gets its role before a second plain "Time" or "Price" can take it.
  const named = headings.map((heading, index) => ({
    heading,
    index,
    role: columns[index] && roleByHeading(heading, columns[index]),
  }))
  const isVague = ({ heading }: { heading: Heading }) =>
    /^(trade)?(date|time|datetime|day|price|rate)$/.test(heading.repeats ?? heading.key)
  const isEmpty = ({ index }: { index: number }) => columns[index]?.kind === 'empty'
  for (const { heading, index, role } of named.toSorted(
    (a, b) => Number(isVague(a)) - Number(isVague(b)) || Number(isEmpty(a)) - Number(isEmpty(b)),
  )) {
    if (!role || fixed.has(index) || roles[index] !== 'ignore') continue
    const free = [role, NEXT[role]].find((one) => one && (SHARED_ROLES.includes(one) || !roles.includes(one)))
    if (free) roles[index] = free
    else if ((role === 'profit' || role === 'net') && !isEmpty({ index })) {
      const other = roles.indexOf(role)
      if (columns[other]?.numbers.join() !== columns[index]?.numbers.join())
        doubt = `Both "${headings[other]?.text}" and "${heading.text}" could be the result of a trade.`
    }
  }
  return doubt
}

function arePrices(a: Column, b: Column): boolean {
  const ratios = a.numbers
    .map((number, row) => number / (b.numbers[row] ?? Number.NaN))
    .filter(Number.isFinite)
  return (
    ratios.length > 0 &&
    present(a).every((price) => price >= 0) &&
    ratios.some((ratio) => ratio !== 1) &&
    ratios.filter((ratio) => Math.abs(ratio - 1) < 0.1).length >= ratios.length * 0.9
  )
}

/** A column of nothing but L is one of long trades. */
function holdsOutcomes({ texts }: Column): boolean {
  const filled = texts.filter(Boolean)
  const outcomes = filled.filter((text) => OUTCOMES.some((one) => saysStatus(one, text)))
  return outcomes.length >= filled.length * 0.6 && outcomes.some((text) => !sideNamed(text))
}

/** For columns whose headings say nothing that Pipbook knows, such as those in another language. */
function assignByValues(roles: Role[], headings: Heading[], columns: Column[]): string | undefined {
  const unnamed = (kind: Kind) =>
    columns.flatMap((column, index) =>
      column.kind === kind && roles[index] === 'ignore' ? [{ ...column, index }] : [],
    )
  function give(role: Role, column: { index: number } | undefined) {
    if (column && !roles.includes(role)) roles[column.index] = role
  }
  for (const column of [...unnamed('text'), ...unnamed('side')].filter(holdsOutcomes))
    roles[column.index] = 'status'
  give(
    'side',
    unnamed('side').find(({ texts }) => texts.some(sideNamed)),
  )
  give('symbol', unnamed('symbol')[0])
  const headed = (kind: Kind, key: RegExp) =>
    unnamed(kind).find(({ index }) => key.test(headings[index]?.key ?? ''))
  // Over numbers, Contracts is a size.
  give('symbol', headed('text', /^(contracts|futures|coin|stock|underlying|scrip)$/))
  // Beside an entry price, an average price is the exit's. In a list of fills it stands alone.
  if (/entry|open/.test(headings[roles.indexOf('openPrice')]?.key ?? ''))
    give('closePrice', headed('number', /^(avg|average)price$/))
  if (!roles.includes('openTime') && !roles.includes('closeTime')) {
    for (const role of ['openTime', 'closeTime'] as const) give(role, unnamed('time')[0])
    if (
      roles.includes('openTime') &&
      !columns[roles.indexOf('openTime')]?.texts.some((text) => text.includes(':'))
    ) {
      for (const role of ['openClock', 'closeClock'] as const) give(role, unnamed('clock')[0])
    }
  }
  if (roles.includes('profit') || roles.includes('net')) return undefined

  const isId = (column: Column) =>
    present(column).every((number) => Number.isInteger(number) && number >= 100_000)
  give('ticket', unnamed('number').find(isId))
  const numbers = unnamed('number')
  const pairs = numbers.flatMap((a, index) =>
    numbers.slice(index + 1).flatMap((b) => (arePrices(a, b) ? [[a, b] as const] : [])),
  )
  if (!roles.includes('openPrice') && !roles.includes('closePrice')) {
    give('openPrice', pairs[0]?.[0])
    give('closePrice', pairs[0]?.[1])
  }
  const [open, close] = [roles.indexOf('openPrice'), roles.indexOf('closePrice')]
  const isSize = (column: Column) => present(column).every((number) => number > 0)
  const follows = (column: { index: number }) =>
    Math.abs(agreement(columns, roles, open, close, column.index) - 0.5) >= 0.4
  const candidates = unnamed('number').filter(
    (column) => !/pips|points|ticks|%|^r(multiple|r)?$/.test(headings[column.index]?.key ?? ''),
  )
  const result =
    candidates.findLast((column) => follows(column) && !isSize(column)) ??
    candidates.findLast(follows) ??
    candidates.findLast((column) => !isSize(column))
  give('profit', result)
  give('lots', unnamed('number').find(isSize))

  // Certain only if its sign follows the prices, and no number is left that could be a cost or the real result.
  const left = candidates.filter(
    ({ index, numbers: values }) => roles[index] === 'ignore' && values.some(Boolean),
  )
  if (left.length === 0 && (!result || follows(result))) return undefined
  return result
    ? `No heading names the result of a trade, and "${headings[result.index]?.text}" is only a guess.`
    : 'No heading names the result of a trade.'
}

/** `start` holds the first rows alone. */
export function guessRoles(headings: Heading[], columns: Column[], start: Column[]): Guess {
  const roles = headings.map((): Role => 'ignore')
  const doubts = [assignByHeadings(roles, headings, columns), assignByValues(roles, headings, columns)]
  doubts.push(dropRunningTotals(roles, headings, start))
  orient(roles, headings, columns)
  dropCostTotals(roles, columns)
  doubts.push(dropPurchasePrices(roles, headings, columns))
  const aboutResult = doubtAboutResult(roles, headings, columns)
  const [betweenTwo, byValues, runningTotal] = doubts
  const follows =
    agreement(
      columns,
      roles,
      roles.indexOf('openPrice'),
      roles.indexOf('closePrice'),
      roles.indexOf('profit'),
    ) >= 0.9
  const isBlind = !runningTotal && Boolean(betweenTwo ?? aboutResult ?? (byValues && !follows))
  return { roles, doubt: doubts.find(Boolean) ?? aboutResult, isBlind }
}
