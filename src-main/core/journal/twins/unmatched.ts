import type { UnmatchedCounts } from '#shared/journal/twins/calls.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { deletedAccountIds } from '../accounts/accounts.ts'

/** The trades that wait for the trader. */
export function unmatched(journal: Journal) {
  return journal.db.query
    .selectFrom('twins')
    .where('state', '!=', 'joined')
    .where('trashed', '=', 0)
    .where('account', 'not in', deletedAccountIds(journal))
}

export function unmatchedCounts(journal: Journal): UnmatchedCounts {
  const { db } = journal
  const keys = unmatched(journal).select('key')
  return {
    notCounted: db.count(keys.where('state', '!=', 'offered')),
    maybeTwice: db.count(keys.where('state', '=', 'offered')),
    likely: db.count(keys.where('other', 'is not', null)),
  }
}
