import { z } from 'zod'
import type { Contract } from '../instruments/catalogue.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { readUnder, readValue } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import {
  clockSchema,
  contractSchema,
  currencySchema,
  decimalSchema,
  positiveSchema,
  textSchema,
} from '../../platform/records/values.ts'
import { DEFAULT_CLOCK, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { accountKindSchema, kindByLabels, modeSchema, type AccountKind } from './kind.ts'
import { leverageSchema, type Leverage } from './leverage.ts'

/** What a file says about its account. The id is platform plus login; server and company are labels. */
export const brokerSchema = z.object({
  platform: z.enum(['mt4', 'mt5']).optional(),
  login: z.string().optional(),
  server: z.string().optional(),
  company: z.string().optional(),
  currency: currencySchema.optional(),
  backtest: z.boolean().optional(),
  mode: modeSchema.optional(),
})

export type BrokerLabels = z.infer<typeof brokerSchema>

export interface Account {
  id: string
  name: string
  kind: AccountKind
  /** Neither its files nor the trader have said its kind. It passes for real, but is added to no other. */
  isKindAssumed: boolean
  /** Out of the default view, and not offered for new trades. */
  archived: boolean
  /** In Trash, with its trades. */
  deleted: boolean
  /** The names of the groups that it is in. */
  groups: string[]
  currency: string
  clock: BrokerClock
  startingBalance: Decimal
  /** Assumed for the trades whose risk is not known. */
  usualRisk?: Decimal
  /** The trader's own contract sizes, by instrument. */
  contracts: Record<string, Contract>
  leverage?: Leverage
  broker?: BrokerLabels
  /** The account that this one was joined into. Its trades keep their ids and their clock. */
  sameAs?: string
}

export const BROKER_FIELD = 'facts.statement'
export const CONTRACT_PREFIX = 'contract:'
export const GROUP_PREFIX = 'group:'

const yesNo = z.boolean()

function defaultName({ platform, login, server, company }: BrokerLabels = {}): string {
  return [server ?? company ?? platform?.toUpperCase() ?? 'Account', login].filter(Boolean).join(' ')
}

/** What the trader set wins over what a file said. A record with no fields reads as the defaults. */
export function readAccount(record: JournalRecord): Account {
  const broker = readValue(record, BROKER_FIELD, brokerSchema)

  const name = readValue(record, 'name', textSchema) ?? defaultName(broker)
  const kind = readValue(record, 'kind', accountKindSchema) ?? kindByLabels(name, broker)
  return {
    id: record.id,
    name,
    kind: kind ?? 'real',
    isKindAssumed: kind === undefined,
    archived: readValue(record, 'archived', yesNo) ?? false,
    deleted: readValue(record, 'deleted', textSchema) !== undefined,
    groups: readUnder([record], GROUP_PREFIX, yesNo).flatMap(([group, isIn]) => (isIn ? group : [])),
    currency: readValue(record, 'currency', currencySchema) ?? broker?.currency ?? 'USD',
    clock: readValue(record, 'clock', clockSchema) ?? DEFAULT_CLOCK,
    startingBalance: readValue(record, 'startingBalance', decimalSchema) ?? '0',
    usualRisk: readValue(record, 'usualRisk', positiveSchema),
    contracts: Object.fromEntries(readUnder([record], CONTRACT_PREFIX, contractSchema)),
    leverage: readValue(record, 'leverage', leverageSchema),
    broker,
    sameAs: readValue(record, 'sameAs', textSchema),
  }
}

/** The account at the end of a chain of joins. Should two devices make a loop, its lowest id leads. */
export function leaderOf(account: Account, accounts: Account[]): Account {
  const path = [account]
  for (;;) {
    const last = path.at(-1) ?? account
    const next = accounts.find(({ id }) => id === last.sameAs)
    if (!next) return last
    if (path.includes(next)) return path.slice(path.indexOf(next)).reduce((a, b) => (a.id < b.id ? a : b))
    path.push(next)
  }
}
