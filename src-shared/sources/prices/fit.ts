import { MINUTE } from '../../platform/time/zones.ts'
import type { BarSource } from './bar.ts'
import type { Course, Fill } from './course.ts'
import { QUIET } from './gaps.ts'

/** As shares of the price: slippage, and the widest usual spread where the bars do not give theirs. */
const SLIPPAGE = 0.0002
const UNKNOWN_SPREAD = 0.0025
/** A bar has one figure for its spread, which may have been wider at the moment of the fill. */
const WIDENING = 3

function fillFits(
  source: BarSource,
  { at, price }: Fill,
  isBuy: boolean,
  minutes: number,
): boolean | undefined {
  const within = (span: number) => [...source.between(at - span - (minutes - 1) * MINUTE, at + span)]
  const nearest = within(MINUTE)
  const bars = nearest.length > 0 ? nearest : within(QUIET)
  if (bars.length === 0) return undefined
  const [low, high] = [Math.min(...bars.map((bar) => bar.low)), Math.max(...bars.map((bar) => bar.high))]
  const spreads = bars.map(({ spread }) =>
    spread === undefined ? price * UNKNOWN_SPREAD : spread * WIDENING,
  )
  const slack = (high - low) / 2 / minutes + price * SLIPPAGE
  return price >= low - slack && price <= high + slack + (isBuy ? Math.max(...spreads) : 0)
}

/**
 * Whether the trade's own prices occur in the bars at its times, with those moved by `shift`. They do not in
 * another symbol's bars, or on another clock. Undefined where the bars do not reach each fill.
 */
export function fits(
  source: BarSource,
  { direction, entry, additions, closings }: Course,
  shift = 0,
  minutes = 1,
): boolean | undefined {
  const verdictsOn = (fills: Fill[], isBuy: boolean) =>
    fills.map((fill) => fillFits(source, { ...fill, at: fill.at + shift }, isBuy, minutes))
  const verdicts = [
    ...verdictsOn([entry, ...additions], direction > 0),
    ...verdictsOn(closings, direction < 0),
  ]
  return verdicts.includes(undefined) ? undefined : !verdicts.includes(false)
}
