import Big from 'big.js'

/** An exact number as plain text: an optional minus, digits, and no trailing zeros after a dot. */
export type Decimal = string

export const DECIMAL_PATTERN = /^-?\d{1,15}(\.\d{1,20})?$/

export function toDecimal(value: Big.BigSource): Decimal {
  const big = new Big(value)
  return big.eq(0) ? '0' : big.toFixed()
}

/** Adds numbers without the drift of floating point. Up to eight decimals take a fast path. */
export class ExactSum {
  #cents = 0
  /** Millionths of a cent: some brokers' commissions have eight decimals. */
  #fine = 0
  #rest: Big | undefined

  /** A number stands for the decimal that it prints as, which is exact up to 15 digits. */
  add(term: number | Decimal): this {
    const value = Number(term)
    // Math.round is several times slower, and the check below holds whichever way a half goes.
    const cents = Math.floor(value * 100 + 0.5)
    const fits = typeof term === 'number' || term.length <= 15
    if (fits && cents / 100 === value && Math.abs(this.#cents + cents) < 1e15) this.#cents += cents
    else this.#addFine(term, fits)
    return this
  }

  #addFine(term: number | Decimal, fits: boolean): void {
    const units = Math.round(Number(term) * 1e8)
    if (fits && units / 1e8 === Number(term) && Math.abs(units) < 1e15 && Math.abs(this.#cents) < 1e15) {
      const total = this.#fine + units
      this.#fine = total % 1e6
      this.#cents += (total - this.#fine) / 1e6
    } else this.#rest = (this.#rest ?? new Big(0)).plus(term)
  }

  get decimal(): Decimal {
    // Under 1e15 cents a number prints exactly, and never with an exponent.
    const cents = String(this.#cents / 100)
    if (!this.#rest && this.#fine === 0) return cents
    return toDecimal(new Big(`${this.#fine}e-8`).plus(cents).plus(this.#rest ?? 0))
  }

  get number(): number {
    if (!this.#rest && this.#fine === 0) return this.#cents / 100
    return this.#rest || Math.abs(this.#cents) > 9e9
      ? Number(this.decimal)
      : (this.#cents * 1e6 + this.#fine) / 1e8
  }
}

/** A missing term counts as zero. */
export function sum(terms: readonly (Decimal | undefined)[]): Decimal {
  const total = new ExactSum()
  for (const term of terms) if (term !== undefined) total.add(term)
  return total.decimal
}

/** For counts and ratios. Money is added with `sum`. */
export const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number | undefined) =>
  items.reduce((total, item) => total + (valueOf(item) ?? 0), 0)

export function negate(value: Decimal): Decimal {
  if (value === '0') return value
  return value.startsWith('-') ? value.slice(1) : `-${value}`
}

export function subtract(from: Decimal, amount: Decimal): Decimal {
  return sum([from, negate(amount)])
}

/** Half away from zero, as brokers round. */
export function round(value: Big.BigSource, places: number): Decimal {
  return toDecimal(new Big(value).round(places, Big.roundHalfUp))
}

export function decimalPlaces(value: Decimal): number {
  const dot = value.indexOf('.')
  return dot < 0 ? 0 : value.length - dot - 1
}

/** Stored facts leave out a cost, stop or target of zero. */
export function unlessZero(value: Decimal | undefined): Decimal | undefined {
  return value === '0' ? undefined : value
}
