import { counted, formatCount, listed } from '../../platform/text/words.ts'
import type { Coverage } from './calls.ts'

/** Which trades the rules were tried on, in sentences. */
export function describeCoverage({ closed, tried, noStop, noBars, noPrices, bidOnly }: Coverage): string {
  const lacks = [
    noStop > 0 && `${formatCount(noStop)} with no known first stop`,
    noBars > 0 && `${formatCount(noBars)} with no one-minute bars that fit`,
    noPrices > 0 && `${formatCount(noPrices)} with a price or an amount missing`,
  ].filter((text) => text !== false)
  return [
    `Tried on ${formatCount(tried)} of ${counted(closed, 'closed trade')}.`,
    lacks.length > 0 && `Left out: ${listed(lacks)}.`,
    bidOnly > 0 && `The bars of ${counted(bidOnly, 'short')} had no spread, which flatters the rules.`,
  ]
    .filter(Boolean)
    .join(' ')
}
