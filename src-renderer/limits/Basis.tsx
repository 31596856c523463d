import type { Funds } from '../../src-shared/limits/activity.ts'
import { formatMoment } from '../ui/format.ts'
import { Tint } from '../ui/Tint.tsx'

/** Why the figures are an estimate. Undefined where they are not. */
export function doubtOf(
  { basis, heardAt = 0, missingLoss }: Funds,
  zone: string,
  lacksResetEquity = false,
): string | undefined {
  if (basis === 'closed')
    return 'An estimate from closed trades alone. Floating losses, and trades not yet in the journal, are not counted.'
  if (basis === 'stale')
    return `An estimate: the terminal was last heard from on ${formatMoment(heardAt, zone)}. Prices have moved since.`
  if (missingLoss)
    return "An estimate: the terminal's balance is lower than the journal's, so a loss is missing here. If it is today's, the room is smaller."
  if (!lacksResetEquity) return undefined
  return "An estimate: a position was open at the reset, and the equity then was not seen. Today's floor may be higher."
}

export function BasisBadge({ isEstimate }: { isEstimate: boolean }) {
  return isEstimate ? <Tint color="var(--caution)">Estimate</Tint> : <Tint color="var(--accent)">Live</Tint>
}
