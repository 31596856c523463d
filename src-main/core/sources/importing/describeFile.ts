import type { AccountPreview } from '#shared/sources/importing/calls.ts'
import type { Destination } from './destination.ts'
import type { CheckedAccount } from './storing/checkedFile.ts'

/** What a file holds for one account, with its counts still at zero. */
export function describeFile(file: CheckedAccount, { account, isNew }: Destination): AccountPreview {
  const { id, name, currency, clock, kind, deleted } = account
  return {
    ...file.outline,
    account: { id, name, currency, clock, isNew, kind, deleted, backtest: kind === 'backtest' },
    namedByFile: (file.labels.login ?? file.id ?? file.name) !== undefined,
    currencyInFile: file.labels.currency !== undefined,
    cashEntries: file.cash.length,
    imported: 0,
    updated: 0,
    skipped: 0,
    inTrash: 0,
    removed: 0,
    newCashEntries: 0,
  }
}
