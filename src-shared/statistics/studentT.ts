/** Beyond this the distribution hardly changes, and stopping here errs towards doubt. */
const MOST_FREEDOM = 200

/** The chance of a t this far from zero, on either side. The series is exact for whole degrees of freedom. */
export function chanceOfT(t: number, degreesOfFreedom: number): number {
  const freedom = Math.max(1, Math.min(MOST_FREEDOM, Math.floor(degreesOfFreedom)))
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom))
  const odd = freedom % 2
  let [term, series] = [odd ? Math.cos(angle) : 1, 0]
  for (let power = odd; power <= freedom - 2; power += 2) {
    series += term
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2)
  }
  const within = odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series
  return Math.max(0, 1 - within)
}

const limits = new Map<number, number>()

/** The t that 95% of samples stay within. */
export function limitOfT(degreesOfFreedom: number): number {
  const freedom = Math.min(MOST_FREEDOM, degreesOfFreedom)
  const known = limits.get(freedom)
  if (known !== undefined) return known
  let [low, high] = [1.9, 13]
  while (high - low > 1e-6) {
    const middle = (low + high) / 2
    if (chanceOfT(middle, freedom) > 0.05) low = middle
    else high = middle
  }
  limits.set(freedom, high)
  return high
}
