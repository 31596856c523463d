import { askWritten, offeredFields, type WrittenQuery } from '#shared/analysis/explore/writtenQuery.ts'
import { TIME_STEPS } from '#shared/analysis/explore/steps.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { countByKind } from '#shared/journal/accounts/shownAccounts.ts'
import { formatIn, marketIn } from '#shared/journal/columns/unit.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { defaultScope } from '#shared/journal/query/defaultScope.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { print, withJournal, type CommonOptions } from './session.ts'
import { tableLines } from './table.ts'

const MOST_SHOWN = 12

function describeValues({ id, type, unit, values = [] }: FieldInfo): string {
  if (type === 'time') return `a day or a period; by ${TIME_STEPS.map((step) => `${id}:${step}`).join(', ')}`
  if (type === 'text') return `text: ${id}~WORDS`
  if (isNumeric(type)) return unit ? `a number (${unit})` : 'a number'
  const names = values.map(({ value, label }) => (id === 'account' ? label : value))
  const rest = names.length > MOST_SHOWN ? `, and ${names.length - MOST_SHOWN} more` : ''
  return names.slice(0, MOST_SHOWN).join(', ') + rest || 'none yet'
}

export async function showFields(options: CommonOptions): Promise<void> {
  const fields = await withJournal(options, (read) => offeredFields({ read }))
  const entries = fields.map(({ id, label, type, unit, values }) => ({ id, label, type, unit, values }))
  const rows = fields.map((field) => [field.id, field.label, describeValues(field)])
  print(options, { fields: entries }, tableLines([['Field', 'Name', 'Values'], ...rows], 3))
}

export function leftOutLines(accounts: Account[]): string[] {
  if (accounts.length === 0) return []
  return [`Leaves out ${countByKind(accounts)}. Name them with --where account=NAME or accountKind=KIND.`]
}

export async function showQuery({ data, json, ...query }: CommonOptions & WrittenQuery): Promise<void> {
  const { rows, headings, leftOut } = await withJournal({ data }, async (read) => {
    const scope = defaultScope(await read('accounts.list', {}))
    const answer = await askWritten({ read, inView: scope.filter }, query)
    return { ...answer, leftOut: answer.namesAccounts ? [] : scope.leftOut }
  })
  const figures = [query.count === 'ideas' ? 'Ideas' : 'Trades', 'Won', 'Lost', 'Win rate', 'Total', 'Mean']
  const isInPips = query.unit === 'pips'
  const names = isInPips ? ['Market', ...headings] : headings
  const cells = rows.map(({ labels, trades, wins, losses, winRate, unit, total, mean, covered, assumed }) => [
    ...(isInPips ? [marketIn(unit)] : []),
    ...labels.map((label) => label ?? '(none)'),
    ...[trades, wins, losses].map(formatCount),
    winRate === null ? '-' : `${winRate.toFixed(1)}%`,
    ...[total, mean].map((amount) => (amount === null ? '-' : formatIn(unit, amount))),
    covered < trades ? `known for ${formatCount(covered)}` : '',
    assumed > 0 ? `${formatCount(assumed)} assumed` : '',
  ])
  const lines = rows.length > 0 ? tableLines([[...names, ...figures], ...cells], names.length) : []
  if (rows.length === 0) lines.push('No closed trade matches.')
  lines.push(...leftOutLines(leftOut))
  print({ json }, { rows, accountsLeftOut: leftOut.map(({ name }) => name) }, lines)
}
