// The query of the command line and of the AI's tools, with its fields and values checked by name.
import type { Account } from '../../journal/accounts/account.ts'
import type { FieldInfo } from '../../journal/query/fieldList.ts'
import { choosesAccounts, WITH_BACKTESTS, type Query, type TradeFilter } from '../../journal/query/filter.ts'
import { fieldNamed, partsOf, readCondition } from '../../journal/query/writtenConditions.ts'
import type { Client } from '../../platform/api/client.ts'
import { PipbookError } from '../../platform/errors/errors.ts'
import { parseGrouping } from './steps.ts'

type Read = Client<'fields.list' | 'query.run' | 'accounts.list'>

export interface WrittenQuery extends Omit<Query, 'filter'> {
  where: string[]
}

export interface Asker {
  read: Read
  /** The conditions for the accounts to cover, where the query names none. */
  inView: TradeFilter
  /** Fields that this asker may not know of. */
  hidden?: string[]
}

/** An account goes by its name or its login, also before it has a trade. */
function withAccounts(field: FieldInfo, accounts: Account[]): FieldInfo {
  if (field.id !== 'account' || !field.values) return field
  const countOf = (id: string) => field.values?.find(({ value }) => value === id)?.count ?? 0
  return {
    ...field,
    values: accounts.map(({ id, name }) => ({ value: id, label: name, count: countOf(id) })),
  }
}

/** The fields that can be asked about, with the values of those in `valuesOf`, or else of all. */
export async function offeredFields({ read, hidden }: Omit<Asker, 'inView'>, valuesOf?: string[]) {
  const fields = await read('fields.list', { valuesOf, filter: WITH_BACKTESTS })
  const accounts = await read('accounts.list', {})
  return fields
    .filter(({ id, section }) => section !== null && !hidden?.includes(id))
    .map((field) => withAccounts(field, accounts))
}

/** `account=5550001` is `account=` and that login's id. */
function byLogin(text: string, accounts: Account[], fields: FieldInfo[]): string {
  const [name, sign, value] = partsOf(text)
  if (fieldNamed(fields, name).id !== 'account' || sign === '~') return text
  const named = value.split(',').flatMap((one) => {
    const own = accounts.filter(({ broker }) => broker?.login === one.trim())
    return own.length > 0 ? own.map(({ id }) => id) : one
  })
  return `account${sign}${named.join()}`
}

/** Written conditions as a filter, within the accounts in view unless they name others. */
export async function readWritten(asker: Asker, where: string[]) {
  const menu = await offeredFields(asker, [])
  const named = where.map((text) => fieldNamed(menu, partsOf(text)[0]).id)
  const fields = await offeredFields(asker, named)
  const accounts = await asker.read('accounts.list', {})
  const asked = where.map((text) => readCondition(fields, byLogin(text, accounts, fields)))
  const namesAccounts = choosesAccounts(asked) || asked.some(({ field }) => field === 'accountKind')
  return { filter: namesAccounts ? asked : [...asker.inView, ...asked], namesAccounts }
}

export async function askWritten(asker: Asker, { where, by: written, ...rest }: WrittenQuery) {
  if (written.length > 2) throw new PipbookError('invalid-input', 'Group by one field or two.')
  const menu = await offeredFields(asker, [])
  const groupings = written
    .map(parseGrouping)
    .map(({ field, step }) => ({ ...fieldNamed(menu, field), step }))
  const { filter, namesAccounts } = await readWritten(asker, where)
  const by = groupings.map(({ id, step }) => (step ? `${id}:${step}` : id))
  const answer = await asker.read('query.run', { ...rest, by, filter })

  const rows = answer.rows.map(({ conditions: _, ...row }) => ({
    ...row,
    total: row.covered === 0 && row.total === 0 ? null : row.total,
    group: row.group.map((name, axis) => (by[axis] === 'account' ? (row.labels[axis] ?? null) : name)),
  }))
  return { rows, namesAccounts, headings: groupings.map(({ label }) => label) }
}
