// What a challenge asks for. Missing one delays passing, and is no breach.
import Big from 'big.js'
import { subtract, sum, type Decimal } from '../../platform/money/decimal.ts'
import { higher, judgedBalance, type Course } from './floors.ts'
import { inMoney } from './rules.ts'

export interface Objectives {
  target?: { profit: Decimal; goal: Decimal; isMet: boolean }
  /** `unseen` days closed enough, but are not counted, since a loss may have been floating at their end. */
  minDays?: { count: number; goal: number; isMet: boolean; unseen?: number }
  /** `percent` is null while there is no profit to take a share of. */
  bestDay?: { profit: Decimal; percent: number | null; most: Decimal; isMet: boolean }
}

function target(course: Course): Objectives['target'] {
  const { rules, currency } = course
  if (!rules.target) return undefined
  const goal = inMoney(rules.target, rules.initialBalance, currency)
  const profit = subtract(judgedBalance(course), rules.initialBalance)
  return { profit, goal, isMet: new Big(profit).gte(goal) }
}

/** What was floating when a day ended. Undefined where a position was open, and no terminal was heard then. */
export type FloatingAtEnd = (day: number) => Decimal | undefined

function minDays({ rules, currency, days }: Course, floatingAtEnd: FloatingAtEnd): Objectives['minDays'] {
  if (!rules.minDays) return undefined
  const { count: goal, profit, lessFloatingLoss } = rules.minDays
  const least = profit && Number(inMoney(profit, rules.initialBalance, currency))
  let [count, unseen] = [0, 0]
  for (const { day, opened, result } of days) {
    if (least === undefined) count += opened > 0 ? 1 : 0
    else if (Number(result) >= least) {
      const floating = lessFloatingLoss ? floatingAtEnd(day) : '0'
      if (floating === undefined) unseen += 1
      else if (Number(sum([result, floating])) >= least) count += 1
    }
  }
  return { count, goal, isMet: count >= goal, unseen: unseen || undefined }
}

function bestDay({ rules, days }: Course): Objectives['bestDay'] {
  if (!rules.bestDay) return undefined
  const { percent: most, of } = rules.bestDay
  const results = days.map(({ result }) => result)
  const profit = results.reduce(higher, '0')
  const whole = sum(of === 'winningDays' ? results.filter((result) => Number(result) > 0) : results)
  if (Number(whole) <= 0) return { profit, percent: null, most, isMet: false }
  const hundredfold = new Big(profit).times(100)
  const percent = hundredfold.div(whole).round(1, Big.roundUp).toNumber()
  return { profit, percent, most, isMet: hundredfold.lte(new Big(whole).times(most)) }
}

export function objectivesOf(course: Course, floatingAtEnd: FloatingAtEnd): Objectives {
  return { target: target(course), minDays: minDays(course, floatingAtEnd), bestDay: bestDay(course) }
}
