import { ExactSum } from '../money/decimal.ts'
import { HABITS, type Habit, type Lines, type TradeLine } from '../statistics/lines.ts'
import { outlookOf, type Outlook } from '../statistics/outlook.ts'
import { FACT_DIMENSIONS, NOTE_DIMENSIONS, type Dimension } from './dimensions.ts'
import { search, type Search } from './findings.ts'
import { listGroups, Tally, tallyGroups, tallyOf, type Group, type Results } from './groups.ts'
import { performanceOf, type Performance } from './performance.ts'
import { scoresOf, type Scores } from './scores.ts'
import { valueIn, type Unit } from './unit.ts'

export interface HabitResults extends Results {
  habit: Habit
  rest: Pick<Results, 'trades' | 'covered' | 'total' | 'mean'>
}

export interface Analysis extends Performance, Search {
  unit: Unit
  openTrades: number
  /** Of the closed trades: in the unit, and in R, whose mean is the expectancy. */
  all: Results
  inR: Results
  groups: Record<Dimension, Group[]>
  habits: HabitResults[]
  scores: Scores
  outlook: Outlook | null
}

export interface Terms {
  unit: Unit
  /** Which balance a return is a share of. */
  balance: 'balance' | 'jointBalance'
  /** How many of the latest trades the scores are based on. */
  recent: number
}

function againstRest(part: Results, all: Results): HabitResults['rest'] {
  const covered = all.covered - part.covered
  const total = covered > 0 ? new ExactSum().add(all.total).add(-part.total).number : 0
  return { trades: all.trades - part.trades, covered, total, mean: covered > 0 ? total / covered : null }
}

function valuesOf(closed: readonly TradeLine[], unit: Unit): Float64Array {
  const values = new Float64Array(closed.length)
  let count = 0
  for (const trade of closed) {
    const value = valueIn(unit, trade)
    if (value !== null) values[count++] = value
  }
  return values.subarray(0, count)
}

/** All that Analytics shows. The lines' times, habits and balances must be filled in. */
export function analyse({ trades, closings }: Lines, { unit, balance, recent }: Terms): Analysis {
  const closed = trades.filter(({ result }) => result !== 'PENDING')
  const whole = tallyOf(closed, unit)
  const all = whole.results
  const tallies = tallyGroups(closed, unit)
  const lists = [...FACT_DIMENSIONS, ...NOTE_DIMENSIONS].map((by) => [by, listGroups(tallies, by)])
  return {
    unit,
    openTrades: trades.length - closed.length,
    all,
    inR: unit === 'R' ? all : tallyOf(closed, 'R').results,
    ...performanceOf({ trades: closed, closings }, unit, balance),
    groups: Object.fromEntries(lists),
    habits: HABITS.map((habit) => {
      const { results } = tallies.get('habit')?.get(habit) ?? new Tally(unit)
      return { habit, ...results, rest: againstRest(results, all) }
    }),
    ...search(closed, tallies, whole.sample),
    scores: scoresOf(closed.slice(-recent)),
    outlook: outlookOf(valuesOf(closed, unit)),
  }
}
