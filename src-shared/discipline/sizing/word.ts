// A word at the right moment: what the trader is about to do, and how that has gone before.
import { LARGER, QUICK_MINUTES, type Habit } from '../../analysis/analytics/habits.ts'
import type { TradingRule } from '../../analysis/analytics/tradingRules.ts'
import { WEEKDAYS } from '../../analysis/analytics/dimensions.ts'
import { keep } from '../../journal/columns/rows.ts'
import { kindAt, LOSS, PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import { instrumentOf } from '../../journal/instruments/symbols.ts'
import type { Settings } from '../../journal/settings/calls.ts'
import { SESSIONS, sessionsByMinute } from '../../journal/settings/sessionHours.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { dayOf, weekdayOf } from '../../platform/time/days.ts'
import { DAY, HOUR, MINUTE, unitsOnClock } from '../../platform/time/zones.ts'

/** The trade that the companion has given a size for. */
export interface Asked {
  symbol: string
  lots: Decimal
  emotion?: string
}

/** One with the same `key` is said only once. */
export type Occasion = { key: string } & ({ habit: Habit } | { rule: TradingRule })

export interface PastTrades {
  trades: number
  total: number
  /** `worse` and `better` are findings of Analytics: against the other trades, and by more than luck. */
  verdict: 'worse' | 'better' | 'couldBeLuck' | 'tooFew'
}

export interface Word {
  /** `past` is left out where the trader has never done it. */
  points: (Occasion & { past?: PastTrades })[]
  currency: string
  /** How many accounts the figures are from. They are of one family and one currency. */
  accounts: number
  /** Today's, as plain text. */
  plan?: string
}

/** The habits that a trade opened now would show, by the same tests as `findHabits`. Pass one account's trades. */
export function habitsAhead({ columns, trades }: Selection, now: number, asked?: Asked): Occasion[] {
  const { at, result, lots, key } = columns.trades
  // A broker's clock can run a little ahead of this computer's.
  const isClosed = (row: number) => result[row] !== PENDING && (at[row] ?? 0) <= now + MINUTE
  const last = trades.findLast(isClosed) ?? -1
  const since = now - (at[last] ?? 0)
  if (result[last] !== LOSS || since > HOUR) return []
  const habits: Habit[] = since <= QUICK_MINUTES * MINUTE ? ['quickReentry'] : []
  if (asked) {
    const instrument = instrumentOf(asked.symbol)
    const alike = trades.findLast((row) => isClosed(row) && kindAt(columns, row)?.instrument === instrument)
    const before = lots[alike ?? -1] ?? 0
    if (before > 0 && Number(asked.lots) >= before * LARGER - 1e-9) habits.unshift('sizeUp')
  }
  return habits.map((habit) => ({ key: `${habit} ${key[last]}`, habit }))
}

/** Whether a trade opened now would break the rule. Pass the trades of the accounts that it was adopted for. */
export function wouldBreak(
  rule: TradingRule,
  { columns, trades }: Selection,
  { zone, sessionHours, now }: Settings & { now: number },
  asked?: Asked,
): boolean {
  const today = dayOf(zone, now)
  if (rule.kind === 'skip') {
    const [minute = 0] = unitsOnClock([now], sessionHours.zone, MINUTE)
    const values = {
      weekday: WEEKDAYS[weekdayOf(today)],
      session: SESSIONS[sessionsByMinute(sessionHours)[minute % (DAY / MINUTE)] ?? 0],
      symbol: asked && instrumentOf(asked.symbol),
      emotion: asked?.emotion,
    }
    return sameLabel(values[rule.by] ?? '', rule.value)
  }
  const { at, openedAt, result } = columns.trades
  const isToday = (time = 0) => time > now - 2 * DAY && dayOf(zone, time) === today
  const counted = keep(trades, (row) =>
    rule.kind === 'tradesADay' ? isToday(openedAt[row]) : result[row] === LOSS && isToday(at[row]),
  )
  return counted.length >= rule.count
}
