import { compareText } from '#shared/platform/records/record.ts'
import type { Reconciliation } from '#shared/sources/reconciliation/reconcile.ts'
import { memberIds } from '../../journal/accounts/accounts.ts'
import type { HandlersOf } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { reconcileAccount } from '../reconciliation/reconcileAccount.ts'
import { importLog } from './storing/log.ts'

/** Against the file that reaches furthest, among those that print something. */
function latestReconciliation(
  journal: Journal,
  accountId: string,
): (Reconciliation & { fileName: string }) | null {
  const accounts = memberIds(journal, accountId)
  const [latest] = importLog(journal)
    .filter((entry) => accounts.includes(entry.account) && entry.state !== 'undone')
    .sort((a, b) => compareText(b.proof?.to ?? '', a.proof?.to ?? ''))
  return latest
    ? { ...reconcileAccount(journal, latest.account, latest.source, latest.proof), fileName: latest.fileName }
    : null
}

export const reconciliationHandlers: HandlersOf<'accounts.reconciliation'> = {
  'accounts.reconciliation': ({ id }, { journal }) => latestReconciliation(journal, id),
}
