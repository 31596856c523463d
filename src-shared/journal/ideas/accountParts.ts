// Money stays with its account, so a query's conditions and groups on accounts take their own positions of an idea.
import { countBelow, type Rows } from '../columns/rows.ts'
import { kindAt, type TradeColumns } from '../columns/tradeColumns.ts'
import { kindTest, rowsMeeting } from '../query/conditions.ts'
import type { TradeFilter } from '../query/filter.ts'
import type { Source } from '../query/source.ts'

function oneRowOfEachAccount({ kinds, trades }: TradeColumns): Rows {
  const rowOfKind = new Int32Array(kinds.length).fill(-1)
  for (let row = 0; row < trades.kind.length; row++) rowOfKind[trades.kind[row] ?? 0] = row
  const rows = new Map<string, number>()
  for (const [place, { account, trashed }] of kinds.entries())
    if (!trashed && rowOfKind[place] !== -1) rows.set(account, rowOfKind[place] ?? 0)
  return Int32Array.from(rows.values()).sort()
}

/** A name for each account. It is the same for those that the query does not tell apart. */
export function partsOfAccounts(source: Source, filter: TradeFilter, by: string[]): Map<string, string> {
  const { columns, fields } = source
  const isOfAccount = (id: string) => fields[id]?.section === 'Account'
  const samples = oneRowOfEachAccount(columns)
  const passing = filter
    .filter(({ field }) => isOfAccount(field))
    .reduce((rows, condition) => {
      const test = kindTest(source, condition)
      return test
        ? rows.filter((row) => [kindAt(columns, row)].some((kind) => kind && test(kind)))
        : rowsMeeting(source, condition, rows)
    }, samples)
  const grouped = by.filter(isOfAccount).flatMap((id) => fields[id] ?? [])
  const groups = grouped.flatMap((column) => ('groups' in column ? [...column.groups().values()] : []))
  return new Map(
    [...samples].flatMap((row) => {
      const kind = kindAt(columns, row)
      if (!kind) return []
      const values = [
        ...grouped.map((column) => 'ofKind' in column && column.ofKind(kind)),
        ...groups.map((rows) => rows[countBelow(rows, row)] === row),
      ]
      return [[kind.account, passing.includes(row) ? JSON.stringify(values) : 'left out']]
    }),
  )
}
