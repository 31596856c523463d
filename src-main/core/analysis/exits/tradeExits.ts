import type { Point, TradeExits } from '#shared/analysis/exits/calls.ts'
import type { BarSource } from '#shared/sources/prices/bar.ts'
import { firstStopOf, firstTargetOf } from '#shared/sources/prices/course.ts'
import { exitFigures } from '#shared/analysis/exits/exitFigures.ts'
import { measure } from '#shared/analysis/exits/measure.ts'
import { heldMeasurement } from '#shared/analysis/exits/measurement.ts'
import { instantAt } from '#shared/platform/time/brokerClock.ts'
import type { Position } from '../../sources/prices/position.ts'

export function tradeExits(source: BarSource, { trade, records, clock, course }: Position): TradeExits {
  const held = course && heldMeasurement(records, course)
  const bracket = { firstStop: firstStopOf(trade), target: firstTargetOf(trade) }
  if (!course) return { ...bracket, problem: trade.result === 'PENDING' ? 'open' : 'no-prices' }
  if (!held) return { ...bracket, problem: measure(source, clock, course).problem }

  const point = ({ at, price }: Point) => ({ at: instantAt(at, clock), price })
  const { worst, best, bidOnly, alone } = held
  return {
    ...bracket,
    measured: {
      figures: exitFigures(trade, course, held),
      worst: point(worst),
      best: point(best),
      bidOnly,
      alone: alone ? { by: alone.by, ...point(alone) } : course.bracket ? 'bars-end' : 'no-bracket',
    },
  }
}
