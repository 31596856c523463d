// Of thirty rules, one always looks good. So the best is chosen on the earlier trades and judged on the later ones.
import { formatR } from '../../journal/columns/unit.ts'
import type { Condition, TradeFilter } from '../../journal/query/filter.ts'
import { sumOf } from '../../platform/money/decimal.ts'
import { counted } from '../../platform/text/words.ts'
import { dayAt } from '../../platform/time/days.ts'
import { DAY } from '../../platform/time/zones.ts'
import { isOfLosses } from '../analytics/habits.ts'
import { hasClosed } from '../exits/walk.ts'
import { limitOfT } from '../statistics/studentT.ts'
import { CELLS, describeRule, type ExitRule } from './rule.ts'
import type { Priced } from './trial.ts'

/** For each half. */
const [LEAST_TRADES, LEAST_DAYS] = [20, 5]
/** Trades that are close in time share one market move, so the later ones are judged in this many runs of days. */
const RUNS = 15

/** Fields that tell how a trade went. Among losers alone, for one, nearly any rule helps. */
// prettier-ignore
const OUTCOMES = new Set([
  'result', 'net', 'r', 'percent', 'pips', 'exit', 'exitReason', 'holdingTime', 'overnight', 'overWeekend',
  'mae', 'mfe', 'maeR', 'mfeR', 'news', 'rBin',
  'exits.efficiency', 'exits.winnersMae', 'exits.losersMfe', 'exits.ending', 'exits.managed',
])

const picksByResult = ({ field, value }: Condition) =>
  OUTCOMES.has(field) || (field === 'habit' && [value].flat().map(String).some(isOfLosses))

/** The trades that opened on one day. By the cells' places: the R gained on what really happened, and how many stayed open. */
interface TriedDay {
  trades: number
  gains: number[]
  open: number[]
}

export type TriedDays = Map<number, TriedDay>

/** A cell's gain on what really happened, in R a trade. */
interface Half {
  trades: number
  mean: number
}

export type Hindsight =
  | { verdict: 'too-few' }
  | { verdict: 'picked-by-result' }
  | { verdict: 'none-better'; earlier: Half }
  | {
      /** Whether the later trades' 95% interval lies above zero, around it or below it. */
      verdict: 'helps' | 'unproven' | 'hurts'
      rule: ExitRule
      earlier: Half
      later: Half & { from: string; low: number; high: number; unfinished: number }
    }

/**
 * The trade's first rules must be CELLS. One that is still open counts at its last price: leaving it out would keep
 * only the trades that moved fast, and favour whichever of stop and target is nearer.
 */
export function addToDay(days: TriedDays, { course, walks, actual, simulated, risk }: Priced): void {
  const number = Math.floor(course.entry.at / DAY)
  const day = days.get(number) ?? { trades: 0, gains: CELLS.map(() => 0), open: CELLS.map(() => 0) }
  days.set(number, day)
  day.trades += 1
  for (let cell = 0; cell < CELLS.length; cell++) {
    const walk = walks[cell]
    day.gains[cell] = (day.gains[cell] ?? 0) + ((simulated[cell] ?? actual) - actual) / risk
    if (walk && !hasClosed(walk)) day.open[cell] = (day.open[cell] ?? 0) + 1
  }
}

function halfOf(days: TriedDay[], cell: number): Half {
  const trades = sumOf(days, (day) => day.trades)
  return { trades, mean: sumOf(days, ({ gains }) => gains[cell]) / trades }
}

/** Half the width of the mean's 95% interval. */
function marginOf(days: TriedDay[], cell: number, { trades, mean }: Half): number {
  const runs = [...Map.groupBy(days, (_, place) => Math.floor((place * RUNS) / days.length)).values()]
  const squares = sumOf(runs, (run) => sumOf(run, (day) => (day.gains[cell] ?? 0) - mean * day.trades) ** 2)
  return (limitOfT(runs.length - 1) * Math.sqrt((squares * runs.length) / (runs.length - 1))) / trades
}

export function judge(tried: TriedDays, filter: TradeFilter = []): Hindsight {
  if (filter.some(picksByResult)) return { verdict: 'picked-by-result' }
  const days = [...tried].sort(([a], [b]) => a - b).map(([number, day]) => ({ number, ...day }))
  const half = sumOf(days, ({ trades }) => trades) / 2
  let passed = 0
  const middle = days.findIndex(({ trades }) => (passed += trades) - trades / 2 > half)
  const [before, after] = [days.slice(0, middle), days.slice(middle)]
  const isEnough = (some: TriedDay[]) =>
    some.length >= LEAST_DAYS && sumOf(some, ({ trades }) => trades) >= LEAST_TRADES
  if (!after[0] || !isEnough(before) || !isEnough(after)) return { verdict: 'too-few' }

  const { cell, rule, earlier } = CELLS.map((one, place) => {
    return { cell: place, rule: one, earlier: halfOf(before, place) }
  }).reduce((best, one) => (one.earlier.mean > best.earlier.mean ? one : best))
  if (earlier.mean < 1e-9) return { verdict: 'none-better', earlier }
  const later = halfOf(after, cell)
  const margin = marginOf(after, cell, later)
  const [low, high] = [later.mean - margin, later.mean + margin]
  const unfinished = sumOf(after, ({ open }) => open[cell])
  return {
    verdict: low > 1e-9 ? 'helps' : high < -1e-9 ? 'hurts' : 'unproven',
    rule,
    earlier,
    later: { ...later, from: dayAt(after[0].number), low, high, unfinished },
  }
}

const TITLES: Record<Hindsight['verdict'], string> = {
  'too-few': 'Too few trades to tell a better rule from luck',
  'picked-by-result': 'These trades were picked by how they ended',
  'none-better': 'No cell beat your own exits',
  helps: 'The best cell held up on later trades',
  unproven: 'The best cell may be luck',
  hurts: 'The best cell failed on later trades',
}

function detailOf(hindsight: Hindsight): string {
  if (hindsight.verdict === 'too-few')
    return `That takes an earlier and a later half, each of ${LEAST_TRADES} trades over ${LEAST_DAYS} days.`
  if (hindsight.verdict === 'picked-by-result')
    return 'No one knows that at the entry, so no rule can be judged on them. Take that condition out of the filter.'
  const first = `On your earlier ${counted(hindsight.earlier.trades, 'trade')}`
  if (hindsight.verdict === 'none-better') return `${first}, none of them did better than you.`
  const { rule, earlier, later } = hindsight
  const open =
    later.unfinished > 0
      ? ` ${counted(later.unfinished, 'trade that it had not closed counts', 'trades that it had not closed count')} at the last price.`
      : ''
  return (
    `${first} the best was “${describeRule(rule)}”, ${formatR(earlier.mean)} a trade against your own exits. ` +
    `On the ${counted(later.trades, 'trade')} after those it made ${formatR(later.mean)} a trade against them ` +
    `(95% interval ${formatR(later.low)} to ${formatR(later.high)}).${open}`
  )
}

export const describeHindsight = (hindsight: Hindsight) => ({
  title: TITLES[hindsight.verdict],
  detail: detailOf(hindsight),
})
