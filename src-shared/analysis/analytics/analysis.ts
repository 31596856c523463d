import { ExactSum } from '../../platform/money/decimal.ts'
import { PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import { outlookOf, type Outlook } from '../statistics/outlook.ts'
import { except, gather, known } from '../../journal/columns/rows.ts'
import type { Dimension } from './dimensions.ts'
import { search, type Search } from './findings.ts'
import { talliesOf, tallyOf, type Group, type Results } from './groups.ts'
import { HABITS, type Habit } from './habits.ts'
import { performanceOf, type Performance } from './performance.ts'
import type { Choice } from '../../journal/ownFields/definition.ts'
import { scoresOf, type Scores } from './scores.ts'
import type { DerivedColumns } from './derivedColumns.ts'
import type { Measure, Unit } from '../../journal/columns/unit.ts'

export interface HabitResults extends Results {
  habit: Habit
  rest: Pick<Results, 'trades' | 'covered' | 'total' | 'mean'>
}

export interface Analysis extends Performance {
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
  measure: Measure
  /** How many of the latest trades the scores are based on. */
  recent: number
  /** Those that the trader added or renamed. */
  emotions?: Choice[]
}

function againstRest(part: Results, all: Results): HabitResults['rest'] {
  const covered = all.covered - part.covered
  const total = covered > 0 ? new ExactSum().add(all.total).add(-part.total).number : 0
  return { trades: all.trades - part.trades, covered, total, mean: covered > 0 ? total / covered : null }
}

export function findingsOf(
  derived: DerivedColumns,
  { columns, trades }: Selection,
  measure: Measure,
): Search {
  const closed = except(trades, columns.trades.result, PENDING)
  return search(
    derived,
    closed,
    talliesOf(derived, closed, measure),
    tallyOf(derived, closed, measure).sample,
  )
}

/** All that Analytics shows but the findings. */
export function analyse(
  derived: DerivedColumns,
  selection: Selection,
  { measure, recent, emotions }: Terms,
): Analysis {
  const { columns, trades } = selection
  const { unit, values } = measure
  const closed = except(trades, columns.trades.result, PENDING)
  const all = tallyOf(derived, closed, measure).results
  const tallies = talliesOf(derived, closed, measure)
  const lists = [...tallies].map(([by, own]) => [
    by,
    own.map(({ value, results }) => ({ value, ...results })),
  ])
  const covered = all.covered === all.trades ? closed : known(values, closed)
  return {
    unit,
    openTrades: trades.length - closed.length,
    all,
    inR: unit === 'R' ? all : tallyOf(derived, closed, { unit: 'R', values: columns.trades.r }).results,
    ...performanceOf(derived, { ...selection, trades: closed }, measure),
    groups: Object.fromEntries(lists),
    habits: HABITS.map((habit) => {
      const own = tallies.get('habit')?.find(({ value }) => value === habit)
      const { results } = own ?? tallyOf(derived, new Int32Array(), measure)
      return { habit, ...results, rest: againstRest(results, all) }
    }),
    scores: scoresOf(derived, closed.subarray(-recent), emotions),
    outlook: outlookOf(gather(values, covered)),
  }
}
