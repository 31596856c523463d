import jStat from 'jstat'

/** Whole, and at most 200: beyond that the distribution hardly changes. Both err towards doubt. */
const usable = (degreesOfFreedom: number) => Math.max(1, Math.min(200, Math.floor(degreesOfFreedom)))

/** The chance of a t this far from zero, on either side. */
export function chanceOfT(t: number, degreesOfFreedom: number): number {
  return 2 * jStat.studentt.cdf(-Math.abs(t), usable(degreesOfFreedom))
}

/** Cached: jstat searches for each one, and a pivot asks for one in every cell. */
const limits: number[] = []

/** The t that 95% of samples stay within. */
export function limitOfT(degreesOfFreedom: number): number {
  const freedom = usable(degreesOfFreedom)
  return (limits[freedom] ??= jStat.studentt.inv(0.975, freedom))
}
