// The fields that a trade has through its account.
import type { Account } from '../accounts/account.ts'
import { allRows, except } from '../columns/rows.ts'
import { kindFlags, type TradeColumns } from '../columns/tradeColumns.ts'
import type { Source } from './source.ts'

export function accountFields(columns: TradeColumns, accountOf: (id: string) => Account): Source['fields'] {
  function rowsIn(group: string) {
    const flags = kindFlags(columns, ({ account }) => accountOf(account).groups.includes(group))
    return except(allRows(flags.length), flags, 0)
  }
  return {
    accountKind: { type: 'choice', ofKind: ({ account }) => accountOf(account).kind },
    accountGroup: {
      type: 'choices',
      groups() {
        const names = new Set(columns.kinds.flatMap(({ account }) => accountOf(account).groups))
        return new Map([...names].map((name) => [name, rowsIn(name)]))
      },
    },
  }
}
