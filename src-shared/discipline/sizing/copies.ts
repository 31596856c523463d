// One trade, taken in several accounts.
import type { Side } from '../../journal/trades/facts.ts'
import { instrumentOf } from '../../journal/instruments/symbols.ts'
import { subtract, type Decimal } from '../../platform/money/decimal.ts'
import { specOf, type Market } from '../../sources/prices/pricing.ts'
import { FLOORS } from '../limits/halt.ts'
import type { LimitStatus } from '../limits/status.ts'

/** In R. A fill this much worse than the best of the copies has slipped. */
const SLIPPED = 0.1

/** The account's own name for a symbol: the terminal's, or else that of its latest trade in the instrument. */
export function symbolIn(typed: string, market: Market, lastTraded: Record<string, string>): string {
  const instrument = instrumentOf(typed)
  const name = (Object.hasOwn(lastTraded, instrument) && lastTraded[instrument]) || typed
  return specOf(name, market.symbols)?.symbol ?? name
}

export interface Exposure {
  account: string
  status?: LimitStatus
  /** At this trade's stop and at every open one. */
  loss: Decimal
}

/** The account left with the least room for its size, once those stops are hit. One that is halted cannot trade. */
export function nearestBreach(exposures: Exposure[]) {
  const rooms = exposures.flatMap(({ account, status, loss }) =>
    FLOORS.flatMap((limit) => {
      const floor = status?.[limit]
      if (!floor || status.halt) return []
      const left = subtract(floor.room, loss)
      return [{ account, limit, left, share: Number(left) / Number(status.rules.initialBalance) }]
    }),
  )
  return rooms.sort((a, b) => a.share - b.share)[0]
}

export interface Copy {
  account: string
  /** Its terminal is heard, so a trade that it lacks was really not opened. */
  isLive: boolean
  fill?: { trade: string; lots: Decimal; price?: Decimal; stop?: Decimal; isOpen: boolean }
}

export type CopyFault = { kind: 'missing' | 'unheard' | 'noStop' } | { kind: 'slipped'; r: number }

/** `planned` is the distance from the typed entry to the typed stop. */
export function faultsOf(copies: Copy[], side: Side, planned: number): CopyFault[][] {
  const cost = (price: Decimal | undefined) => Number(price) * (side === 'LONG' ? 1 : -1)
  const [best] = copies
    .flatMap(({ fill }) => (fill?.price === undefined ? [] : [fill]))
    .sort((a, b) => cost(a.price) - cost(b.price))
  // A stop that has been trailed no longer shows the risk.
  const risk = Math.max(cost(best?.price) - cost(best?.stop) || 0, planned)
  return copies.map(({ fill, isLive }) => {
    if (!fill) return [{ kind: isLive ? 'missing' : 'unheard' }]
    const r = (cost(fill.price) - cost(best?.price)) / risk
    const faults: CopyFault[] = r >= SLIPPED - 1e-9 ? [{ kind: 'slipped', r }] : []
    return fill.isOpen && fill.stop === undefined ? [{ kind: 'noStop' }, ...faults] : faults
  })
}
