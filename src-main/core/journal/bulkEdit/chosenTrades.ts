import type { CheckedInput } from '#shared/platform/api/call.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { keysInRow, listContext } from '../query/ideaRows.ts'
import { listTrades } from '../query/selection.ts'

/** The keys of the chosen positions. */
export function keysOf(given: Context, trades: CheckedInput<'notes.editMany'>['trades']): number[] {
  const { db, records } = given.journal
  const keysOfIds = (ids: string[]) => ids.flatMap((id) => records.find('trade', id)?.key ?? [])
  if (Array.isArray(trades)) return keysOfIds(trades)
  return db.snapshot(() => {
    const context = listContext(given, trades)
    const { columns, rows } = listTrades(context, trades.filter)
    const listed = trades.only
      ? keysOfIds(trades.only)
      : Array.from(rows, (row) => columns.trades.key[row] ?? 0)
    return listed.flatMap((key) => keysInRow(context, key))
  })
}
