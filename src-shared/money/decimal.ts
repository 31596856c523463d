import Big from 'big.js'

/** An exact number as plain text: an optional minus, digits, and no trailing zeros after a dot. */
export type Decimal = string

export const DECIMAL_PATTERN = /^-?\d{1,15}(\.\d{1,20})?$/

export function toDecimal(value: Big.BigSource): Decimal {
  const big = new Big(value)
  return big.eq(0) ? '0' : big.toFixed()
}

/** Printing a whole number is several times quicker than printing a fraction. */
function centsText(cents: number): Decimal {
  const size = Math.abs(cents)
  const fraction = size % 100
  const tail =
    fraction === 0
      ? ''
      : fraction % 10 === 0
        ? `.${fraction / 10}`
        : fraction < 10
          ? `.0${fraction}`
          : `.${fraction}`
  return `${cents < 0 ? '-' : ''}${(size - fraction) / 100}${tail}`
}

/** Adds numbers without the drift of floating point. Whole cents, the usual case, take a fast path. */
export class ExactSum {
  #cents = 0
  #rest: Big | undefined

  /** A number stands for the decimal that it prints as, which is exact up to 15 digits. */
  add(term: number | Decimal): this {
    const value = Number(term)
    const cents = Math.round(value * 100)
    const fits = typeof term === 'number' || term.length <= 15
    if (fits && cents / 100 === value && Math.abs(this.#cents + cents) < 1e15) this.#cents += cents
    else this.#rest = (this.#rest ?? new Big(0)).plus(term)
    return this
  }

  get decimal(): Decimal {
    const cents = centsText(this.#cents)
    return this.#rest ? toDecimal(this.#rest.plus(cents)) : cents
  }

  get number(): number {
    return this.#rest ? Number(this.decimal) : this.#cents / 100
  }
}

/** A missing term counts as zero. */
export function sum(terms: readonly (Decimal | undefined)[]): Decimal {
  const total = new ExactSum()
  for (const term of terms) if (term !== undefined) total.add(term)
  return total.decimal
}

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
