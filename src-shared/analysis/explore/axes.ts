// Which row or column of a pivot each trade and each closing goes in.
import { groupsOf } from '../../journal/query/grouping.ts'
import type { Source } from '../../journal/query/source.ts'
import { numbersOf } from '../../journal/query/units.ts'
import { DAY, unitsOnClock } from '../../platform/time/zones.ts'
import type { Grouping } from './grouping.ts'
import { stretchAt, type TimeStep } from './steps.ts'

/** A trade with two tags has two places. */
type Places = (row: number) => readonly number[]

export interface Placing {
  ofTrade: Places
  ofClosing: Places
}

export interface Axis extends Placing {
  /** By place, in no order. Place 0 is for having no value. */
  names: (string | null)[]
}

const NONE = [0]

function byGroups(source: Source, field: string): Axis {
  const groups = groupsOf(source, field)
  const held = Array<number[]>(source.columns.trades.at.length).fill(NONE)
  for (const [index, rows] of [...groups.values()].entries()) {
    const alone = [index + 1]
    for (let next = 0; next < rows.length; next++) {
      const row = rows[next] ?? 0
      held[row] = held[row] === NONE ? alone : [...(held[row] ?? []), index + 1]
    }
  }
  const owners = source.columns.closings.trade
  return {
    names: [null, ...groups.keys()],
    ofTrade: (row) => held[row] ?? NONE,
    ofClosing: (closing) => held[owners[closing] ?? 0] ?? NONE,
  }
}

function byTime(source: Source, field: string, step: TimeStep, isWhole: boolean): Axis {
  const names: Axis['names'] = [null]
  const [ofName, ofDay] = [new Map<string, number[]>(), new Map<number, number[]>()]
  function placesOf(times: Float64Array): Places {
    const days = unitsOnClock(
      times.map((at) => at || 0),
      source.zone,
      DAY,
    )
    return (row) => {
      if (Number.isNaN(times[row])) return NONE
      const day = days[row] ?? 0
      const known = ofDay.get(day)
      if (known) return known
      const name = stretchAt(day, step)
      const place = ofName.get(name) ?? [names.push(name) - 1]
      ofName.set(name, place)
      ofDay.set(day, place)
      return place
    }
  }
  const { trade: owners, at } = source.columns.closings
  const ofTrade = placesOf(numbersOf(source, field))
  // Money goes by the day on which each part closed.
  const ofClosing: Places =
    field === 'date' && !isWhole ? placesOf(at) : (closing) => ofTrade(owners[closing] ?? 0)
  return { names, ofTrade, ofClosing }
}

/** `isWhole` keeps each closing with its trade. The names of stretches are added as their trades are met. */
export function axisOf(source: Source, { field, step }: Grouping, isWhole: boolean): Axis {
  return step ? byTime(source, field, step, isWhole) : byGroups(source, field)
}

/** The same trades in other places. Groups that get the same place are joined. */
export function moved(axis: Axis, placeOf: (name: string | null) => number): Placing {
  const alone = axis.names.map((name) => [placeOf(name)])
  const move = (places: readonly number[]) =>
    places.length === 1
      ? (alone[places[0] ?? 0] ?? NONE)
      : [...new Set(places.flatMap((place) => alone[place] ?? []))]
  return { ofTrade: (row) => move(axis.ofTrade(row)), ofClosing: (closing) => move(axis.ofClosing(closing)) }
}
