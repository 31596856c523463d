// Which trades can be added up in a unit, and their results in it.
import { splitSelection } from '../columns/subsets.ts'
import type { Kind, Selection } from '../columns/tradeColumns.ts'
import { kindOfUnit, pipsOf, type Measure, type Unit, type UnitKind } from '../columns/unit.ts'
import { marketOf } from '../instruments/markets.ts'
import { columnOf, type Source } from './source.ts'

export function measureOf(source: Source, unit: Unit): Measure {
  const kind = kindOfUnit(unit)
  const column = columnOf(source, kind === 'money' ? 'net' : kind)
  if (!('numbers' in column)) throw new Error(`The results in ${kind} are not a column of numbers.`)
  return { unit, values: column.numbers() }
}

/** A part for each currency, or for each market in pips. The most traded comes first. */
export function splitByUnit(source: Source, selection: Selection, kind: UnitKind) {
  const currency = columnOf(source, 'currency')
  const units: Record<UnitKind, (kind: Kind) => Unit> = {
    money: (one) => String('ofKind' in currency && currency.ofKind(one)),
    r: () => 'R',
    percent: () => '%',
    pips: ({ instrument }) => pipsOf(marketOf(instrument)),
  }
  return splitSelection(selection, units[kind]).map(({ name, ...own }) => ({ unit: name, ...own }))
}
