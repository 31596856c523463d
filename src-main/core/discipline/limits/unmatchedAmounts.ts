// What loss limits take from a trade that the broker's statement does not list.
import { amountsToKeep, type KeptAmounts } from '#shared/discipline/limits/keptAmounts.ts'
import type { Market } from '#shared/sources/prices/pricing.ts'
import { verdictAt, type Parts } from '../../journal/trades/parts.ts'
import { unmatched } from '../../journal/twins/unmatched.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** The trades that count in no figure, but that the broker may have yet to list. */
export function keysYetToBeListed(journal: Journal, accounts: string[]): number[] {
  const unlisted = unmatched(journal).select('key').where('state', '=', 'unlisted')
  return journal.db.keys(unlisted.where('account', 'in', accounts))
}

/** Nothing where the broker has the whole truth of its time, and only the losses where it may not. */
export function amountsOfDeleted(journal: Journal, parts: Parts, market: Market): Map<string, KeptAmounts> {
  const state = verdictAt(journal, parts[0].record.key)?.state
  return state === 'unmatched' ? new Map() : amountsToKeep(parts, market, state === 'unlisted')
}
