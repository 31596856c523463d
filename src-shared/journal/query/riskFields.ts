import type { Account } from '../accounts/account.ts'
import { kindAt } from '../columns/tradeColumns.ts'
import { columnOf, type Source } from './source.ts'

/** Whether R is assumed, and the initial risk with the usual risk where that stands in for it. */
export function riskFields(source: Source, accountOf: (id: string) => Account): Source['fields'] {
  const stored = columnOf(source, 'initialRisk')
  function orUsual(risk: number, row: number): number {
    const kind = kindAt(source.columns, row)
    return Number.isNaN(risk) && kind?.assumed ? Number(accountOf(kind.account).usualRisk) : risk
  }
  return {
    initialRisk: 'numbers' in stored ? { ...stored, numbers: () => stored.numbers().map(orUsual) } : stored,
    rAssumed: {
      label: 'R Is Assumed',
      type: 'yesNo',
      section: 'Result',
      reveals: ['outcome'],
      ofKind: ({ assumed }) => assumed,
    },
  }
}
