import { z } from 'zod'
import { decimalSchema as decimal } from '#shared/platform/records/values.ts'
import type { LiveAccount } from '#shared/sources/terminals/live.ts'
import { sideSchema } from '#shared/journal/trades/facts.ts'
import { once } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import { LocalFile } from '../../../platform/storage/localFile.ts'
import { ROWS } from './rows.ts'

const positionSchema = z.object({
  trade: z.string(),
  symbol: z.string(),
  side: sideSchema,
  lots: decimal,
  openPrice: decimal,
  price: decimal,
  stop: decimal.optional(),
  floating: decimal,
})

const symbolSchema = ROWS.symbol.extend({
  digits: z.int(),
  profitCurrency: z.string().optional(),
  bid: decimal.optional(),
  ask: decimal.optional(),
})

const liveSchema = z.object({
  account: z.string(),
  heardAt: z.number(),
  currency: z.string(),
  balance: decimal,
  equity: decimal,
  freeMargin: decimal.optional(),
  positions: z.array(positionSchema),
  symbols: z.array(symbolSchema),
}) satisfies z.ZodType<LiveAccount>

const savedSchema = z.object({ accounts: z.array(liveSchema).default([]) })

/** Prices move every second, and are worth a write only so often. */
const SAVE_EVERY = 30_000

const heardBy = once((journal: Journal) => {
  const file = new LocalFile<{ accounts: LiveAccount[] }>(journal.file, 'live', savedSchema)
  return { file, accounts: new Map(file.state.accounts.map((live) => [live.account, live])), savedAt: 0 }
})

/** The last that each exporter said. A `changed` event of kind `terminal` follows each new word. */
export function liveAccounts(journal: Journal): LiveAccount[] {
  return [...heardBy(journal).accounts.values()]
}

export function saveLiveAccounts(journal: Journal): void {
  heardBy(journal).file.change((saved) => void (saved.accounts = liveAccounts(journal)))
}

/** Two terminals can be logged in to one account, and then the later word stands. */
export function keepLive(
  journal: Journal,
  live: LiveAccount,
  now: number,
  { atOnce }: { atOnce: boolean },
): void {
  const known = heardBy(journal)
  const heardAt = known.accounts.get(live.account)?.heardAt ?? 0
  if (heardAt > live.heardAt && heardAt <= now) return
  known.accounts.set(live.account, live)
  if (!atOnce && Math.abs(now - known.savedAt) < SAVE_EVERY) return
  known.savedAt = now
  saveLiveAccounts(journal)
}

export function forgetLive(journal: Journal, account: string): void {
  if (heardBy(journal).accounts.delete(account)) saveLiveAccounts(journal)
}
