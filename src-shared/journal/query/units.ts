// Which trades can be added up in a unit, and their results in it.
import { z } from 'zod'
import { splitSelection } from '../columns/subsets.ts'
import type { Kind, Selection } from '../columns/tradeColumns.ts'
import { kindOfUnit, marketIn, pipsOf, type Measure, type Unit, type UnitKind } from '../columns/unit.ts'
import { marketOf } from '../instruments/markets.ts'
import { querySchema } from './filter.ts'
import { columnOf, type Source } from './source.ts'

/** One currency is shown at a time, or one market's pips: this one if any trade is in it, or else the most traded. */
export const unitChoiceSchema = querySchema
  .pick({ unit: true })
  .extend({ currency: z.string().optional(), market: z.string().optional() })

export type UnitChoice = z.infer<typeof unitChoiceSchema>

export interface ChosenUnit {
  unit: Unit
  /** What the trades are in, the most traded first. Markets are listed only for pips. */
  currencies: { currency: string; trades: number }[]
  markets: { market: string; trades: number }[]
}

export function numbersOf(source: Source, field: string): Float64Array {
  const column = columnOf(source, field)
  if (!('numbers' in column)) throw new Error(`The field "${field}" is not a column of numbers.`)
  return column.numbers()
}

export function measureOf(source: Source, unit: Unit): Measure {
  const kind = kindOfUnit(unit)
  return { unit, values: numbersOf(source, kind === 'money' ? 'net' : kind) }
}

/** A part for each currency, or for each market in pips. The most traded comes first. */
export function splitByUnit(source: Source, selection: Selection, kind: UnitKind) {
  const { columns, trades, closings } = selection
  const currency = columnOf(source, 'currency')
  const units: Record<UnitKind, (kind: Kind) => Unit> = {
    money: (one) => String('ofKind' in currency && currency.ofKind(one)),
    r: () => 'R',
    percent: () => '%',
    pips: ({ instrument }) => pipsOf(marketOf(instrument)),
  }
  return splitSelection({ columns, trades, closings }, units[kind]).map(({ name, ...own }) => ({
    unit: name,
    ...own,
  }))
}

function mostTraded(parts: ReturnType<typeof splitByUnit>[]): [Unit, number][] {
  const counts = new Map<Unit, number>()
  for (const { unit, trades } of parts.flat()) counts.set(unit, (counts.get(unit) ?? 0) + trades.length)
  return [...counts].sort(([, a], [, b]) => b - a)
}

/** One unit for all of the selections, and the part of each that is in it. */
export function chooseUnit(
  selected: { source: Source; selection: Selection }[],
  { unit: kind, currency, market }: UnitChoice,
): ChosenUnit & { parts: Selection[] } {
  const splitBy = (by: UnitKind) =>
    selected.map(({ source, selection }) => splitByUnit(source, selection, by))
  const inMoney = splitBy('money')
  const split = kind === 'money' ? inMoney : splitBy(kind)
  const units = mostTraded(split)
  const wanted = { money: currency ?? '', r: 'R', percent: '%', pips: pipsOf(market ?? '') }[kind]
  const otherwise = kind === 'pips' ? pipsOf('Forex') : wanted || 'USD'
  const [unit] = units.find(([one]) => one === wanted) ?? units[0] ?? [otherwise]
  const none = new Int32Array()
  return {
    unit,
    currencies: mostTraded(inMoney).flatMap(([one, trades]) => (one ? { currency: one, trades } : [])),
    markets: kind === 'pips' ? units.map(([one, trades]) => ({ market: marketIn(one), trades })) : [],
    parts: selected.map(({ selection: { columns } }, index) => {
      const { trades = none, closings = none } = split[index]?.find((part) => part.unit === unit) ?? {}
      return { columns, trades, closings }
    }),
  }
}
