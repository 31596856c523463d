import type { Time } from '#shared/platform/time/brokerClock.ts'
import { type Notation, ifReadable } from '../cells/notation.ts'
import { cellAt, type Row } from '../reading/row.ts'
import type { Trace } from '../reading/trace.ts'
import type { Block } from '../tables/format.ts'
import { rolesNamedBy } from '../tables/headings.ts'
import type { Layout } from '../tables/layout.ts'

/** Gives all of a row's times and numbers, since another reading may have known it by any of them. */
export function tracer({ headings }: Block, { at, columns }: Layout, notation: Notation) {
  const ids = [...headings.entries()].flatMap(([column, heading]) =>
    column === at.ticket || column === at.position || rolesNamedBy(heading).includes('ticket')
      ? [column]
      : [],
  )
  const others = [...columns.keys()].filter(
    (column) => columns[column]?.kind === 'time' && column !== at.openTime,
  )
  return (row: Row, time: Time | undefined): Trace => {
    const times = time ? [time] : []
    for (const column of others) {
      const other = row.cells[column] && ifReadable(() => notation.time(row, row.cells[column]))
      if (other) times.push(other)
    }
    return {
      times,
      symbol: cellAt(row.cells, at.symbol) ?? '',
      ids: ids.map((column) => row.cells[column] ?? ''),
      amount: notation.tryNumber(row, at.net) ?? notation.tryNumber(row, at.profit),
      price: notation.tryNumber(row, at.openPrice),
      owner: undefined,
    }
  }
}
