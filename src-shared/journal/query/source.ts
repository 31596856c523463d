// What a query runs over: the typed columns, and each field's values by their rows.
import { PipbookError } from '../../platform/errors/errors.ts'
import type { Account } from '../accounts/account.ts'
import type { Rows } from '../columns/rows.ts'
import { PENDING, type Kind, type TradeColumns } from '../columns/tradeColumns.ts'
import type { Description } from '../fields/field.ts'
import { FIELD } from '../fields/fields.ts'
import { marketOf } from '../instruments/markets.ts'
import { instrumentOf } from '../instruments/symbols.ts'
import type { Wanted } from './filter.ts'

/** The trades of each group, by its name. */
export interface Groups extends Iterable<[string, Rows]> {
  readonly size: number
  keys(): Iterable<string>
  values(): Iterable<Rows>
  get(name: string): Rows | undefined
}

interface KindColumn {
  ofKind(kind: Kind): string | boolean | null
  /** Turns another name for a value into the value, such as GOLD into XAUUSD. */
  resolve?(name: string): string
  /** More text for `contains` to look in. */
  spelling?(kind: Kind): string
}

/** How a field's values are held. Each is a function, so that only the fields that a query names are worked out. */
export type Column = Description &
  (
    | KindColumn
    /** NaN where there is none. */
    | { numbers(): Float64Array }
    | { groups(): Groups }
    /** For a question with no list of answers, such as a search. It is given the trades that pass the rest. */
    | { find(value: Wanted, rows: Rows): Rows }
  )

export interface Source {
  columns: TradeColumns
  fields: Record<string, Column>
  zone: string
  now: number
}

export function columnOf({ fields }: Source, id: string): Column {
  const column = Object.hasOwn(fields, id) && fields[id]
  if (column) return column
  const known = Object.entries(fields)
    .flatMap(([name, { section }]) => (section ? name : []))
    .join(', ')
  throw new PipbookError('invalid-input', `There is no field named "${id}". The fields are: ${known}.`)
}

/** The fields that the typed columns hold. `accountOf` gives the account that a trade is shown under. */
export function columnFields({ trades }: TradeColumns, accountOf: (id: string) => Account): Source['fields'] {
  const shownId = (id: string) => accountOf(id).id
  return {
    symbol: {
      ...FIELD.symbol,
      ofKind: ({ instrument }) => instrument,
      resolve: instrumentOf,
      spelling: ({ symbol }) => symbol,
    },
    side: { ...FIELD.side, ofKind: ({ side }) => side },
    lots: { ...FIELD.lots, numbers: () => trades.lots },
    result: { ...FIELD.result, ofKind: ({ result }) => result },
    net: { ...FIELD.net, numbers: () => trades.net },
    r: { ...FIELD.r, numbers: () => trades.r },
    date: { ...FIELD.date, numbers: () => trades.at },
    opened: { ...FIELD.opened, numbers: () => trades.openedAt },
    closed: {
      ...FIELD.closed,
      numbers: () => trades.at.map((at, row) => (trades.result[row] === PENDING ? Number.NaN : at)),
    },
    account: {
      ...FIELD.account,
      ofKind: ({ account }) => shownId(account),
      resolve: shownId,
      nameOf: (id) => accountOf(id).name,
    },
    currency: { ...FIELD.currency, ofKind: ({ account }) => accountOf(account).currency },
    backtest: {
      label: 'Backtest',
      type: 'yesNo',
      reveals: [],
      ofKind: ({ account }) => accountOf(account).kind === 'backtest',
    },
    accountDeleted: {
      label: 'Account in Trash',
      type: 'yesNo',
      reveals: [],
      ofKind: ({ account }) => accountOf(account).deleted,
    },
    market: {
      label: 'Market',
      type: 'choice',
      reveals: [],
      ofKind: ({ instrument }) => marketOf(instrument),
    },
    trashed: { label: 'In Trash', type: 'yesNo', reveals: [], ofKind: ({ trashed }) => trashed },
  }
}
