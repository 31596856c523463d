// What can be drawn over candles. Times are instants.

/** `gain` and `loss` are for results only. `drawn` is the trader's own hand. */
export type Tone = 'text' | 'dimmed' | 'accent' | 'caution' | 'gain' | 'loss' | 'drawn'

export interface Point {
  at: number
  price: number
}

type Shape =
  /** A price, from one instant to another or right across. */
  | { kind: 'level'; price: number; from?: number; to?: number; dashed?: boolean; onAxis?: boolean }
  | { kind: 'path'; points: Point[]; dashed?: boolean; bold?: boolean }
  /** An arrow's tip is at the price. */
  | ({ kind: 'point'; shape: 'up' | 'down' | 'dot' | 'ring' } & Point)
  /** A vertical line. */
  | { kind: 'moment'; at: number }
  /** With no prices, it is a band of the chart's whole height. */
  | {
      kind: 'box'
      from: number
      to: number
      prices?: [number, number]
      outlined?: boolean
      strength?: number
    }
  | ({ kind: 'text' } & Point)

export type Mark = Shape & {
  tone: Tone
  label?: string
  /** The price scale makes room for it. */
  fits?: boolean
  /** When a replay may first show it. By default, when it begins. */
  knownAt?: number
}

export function spanOf(mark: Mark): [from: number, to: number] {
  if ('at' in mark) return [mark.at, mark.at]
  if (mark.kind !== 'path') return [mark.from ?? -Infinity, mark.to ?? Infinity]
  const times = mark.points.map(({ at }) => at)
  return [Math.min(...times), Math.max(...times)]
}

export function pricesOf(mark: Mark): number[] {
  if ('price' in mark) return [mark.price]
  if (mark.kind === 'path') return mark.points.map(({ price }) => price)
  return (mark.kind === 'box' && mark.prices) || []
}

/** A level stretch of a path is cut at the limit. A sloping one would point to what comes next, so it waits. */
function pathUntil(points: Point[], until: number): Point[] {
  const known = points.filter(({ at }) => at <= until)
  const [last, next] = [known.at(-1), points[known.length]]
  return last && next?.price === last.price ? [...known, { at: until, price: last.price }] : known
}

/** Only what was known at an instant. */
export function marksUntil(marks: readonly Mark[], until: number | undefined): readonly Mark[] {
  if (until === undefined) return marks
  return marks
    .filter((mark) => (mark.knownAt ?? spanOf(mark)[0]) <= until)
    .map((mark) => {
      if (mark.kind === 'path') return { ...mark, points: pathUntil(mark.points, until) }
      return 'to' in mark && mark.to !== undefined ? { ...mark, to: Math.min(mark.to, until) } : mark
    })
}
