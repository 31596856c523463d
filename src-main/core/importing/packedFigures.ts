// Query rows' figures as one run of numbers, which passes between threads with no copy and needs no parsing.
import type { RowFigures } from '../../../src-shared/statistics/rowFigures.ts'
import type { Reading } from '../../../src-shared/time/brokerClock.ts'

export interface PackedFigures {
  /** NaN stands for null, and a word is its place in `words`. */
  numbers: Float64Array<ArrayBuffer>
  words: (string | null)[]
}

const NUMBERS_A_TRADE = 12
const NUMBERS_A_CLOSING = 4

export class FigurePacker {
  #numbers: Float64Array<ArrayBuffer>
  #next = 0
  #words = new Map<string | null, number>()

  /** It is told how many it must have room for. */
  constructor(trades: number, closings: number) {
    this.#numbers = new Float64Array(trades * NUMBERS_A_TRADE + closings * NUMBERS_A_CLOSING)
  }

  /** Gives the place to unpack them from. */
  add(figures: RowFigures): number {
    const start = this.#next
    this.#word(figures.symbol)
    this.#word(figures.side)
    this.#word(figures.result)
    this.#number(figures.ticket)
    this.#number(figures.lots)
    this.#reading(figures.opened)
    this.#number(figures.openPrice)
    this.#number(figures.net)
    this.#number(figures.r)
    this.#number(figures.openCosts)
    this.#number(figures.closings.length)
    for (const { closed, net, costs } of figures.closings) {
      this.#reading(closed)
      this.#number(net)
      this.#number(costs)
    }
    return start
  }

  get packed(): PackedFigures {
    return { numbers: this.#numbers, words: [...this.#words.keys()] }
  }

  #number(value: number | null): void {
    this.#numbers[this.#next++] = value ?? NaN
  }

  #word(word: string | null): void {
    let place = this.#words.get(word)
    if (place === undefined) this.#words.set(word, (place = this.#words.size))
    this.#number(place)
  }

  #reading({ wall, isUtc }: Reading): void {
    this.#number(wall)
    this.#number(Number(isUtc))
  }
}

/** Reads in the order that `FigurePacker.add` writes. */
export class FigureUnpacker {
  #packed: PackedFigures
  #next = 0

  constructor(packed: PackedFigures) {
    this.#packed = packed
  }

  at(start: number): RowFigures {
    this.#next = start
    const figures: RowFigures = {
      symbol: this.#word(),
      side: this.#word(),
      result: this.#word(),
      ticket: this.#optional(),
      lots: this.#number(),
      opened: this.#reading(),
      openPrice: this.#optional(),
      net: this.#optional(),
      r: this.#optional(),
      openCosts: this.#optional(),
      closings: [],
    }
    for (let left = this.#number(); left > 0; left--)
      figures.closings.push({ closed: this.#reading(), net: this.#optional(), costs: this.#number() })
    return figures
  }

  #number(): number {
    return this.#packed.numbers[this.#next++] ?? NaN
  }

  #optional(): number | null {
    const value = this.#number()
    return Number.isNaN(value) ? null : value
  }

  #word<Word extends string | null>(): Word {
    // It is the word that was packed for the same field.
    return this.#packed.words[this.#number()] as Word
  }

  #reading(): Reading {
    return { wall: this.#number(), isUtc: this.#number() === 1 }
  }
}
