import type { CheckedInput } from '#shared/platform/api/call.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { listTrades } from '../query/selection.ts'

export function keysOf(context: Context, trades: CheckedInput<'notes.editMany'>['trades']): number[] {
  if (Array.isArray(trades))
    return trades.flatMap((id) => context.journal.records.find('trade', id)?.key ?? [])
  const { columns, rows } = listTrades(context, trades.filter)
  return Array.from(rows, (row) => columns.trades.key[row] ?? 0)
}
