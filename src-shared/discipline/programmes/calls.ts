import { z } from 'zod'
import type { Undoable } from '../../journal/trades/calls.ts'
import { reads, writes } from '../../platform/api/call.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { TRADES, type Kind } from '../../platform/records/kinds.ts'
import type { Day } from '../../platform/time/days.ts'
import { endingSchema } from '../limits/halt.ts'
import type { Chance } from './chance.ts'
import { entrySchema, type LedgerEntry, type LedgerTotals } from './ledger.ts'
import { programmeSchema, type Programme } from './programme.ts'

/** Money out of a prop account that may belong in the ledger. */
export interface Offer {
  cash: string
  account: string
  kind: 'fee' | 'payout'
  day: Day
  amount: Decimal
  currency: string
  comment?: string
}

const PROGRAMMES: Kind[] = [...TRADES, 'limits', 'programme', 'ledger']
const idSchema = z.object({ id: z.string() })

export const programmeCalls = {
  /** Newest first. */
  'programmes.list': reads(PROGRAMMES).gives<Programme[]>(),
  /** With no `id`, a new one, whose `fee` goes in the ledger. Changed rules reach the login that is running. */
  'programmes.save': writes(
    ['programme', 'limits', 'account', 'ledger'],
    z.object({ id: z.string().optional(), terms: programmeSchema, fee: entrySchema.optional() }),
  ).gives<Undoable & { id: string }>(),
  /** Its accounts, their limits and its ledger entries stay. */
  'programmes.remove': writes(['programme', 'limits'], idSchema).gives<Undoable>(),
  /** The account takes the phase's rules. With no `account`, one is made, to be kept by hand. */
  'programmes.link': writes(
    ['programme', 'limits', 'account'],
    idSchema.extend({ phase: z.int().min(0), account: z.string().optional() }),
  ).gives<Undoable>(),
  'programmes.unlink': writes(
    ['programme', 'limits'],
    idSchema.extend({ login: z.string() }),
  ).gives<Undoable>(),
  /** Says how the latest login ended. Null says that it is still running. */
  'programmes.end': writes(
    ['limits'],
    idSchema.extend({ login: z.string(), outcome: endingSchema.shape.outcome.nullable() }),
  ).gives<Undoable>(),
  /** From closed trades alone. Null with no target left to reach, or no floor. */
  'programmes.chance': reads(PROGRAMMES, z.object({ account: z.string() })).gives<Chance | null>(),

  /** Entries are newest first. */
  'ledger.list': reads(PROGRAMMES).gives<LedgerTotals & { entries: LedgerEntry[] }>(),
  'ledger.offers': reads(PROGRAMMES).gives<Offer[]>(),
  /** `cash` is the cash entry that it stands for. A payout leaves that as a withdrawal, and anything else removes it. */
  'ledger.save': writes(
    ['ledger', 'cash'],
    z.object({
      id: z.string().optional(),
      entry: entrySchema,
      cash: z.string().optional(),
      /** An account kept by hand, which no statement will tell of a payout's withdrawal. */
      withdrawFrom: z.string().optional(),
    }),
  ).gives<Undoable>(),
  'ledger.decline': writes(['ledger'], z.object({ cash: z.string() })).gives<Undoable>(),
  'ledger.remove': writes(['ledger'], idSchema).gives<Undoable>(),
}
