import type { Trade } from '../trades/trade.ts'
import type { Brief } from './protocol.ts'

/** What was known at the entry. The mentee's preview and the mentor's copy are both made here. */
export function briefOf(
  { instrument, openedAt, facts, notes, source }: Trade & { instrument: string; openedAt: number },
  plan: string,
  screenshots: string[],
): Brief {
  return {
    instrument,
    side: facts.side,
    openedAt,
    entry: facts.openPrice,
    initialStop: notes.initialStop ?? facts.firstStop,
    // A broker gives the take profit as last moved, like the stop, which tells where the price went.
    target: source === 'manual' ? facts.target : undefined,
    plan,
    screenshots,
  }
}
