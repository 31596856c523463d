// The fields that a trade has through its account.
import type { Account } from '../accounts/account.ts'
import { ACCOUNT_KINDS, KIND_NAMES } from '../accounts/kind.ts'
import { allRows, except } from '../columns/rows.ts'
import { kindFlags, type TradeColumns } from '../columns/tradeColumns.ts'
import { namesFrom } from '../fields/field.ts'
import type { Source } from './source.ts'

export function accountFields(columns: TradeColumns, accountOf: (id: string) => Account): Source['fields'] {
  function rowsIn(group: string) {
    const flags = kindFlags(columns, ({ account }) => accountOf(account).groups.includes(group))
    return except(allRows(flags.length), flags, 0)
  }
  return {
    accountKind: {
      label: 'Kind of Account',
      type: 'choice',
      section: 'Account',
      choices: ACCOUNT_KINDS,
      isClosed: true,
      nameOf: namesFrom(KIND_NAMES),
      reveals: [],
      ofKind: ({ account }) => accountOf(account).kind,
    },
    accountGroup: {
      label: 'Account Group',
      type: 'choices',
      section: 'Account',
      reveals: ['private'],
      groups() {
        const names = new Set(columns.kinds.flatMap(({ account }) => accountOf(account).groups))
        return new Map([...names].map((name) => [name, rowsIn(name)]))
      },
    },
  }
}
