import type { Account } from '#shared/journal/accounts/account.ts'
import { dotted } from '../../platform/ui/isolated.ts'

/** `MT5 · 9000013 · FTMO Global Markets Ltd`. */
export function describeAccount({ broker }: Account): string {
  if (!broker) return 'Kept by hand'
  if (broker.backtest) return 'Strategy Tester report'
  const labels = [broker.platform?.toUpperCase(), broker.login, broker.company ?? broker.server]
  return dotted(labels) || 'Imported from a file'
}
