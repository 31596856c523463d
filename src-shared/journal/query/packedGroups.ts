import type { Rows } from '../columns/rows.ts'
import type { Groups } from './source.ts'

/** Groups that share one list. A text can differ on every trade, and a list for each would outweigh the journal. */
export class PackedGroups implements Groups {
  #names: string[]
  #starts: ArrayLike<number>
  #rows: Rows
  /** Filled when a group is first asked for by name. */
  #places = new Map<string, number>()

  /** A group's rows run from its start to the next one, so there is one start more than there are names. */
  constructor(names: string[], starts: ArrayLike<number>, rows: Rows) {
    this.#names = names
    this.#starts = starts
    this.#rows = rows
  }

  get size(): number {
    return this.#names.length
  }

  keys(): Iterable<string> {
    return this.#names.values()
  }

  *values(): Iterable<Rows> {
    for (const [, rows] of this) yield rows
  }

  *[Symbol.iterator](): Iterator<[string, Rows]> {
    for (const [place, name] of this.#names.entries()) yield [name, this.#rowsAt(place)]
  }

  get(name: string): Rows | undefined {
    if (this.#places.size === 0) this.#names.forEach((one, place) => this.#places.set(one, place))
    const place = this.#places.get(name)
    return place === undefined ? undefined : this.#rowsAt(place)
  }

  #rowsAt(place: number): Rows {
    return this.#rows.subarray(this.#starts[place], this.#starts[place + 1])
  }
}

/** The same groups with other rows. Those that are left with none are dropped. */
export function mapGroups(groups: Groups, rowsOf: (rows: Rows, place: number) => Iterable<number>): Groups {
  const names: string[] = []
  const all: number[] = []
  const starts = [0]
  let place = 0
  for (const [name, rows] of groups) {
    for (const row of rowsOf(rows, place++)) all.push(row)
    if (all.length === starts.at(-1)) continue
    names.push(name)
    starts.push(all.length)
  }
  return new PackedGroups(names, starts, new Int32Array(all))
}
