import { sum } from '../../platform/money/decimal.ts'
import { stopSpan, unitValue } from '../../journal/trades/figures.ts'
import type { Trade } from '../../journal/trades/trade.ts'
import { firstStopOf, gainAt, realisedGain, tidy, type Course } from '../../sources/prices/course.ts'
import type { Measurement } from './measurement.ts'

/** In the account's currency and in R. Unknown is undefined, never 0. */
export interface Worth {
  money?: number
  r?: number
}

export interface ExitFigures {
  /** The lowest and the highest that the result stood at, before costs. */
  mae: Worth
  mfe: Worth
  /** Where the result ended between those two, from 0 to 1. Unknown if it never moved. */
  efficiency?: number
  /** The net of closing at the best moment, and how far that is above the real net. */
  potential: Worth
  givenBack: Worth
  /** The net of leaving the first stop and target alone, and how far the real net is above that. */
  alone: Worth
  managed: Worth
  /** 1 where the trader did better than that, -1 where worse, and 0 where it is the same but for slippage. */
  verdict?: number
}

/** As a share of the stop's distance. */
const SLIPPAGE = 0.02

function leftAloneGain(course: Course, alone: Measurement['alone']) {
  if (!alone || alone.by === 'neither') return undefined
  const gain = gainAt(course, alone.price, course.entry.lots)
  const managed = tidy(realisedGain(course) - gain)
  const isSame = Math.abs(managed) <= -gainAt(course, alone.stop, course.entry.lots) * SLIPPAGE
  return { gain, managed, verdict: isSame ? 0 : Math.sign(managed) }
}

/** Lots that closed before an addition were not held at the average entry, so only the totals show the value. */
export function valueOfMove({ facts }: Trade, course: Course): number | undefined {
  const { additions, closings } = course
  if ((additions.at(-1)?.at ?? -Infinity) < (closings[0]?.at ?? 0)) return unitValue(facts)
  const value = Number(sum(facts.closings.map(({ profit }) => profit))) / realisedGain(course)
  return value > 0 && value < Infinity ? value : undefined
}

export function exitFigures(trade: Trade, course: Course, { worst, best, alone }: Measurement): ExitFigures {
  const { facts, risk } = trade
  const value = valueOfMove(trade, course)
  const stop = firstStopOf(trade)
  // A trade that closed at its entry shows no value of a lot, but its stop still gives it an R.
  const oneR = risk === undefined ? stop && stopSpan(facts, stop) : value && risk / value
  const worthOf = (gain: number): Worth => ({
    money: value && tidy(gain * value),
    r: oneR ? tidy(gain / oneR) : undefined,
  })
  const realised = realisedGain(course)
  /** Another result, with the costs that the trade really had. */
  function netAt(gain: number): Worth {
    if (value === undefined || trade.net === undefined) return {}
    const money = tidy(Number(trade.net) + (gain - realised) * value)
    return { money, r: risk && tidy(money / risk) }
  }

  const left = leftAloneGain(course, alone)
  return {
    mae: worthOf(worst.gain),
    mfe: worthOf(best.gain),
    efficiency: best.gain > worst.gain ? tidy((realised - worst.gain) / (best.gain - worst.gain)) : undefined,
    potential: netAt(best.gain),
    givenBack: worthOf(best.gain - realised),
    alone: left ? netAt(left.gain) : {},
    managed: left ? worthOf(left.managed) : {},
    verdict: left?.verdict,
  }
}
