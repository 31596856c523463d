import { ExactSum } from '../money/decimal.ts'
import { SESSIONS, type TradeLine } from '../statistics/lines.ts'
import { Sample, winRateRange, type Range } from '../statistics/sample.ts'
import {
  FACT_DIMENSIONS,
  groupsOf,
  HOURS,
  NOTE_DIMENSIONS,
  R_BINS,
  WEEKDAYS,
  type Dimension,
} from './dimensions.ts'
import { valueIn, type Unit } from './unit.ts'

/** What some closed trades came to. */
export interface Results {
  trades: number
  wins: number
  winRate: number | null
  winRateRange: Range | null
  /** How many of them have a result in the unit. The figures below are of those. */
  covered: number
  total: number
  mean: number | null
  meanRange: Range | null
  /** Too few trades, or too few days, to judge by. */
  isSmall: boolean
}

export interface Group extends Results {
  value: string
}

export class Tally {
  trades = 0
  wins = 0
  readonly sample = new Sample()
  readonly #money: ExactSum | undefined

  constructor(unit: Unit) {
    this.#money = unit === 'R' ? undefined : new ExactSum()
  }

  add(trade: TradeLine, value: number | null): void {
    this.trades += 1
    if (trade.result === 'WIN') this.wins += 1
    if (value === null) return
    this.sample.add(value, trade.day)
    this.#money?.add(value)
  }

  get results(): Results {
    const { trades, wins, sample } = this
    const total = this.#money?.number ?? sample.sum
    return {
      trades,
      wins,
      winRate: trades > 0 ? (wins * 100) / trades : null,
      winRateRange: winRateRange(wins, trades),
      covered: sample.count,
      total,
      mean: sample.count > 0 ? total / sample.count : null,
      meanRange: sample.range,
      isSmall: sample.isSmall,
    }
  }
}

export function tallyOf(closed: readonly TradeLine[], unit: Unit): Tally {
  const tally = new Tally(unit)
  for (const trade of closed) tally.add(trade, valueIn(unit, trade))
  return tally
}

export type Tallies = Map<Dimension, Map<string, Tally>>

/** Every group of every dimension, in one pass. */
export function tallyGroups(closed: readonly TradeLine[], unit: Unit): Tallies {
  const all = [...FACT_DIMENSIONS, ...NOTE_DIMENSIONS].map((by) => ({ by, groups: new Map<string, Tally>() }))
  const ofFacts = all.slice(0, FACT_DIMENSIONS.length)
  function tallyIn(groups: Map<string, Tally>, name: string): Tally {
    let tally = groups.get(name)
    if (!tally) groups.set(name, (tally = new Tally(unit)))
    return tally
  }
  for (const trade of closed) {
    const value = valueIn(unit, trade)
    for (const { by, groups } of trade.marks ? all : ofFacts) {
      const names = groupsOf(trade, by)
      if (typeof names === 'string') tallyIn(groups, names).add(trade, value)
      else if (names) for (const name of names) tallyIn(groups, name).add(trade, value)
    }
  }
  return new Map(all.map(({ by, groups }) => [by, groups]))
}

const ORDERS: Partial<Record<Dimension, readonly string[]>> = {
  side: ['LONG', 'SHORT'],
  weekday: WEEKDAYS,
  hour: HOURS,
  session: SESSIONS,
  r: R_BINS,
  rules: ['kept', 'broken'],
}

/** In the dimension's own order if it has one, or else the best total first. */
export function listGroups(tallies: Tallies, by: Dimension): Group[] {
  const order = ORDERS[by]
  return [...(tallies.get(by) ?? [])]
    .map(([value, tally]) => ({ value, ...tally.results }))
    .sort((a, b) =>
      order
        ? order.indexOf(a.value) - order.indexOf(b.value)
        : b.total - a.total || a.value.localeCompare(b.value),
    )
}
