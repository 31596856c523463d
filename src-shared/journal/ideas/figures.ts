// What the positions of an idea come to.
import { ExactSum } from '../../platform/money/decimal.ts'
import { BREAKEVEN, LOSS, PENDING, WIN } from '../columns/tradeColumns.ts'
import { isInBand } from '../trades/assumed.ts'

/** Adds up the positions that an idea has in one currency. */
export class Total {
  lots = 0
  net = new ExactSum()
  risk = 0
  /** How many of the positions have an amount. */
  amounts = 0
  positions = 0
  /** A bit for each of RESULTS that occurs. */
  results = 0

  /** A figure that is not known is NaN. `result` is a place in RESULTS. */
  add(result: number, lots: number, net: number, risk: number): void {
    this.lots += lots || 0
    this.net.add(net || 0)
    this.risk += risk
    this.amounts += Number(!Number.isNaN(net))
    this.results |= 1 << result
    this.positions += 1
  }

  /** Unknown if any position lacks its risk or its amount, or is still open. */
  get r(): number {
    const isWhole = this.amounts === this.positions && !(this.results & (1 << PENDING))
    return isWhole ? this.net.number / this.risk : Number.NaN
  }
}

const bySign = (amount: number) => (amount > 0 ? WIN : amount < 0 ? LOSS : BREAKEVEN)

/** Currencies are never added. With several, the net is unknown, and R is the mean of theirs. */
export function figuresOfIdea(totals: Total[], band: number | undefined) {
  // prettier-ignore
  let lots = 0, results = 0, r = 0, signs = 0
  for (const total of totals) {
    lots += total.lots
    results |= total.results
    r += total.r / totals.length
    signs += Math.sign(total.net.number)
  }
  const only = totals.length === 1 ? totals[0] : undefined
  const net = only?.amounts ? only.net.number : Number.NaN
  const shared = Math.log2(results)
  const result = results & (1 << PENDING) ? PENDING : Number.isInteger(shared) ? shared : bySign(signs || r)
  return { net, r, result: isInBand(r, band) ? BREAKEVEN : result, lots: Math.round(lots * 1e8) / 1e8 }
}
