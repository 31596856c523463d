import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { TradeView, Undoable } from '../trades/calls.ts'
import type { Result } from '../trades/facts.ts'

/** A position, as its idea lists it. */
export interface PositionLine extends Pick<
  TradeView,
  'id' | 'accountName' | 'currency' | 'openedAt' | 'closedAt' | 'result' | 'net' | 'risk' | 'r' | 'assumed'
> {
  account: string
  lots: Decimal
  entry?: Decimal
}

export interface IdeaView {
  /** As they opened. */
  positions: PositionLine[]
  result: Result
  /** One for each currency. */
  nets: { currency: string; net: Decimal }[]
  lots: Decimal
  r?: number
}

const id = z.string()
const ids = z.array(id).min(1).max(10_000)

export const ideaCalls = {
  'ideas.get': reads(TRADES, z.object({ id })).gives<IdeaView>(),
  /** The ideas in the same instrument and direction that began nearest in time. */
  'ideas.nearby': reads(TRADES, z.object({ id })).gives<IdeaView[]>(),
  /** These positions leave their idea, as one of their own. Notes stay with the position that they were written on. */
  'ideas.split': writes(['trade'], z.object({ ids })).gives<Undoable>(),
  /** The ideas of these positions become one. */
  'ideas.join': writes(['trade'], z.object({ ids })).gives<Undoable>(),
}
