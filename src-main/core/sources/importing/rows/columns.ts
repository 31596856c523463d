// Finds the columns of a table whose rows may be fills, orders or a ledger's.
import type { Role } from '#shared/sources/importing/roles.ts'
import type { Column } from '../tables/columnKinds.ts'
import { unusedNumbers } from '../tables/doubts.ts'
import type { Block } from '../tables/format.ts'
import { rolesNamedBy } from '../tables/headings.ts'
import { layoutOf, type Layout } from '../tables/layout.ts'
import { actionNamed, positionIn, readSentence, stepCoded, stepNamed, typeNamed } from './words.ts'

export interface RowColumns {
  shape: 'fills' | 'ledger' | 'bought and sold'
  layout: Layout
  /** Columns with no role of their own, or -1. */
  type: number
  sentence: number
  amount: number
  notional: number
  multiplier: number
  feeCurrency: number
  /** The size is what was filled, which a cancelled order can have too. */
  isFilledSize: boolean
  /** The price's heading does not call it an entry's. */
  isPlainPrice: boolean
  /** They are MT5's deals, and their types are its numbers. */
  isMt5: boolean
  isCoded: boolean
  /** The type column says which rows are fills. */
  marksFills: boolean
  /** Rows that close a position are the only ones whose result has costs taken off, the entry's too. */
  hasBasis: boolean
}

const FILL_PRICE =
  /^(avg|average)?(fill|filled|exec|execution|executed|trade|t|deal)(avg)?price$|^(avg|average)price$|^(pricedone|px)$/
const FILLED_SIZE = /^(filled|executed|exec|fill)(qty|quantity|size|volume|amount)?$|^qty(done|filled)$/
const FILL_TIME = /^(fill|filled|exec|execution|executed|transaction)(time|date|datetime|timestamp|at)$/
const RESULT = /^(fifo)?(reali[sz]ed|closed)?(pl|pnl|profit)(reali[sz]ed)?(value)?$/
const AMOUNT = /^(amount|change|income|delta|cashflow)$/
const STEP = /^(entry|code|openclose(indicator)?|pos(ition)?effect)$/
const POSITION = /^(position|pos|trade)(id|no|number|#|ticket)$|^(position|trade|ticket|id|#)$/
const TYPE = /type|action|event|activity|operation|description|kind|category|side/

function share({ texts }: Column, test: (text: string) => unknown): number {
  const filled = texts.filter(Boolean)
  return filled.filter((text) => test(text)).length / (filled.length || 1)
}

/** What is being settled: the roles, and which of them the trader gave. */
class Roles {
  readonly list: Role[]
  readonly block: Block
  readonly columns: Column[]
  #given: ReadonlySet<number>

  constructor(block: Block, { roles, columns }: Layout, given: ReadonlySet<number>) {
    this.block = block
    this.columns = columns
    this.#given = given
    // In a list of fills, a limit and a stop price pass for an entry and an exit, and proceeds for a result.
    const isGuess = (role: Role, index: number) =>
      ['profit', 'openPrice', 'closePrice', 'lots'].includes(role) &&
      !given.has(index) &&
      !block.headings.some((heading, at) => at === index && rolesNamedBy(heading).length > 0)
    this.list = roles.map((role, index) => (isGuess(role, index) ? 'ignore' : role))
  }

  at = (role: Role) => this.list.indexOf(role)
  keyOf = (role: Role) => this.block.headings[this.at(role)]?.key ?? ''
  hasResult = () => this.list.includes('profit') || this.list.includes('net')

  find(heading: RegExp, test: (column: Column, index: number) => unknown = () => true): number {
    return this.columns.findIndex(
      (column, index) => heading.test(this.block.headings[index]?.key ?? '') && test(column, index),
    )
  }

  numbers = (heading: RegExp) => this.find(heading, ({ kind }) => kind === 'number')

  /** Moves a role to a column, unless the trader gave it to another. */
  give(role: Role, index: number): void {
    if (index < 0 || this.#given.has(this.at(role))) return
    if (this.list.includes(role)) this.list[this.at(role)] = 'ignore'
    this.list[index] = role
  }

  drop(role: Role): void {
    if (this.list.includes(role) && !this.#given.has(this.at(role))) this.list[this.at(role)] = 'ignore'
  }
}

/** Whether the rows have the number of a position: one that several of them share. */
function positionColumn(roles: Roles): number {
  const { rows, headings } = roles.block
  return roles.find(POSITION, (_, index) => {
    const key = headings[index]?.key ?? ''
    const ids = rows
      .slice(0, 2000)
      .flatMap(({ cells }) => (/^0?$/.test(cells[index] ?? '') ? [] : cells[index]))
    // A bare "Position" can be the size that is held after the fill.
    if (key.startsWith('pos'))
      return ids.length > 0 && (key !== 'position' || ids.every((id) => /^\d{5,}$/.test(id ?? '')))
    return ids.length > 0 && new Set(ids).size <= ids.length * 0.7
  })
}

function stepColumn(roles: Roles, isMt5: boolean): number {
  const coded = roles.find(
    STEP,
    (column) => (isMt5 || column.kind !== 'number') && share(column, stepCoded) >= 0.6,
  )
  const hasBoth = ({ texts }: Column) =>
    ['in', 'out'].every((step) => texts.some((text) => stepNamed(text) === step))
  // Under Status, "Open" and "Close" say how far a whole trade has come.
  const worded = roles.find(
    /^(?!status|state)/,
    (column) => column.kind === 'text' && share(column, stepNamed) >= 0.8 && hasBoth(column),
  )
  return coded < 0 ? worded : coded
}

/** A row has one time: when it was filled, rather than when its order was placed. */
function settleTime(roles: Roles): void {
  const hasClock = (index: number) => roles.columns[index]?.texts.some((text) => text.includes(':'))
  const named = roles.find(FILL_TIME, ({ kind }) => kind === 'time')
  if (roles.at('openClock') < 0)
    roles.give('openTime', [named, roles.at('closeTime'), roles.at('openTime')].find(hasClock) ?? -1)
  if (roles.at('openTime') >= 0) roles.drop('closeTime')
}

/** Each row's amount over its price times its size. */
function sharesOfWorth(roles: Roles, amounts: number[]): number[] {
  const [prices, sizes] = [roles.columns[roles.at('openPrice')], roles.columns[roles.at('lots')]]
  return amounts
    .map((amount, row) => Math.abs(amount / (prices?.numbers[row] ?? NaN) / (sizes?.numbers[row] ?? NaN)))
    .filter(Number.isFinite)
}

/** "Net amount" beside a fill is what it cost to buy, not what it made. */
function dropProceeds(roles: Roles): void {
  const ratios = sharesOfWorth(roles, roles.columns[roles.at('net')]?.numbers ?? [])
  if (ratios.length > 0 && ratios.filter((ratio) => Math.abs(ratio - 1) < 0.05).length >= ratios.length * 0.6)
    roles.drop('net')
}

/** Where each end of a trade is called bought or sold, either can be its entry. */
export function endColumns({ headings }: Block) {
  const find = (pattern: string) => headings.findIndex(({ key }) => new RegExp(`^(?:${pattern})$`).test(key))
  const end = (word: string) => ({
    time: find(`(${word})(time|date|datetime|timestamp|at)`),
    price: find(`(${word})price`),
    id: find(`(${word})fillid`),
  })
  return [end('buy|bought'), end('sell|sold')] as const
}

function shapeOf(roles: Roles, type: number, sentence: number): RowColumns['shape'] | undefined {
  const ends = endColumns(roles.block)
  if (roles.at('side') < 0 && ends.every(({ time, price, id }) => Math.min(time, price, id) >= 0))
    return 'bought and sold'
  if (sentence >= 0) return 'ledger'
  const hasBothTimes = roles.at('openTime') >= 0 && roles.at('closeTime') >= 0
  const isClosing = /clos|exit|end/.test(roles.keyOf('closeTime'))
  if (roles.at('closePrice') >= 0 || (hasBothTimes && isClosing && roles.hasResult())) return undefined
  const types = roles.columns[type]?.texts.map(typeNamed) ?? []
  const isCost = (named: string | undefined) => /swap|commission|fee/.test(named ?? '')
  const namesPositions = roles.columns.some(({ texts }) => texts.some(positionIn))
  if (roles.at('side') < 0 && types.includes('result') && (namesPositions || types.some(isCost)))
    return roles.at('openPrice') < 0 ? 'ledger' : 'fills'
  return 'fills'
}

/** What stands beside a fill and is no cost: numbers of orders, other prices and sizes, and what it was worth. */
const NO_COST =
  /id$|price|qty|quantity|format|^decimal|^avg|^(bought|sold|reason|rate|timemsc|balancebefore)$|notional|proceeds|basis|amount|value|^total$|cash|^mtm|multiplier|spreadcost|conversion/

export const noCostColumns = ({ headings }: Block) =>
  headings.flatMap(({ key }, index) => (NO_COST.test(key) ? [index] : []))

/** Fills show no result only if no column of numbers is left that could be one. */
function hidesResult(roles: Roles, given: ReadonlySet<number>): boolean {
  const { headings } = roles.block
  return unusedNumbers(roles.list, headings, roles.columns).some(({ heading, numbers }) => {
    if (given.has(headings.indexOf(heading))) return false
    return /^(net|gross)?(amount|value|total|cash)$/.test(heading.key)
      ? sharesOfWorth(roles, numbers).some((ratio) => ratio < 0.5)
      : !NO_COST.test(heading.key)
  })
}

/** Undefined for a table whose columns are plainly those of whole trades. `given` are the trader's own choices. */
export function rowColumns(block: Block, guess: Layout, given: ReadonlySet<number>): RowColumns | undefined {
  const roles = new Roles(block, guess, given)
  const isCode = (column: Column) => share(column, (text) => /^1?\d$/.test(text)) === 1
  const codedType = roles.find(/^type$/, isCode)
  const entry = roles.find(/^entry$/, (column) => share(column, stepCoded) >= 0.9)
  const isMt5 =
    roles.numbers(/^price$/) >= 0 && (entry >= 0 || (codedType >= 0 && roles.find(/^positionid$/) >= 0))
  const isCoded = isMt5 && codedType >= 0
  const sentence = roles.find(/./, ({ kind, texts }) => kind === 'text' && texts.some(readSentence))
  const type = roles.find(TYPE, ({ kind, texts }) => kind !== 'number' && texts.some(typeNamed))
  if (isMt5) {
    // "Entry" is no price here, "time_msc" no closing time, and "reason" no note.
    for (const role of ['closePrice', 'closeTime', 'rationale'] as const) roles.drop(role)
    roles.give('openPrice', roles.numbers(/^price$/))
    roles.give('exitReason', roles.find(/^reason$/))
  }
  // Beside a plain price, a rate that says nothing of closing is one of exchange.
  if (roles.keyOf('closePrice') === 'rate' && roles.keyOf('openPrice') === 'price') roles.drop('closePrice')
  const worded = roles.find(/./, (column) => column.kind !== 'number' && share(column, actionNamed) >= 0.6)
  if (!roles.columns[roles.at('side')]?.texts.some(actionNamed)) roles.drop('side')
  if (roles.at('side') < 0) roles.give('side', isCoded ? codedType : worded)

  const shape = shapeOf(roles, type, sentence)
  if (!shape) return undefined
  const amount = roles.numbers(AMOUNT)
  if (!roles.hasResult()) roles.give('profit', roles.numbers(RESULT))
  if (!roles.hasResult() && shape === 'ledger') roles.give('profit', amount)
  if (roles.at('commission') < 0) roles.give('commission', roles.numbers(/^(commfee|ibcommission|commin)$/))
  if (roles.at('balance') < 0) roles.give('balance', roles.numbers(/^balanceafter$/))
  if (roles.at('currency') < 0) roles.give('currency', roles.find(/^reali[sz]ed.*currency$/))
  if (roles.keyOf('stop') === 'stopprice') roles.drop('stop')
  const filledSize = roles.numbers(FILLED_SIZE)
  roles.give('lots', shape === 'bought and sold' ? roles.numbers(/^pairedqty$/) : filledSize)
  if (shape === 'bought and sold') {
    const [bought, sold] = endColumns(block)
    roles.give('openTime', bought.time)
    roles.give('closeTime', sold.time)
    roles.give('openPrice', bought.price)
    roles.give('closePrice', sold.price)
  } else {
    roles.give('openPrice', roles.numbers(FILL_PRICE))
    if (roles.at('step') < 0) roles.give('step', stepColumn(roles, isMt5))
    if (roles.at('position') < 0) roles.give('position', positionColumn(roles))
    settleTime(roles)
    dropProceeds(roles)
    if (!roles.hasResult() && hidesResult(roles, given)) return undefined
  }
  return {
    shape,
    layout: layoutOf(roles.list, guess.columns),
    type,
    sentence,
    amount,
    notional: roles.numbers(/^notional(value)?$/),
    multiplier: roles.numbers(/^(multiplier|pointvalue|contractsize)$/),
    feeCurrency: roles.find(/^(fee|commission)(coin|asset|currency|ccy)$/),
    isFilledSize: filledSize >= 0,
    isPlainPrice: !/open|entr|start|einstieg|eroff|apert|ouvert/.test(roles.keyOf('openPrice')),
    isMt5,
    isCoded,
    marksFills: roles.columns[type]?.texts.some((text) => typeNamed(text) === 'fill') ?? false,
    hasBasis: roles.find(/^(cost)?basis$|^fifopnlrealized$/) >= 0,
  }
}
