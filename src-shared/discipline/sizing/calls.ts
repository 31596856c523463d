import { z } from 'zod'
import type { Copy } from './copies.ts'
import type { Execution } from './execution.ts'
import { planSchema, type Plan } from './plan.ts'
import type { Word } from './word.ts'
import { positiveSchema } from '../../platform/records/values.ts'
import type { NewsEvent } from '../../sources/news/event.ts'
import type { Market } from '../../sources/prices/pricing.ts'
import type { Funds } from '../limits/activity.ts'
import type { LimitStatus } from '../limits/status.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { LIMITS, REWARDS, TRADES } from '../../platform/records/kinds.ts'
import { sideSchema } from '../../journal/trades/facts.ts'
import type { TradeView } from '../../journal/trades/calls.ts'

/** All that a lot size needs, so that the screen works it out on each key. */
export interface SizingInputs {
  account: string
  market: Market
  funds: Funds
  status?: LimitStatus
  /** The next 24 hours in every currency, and then today's events that have no hour. */
  news?: { now: number; events: NewsEvent[]; calendar: 'none' | 'endsSoon' | 'whole' }
}

export interface CopyInputs extends SizingInputs {
  /** By instrument, the name that the account's broker last gave it. */
  lastTraded: Record<string, string>
}

export interface CopyCheck {
  /** Of the newest of them. */
  openedAt: number
  copies: Copy[]
}

export interface WaitingPlan extends Plan {
  id: string
}

export interface TradePlanning {
  attached?: { plan: Plan; execution: Execution }
  /** Waiting plans that this trade may be the fill of, newest first. */
  offers: WaitingPlan[]
}

const newPlanSchema = planSchema
  .partial({ savedAt: true })
  .refine(({ entry, stop }) => Number(entry) !== Number(stop), {
    path: ['stop'],
    error: 'must differ from the entry',
  })

const accounts = z.array(z.string()).max(200)
const pairSchema = z.object({ plan: z.string(), trade: z.string() })

export const companionCalls = {
  /** With no account, or one that is gone: the last that a terminal spoke for, or one with limits. */
  'companion.inputs': reads(
    LIMITS,
    z.object({ account: z.string().optional() }),
  ).gives<SizingInputs | null>(),
  /** Leaves out accounts that are archived or gone. */
  'companion.copyInputs': reads(LIMITS, z.object({ accounts })).gives<CopyInputs[]>(),
  /** Null until one of the accounts holds such a position from the last day. */
  'companion.copies': reads(
    LIMITS,
    z.object({ accounts, symbol: z.string(), side: sideSchema }),
  ).gives<CopyCheck | null>(),
  /** Null while there is nothing to say. `heard` are the keys of what has been said. */
  'companion.word': reads(
    [...TRADES, 'commitment', 'day'],
    z.object({
      account: z.string(),
      asked: z
        .object({ symbol: z.string(), lots: positiveSchema, emotion: z.string().optional() })
        .optional(),
      heard: z.array(z.string()).max(200).optional(),
    }),
  ).gives<Word | null>(),
  /** Newest first, each with the first trade that may be its fill. */
  'companion.plans': reads([...LIMITS, 'tradePlan']).gives<(WaitingPlan & { fill?: TradeView })[]>(),
  'companion.savePlan': writes(['tradePlan'], newPlanSchema).gives<WaitingPlan>(),
  'companion.discardPlan': writes(['tradePlan'], z.object({ plan: z.string() })).gives<null>(),
  'companion.planning': reads(
    [...LIMITS, 'tradePlan'],
    z.object({ trade: z.string() }),
  ).gives<TradePlanning>(),
  'companion.attach': writes(['tradePlan', 'trade', ...REWARDS], pairSchema).gives<null>(),
  'companion.decline': writes(['tradePlan'], pairSchema).gives<null>(),
  /** The plan waits again. The notes that it gave stay. */
  'companion.detach': writes(['tradePlan', 'trade'], z.object({ trade: z.string() })).gives<null>(),
}
