import { LAST_STOP_FIELD } from '#shared/journal/trades/assumed.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import type { Handler } from '../../platform/calls/handler.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import { LongChange } from '../trades/longChange.ts'
import { partsAt } from '../trades/parts.ts'
import { keysOf } from './chosenTrades.ts'

export const assumeLastStops: Handler<'trades.assumeLastStops'> = async ({ trades, assume }, context) => {
  const { journal, undo } = context
  const whole = new LongChange(journal)
  let [changed, unfit] = [0, 0]
  await journal.writeBatches(batchesOf(keysOf(context, trades)), (keys, writer) => {
    for (const key of keys) {
      const parts = partsAt(journal, key)
      if (!parts) continue
      const { lastStopRisk, takesLastStop = false } = readTrade(parts)
      if (assume && lastStopRisk === undefined) unfit += 1
      else if (takesLastStop !== assume) {
        for (const { record } of assume ? [parts[0]] : parts)
          writer.set(record, { [LAST_STOP_FIELD]: assume || null })
        changed += 1
      }
    }
    whole.note(writer)
  })
  return { ...undo.keepLong(journal, () => whole.takeBack()), changed, unfit }
}
