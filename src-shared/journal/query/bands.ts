// Numbers are grouped in bands. "1..5" holds 1 and all up to 5, but not 5; "..1" and "5.." are open at one end.
import { cached } from '../../platform/caching/cached.ts'
import { allRows, countBelow, split } from '../columns/rows.ts'
import type { Description } from '../fields/field.ts'
import type { Groups } from './source.ts'

/** With no more different values than this, such as a rating's, each is a group by itself. */
const FEW = 12
const USUAL_BANDS = 6

export interface Band {
  from: number
  until: number
}

export function readBand(name: string): Band | undefined {
  const ends = name.split('..')
  const [from, until] = [Number(ends[0] || -Infinity), Number(ends[1] || Infinity)]
  return ends.length === 2 && from < until ? { from, until } : undefined
}

/** The nearest of 1, 2, 5, 10, 20 and so on. */
function roundNumber(value: number): number {
  const power = Math.floor(Math.log10(Math.abs(value) || 1))
  const digits = Math.abs(value) / 10 ** power
  return Math.sign(value) * Number(`${digits < 1.5 ? 1 : digits < 3.5 ? 2 : digits < 7.5 ? 5 : 10}e${power}`)
}

/** Round numbers that give the bands about as many trades each. Gains never share a band with losses. */
function edgesOf(numbers: Float64Array): number[] {
  const step = Math.ceil(numbers.length / 2000)
  const sample = numbers.filter((_, row) => row % step === 0 && !Number.isNaN(numbers[row]))
  const sorted = (sample.length < 100 ? numbers.filter((value) => !Number.isNaN(value)) : sample).sort()
  const even = Array.from(
    { length: USUAL_BANDS - 1 },
    (_, index) => sorted[Math.floor(((index + 1) * sorted.length) / USUAL_BANDS)] ?? 0,
  )
  const [lowest = 0, highest = 0] = [sorted[0], sorted.at(-1)]
  let edges = even.map(roundNumber)
  // Values that lie close together, such as one pair's prices, need more digits to be told apart.
  const wanted = Math.min(4, new Set(even).size)
  for (let digits = 1; new Set(edges).size < wanted && digits < 7; digits++)
    edges = even.map((edge) => Number(edge.toPrecision(digits)))
  const inside = [...edges, 0].filter((edge) => edge > lowest && edge <= highest)
  return [...new Set(inside.length > 0 ? inside : [highest])].sort((a, b) => a - b)
}

function fewValues(numbers: Float64Array): number[] | undefined {
  const values = new Set<number>()
  for (let row = 0; row < numbers.length && values.size <= FEW; row++)
    if (!Number.isNaN(numbers[row])) values.add(numbers[row] ?? 0)
  return values.size > FEW ? undefined : [...values].sort((a, b) => a - b)
}

function placesAmong(edges: number[], numbers: Float64Array, offset: number): Int32Array {
  const places = new Int32Array(numbers.length)
  for (let row = 0; row < numbers.length; row++) {
    const value = numbers[row] ?? 0
    const below = countBelow(edges, value)
    places[row] = Number.isNaN(value) ? -1 : below + Number(edges[below] === value) + offset
  }
  return places
}

function banded({ bands }: Description, numbers: Float64Array): Groups {
  const rows = allRows(numbers.length)
  const few = bands ? undefined : fewValues(numbers)
  if (few) return split(rows, placesAmong(few, numbers, -1), few.map(String))
  const edges = [...(bands ?? edgesOf(numbers))]
  const names = [...edges, ''].map((until, place) => `${edges[place - 1] ?? ''}..${until}`)
  return split(rows, placesAmong(edges, numbers, 0), names)
}

/** Cached for as long as the column lasts. */
const cache = new WeakMap<Float64Array, Groups>()

/** Lowest first. The bands come from the whole journal, so that no filter changes them. */
export function inBands(field: Description, numbers: Float64Array): Groups {
  return cached(cache, numbers, () => banded(field, numbers))
}
