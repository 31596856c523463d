// What loss limits still count of a deleted trade or cash entry: times and amounts, and no symbol, price or word.
import { z } from 'zod'
import { lossesAtStops } from './openStops.ts'
import type { Market } from '../../sources/prices/pricing.ts'
import { negate } from '../../platform/money/decimal.ts'
import { readValue } from '../../platform/records/read.ts'
import { headIds, type JournalRecord } from '../../platform/records/record.ts'
import { decimalSchema, textSchema, timeSchema } from '../../platform/records/values.ts'
import { isErased } from '../../platform/records/write.ts'
import { closingNet, isClosed } from '../../journal/trades/figures.ts'
import { isFromTerminal, SOURCES } from '../../journal/trades/ranking.ts'
import { readTrade, type Part } from '../../journal/trades/trade.ts'
import { lossOfUnsized, openPositionOf, unsizedClosings } from './unsizedLosses.ts'

const keptSchema = z.object({
  account: z.string(),
  source: z.enum(SOURCES).optional(),
  /** Only on the first part of a position. */
  openTime: timeSchema.optional(),
  /** One with no amount is a loss of unknown size. */
  closings: z.array(z.object({ time: timeSchema, amount: decimalSchema.optional() })),
  /** What a position that was still open could lose. */
  openRisk: decimalSchema.optional(),
  cash: z.object({ time: timeSchema, amount: decimalSchema, isResult: z.boolean() }).optional(),
})

export type KeptAmounts = z.infer<typeof keptSchema>

/** On an erased record. As facts, they are no note that could outlive their trade. */
export const KEPT_FIELD = 'facts.kept'
/** On a trade in Trash that never happened. It names the delete, so that a later delete counts again. */
export const UNCOUNTED_FIELD = 'facts.uncounted'

/** A record that an import or a restore has brought back counts as itself. */
export function readKeptAmounts(record: JournalRecord): KeptAmounts | undefined {
  return isErased(record) ? readValue(record, KEPT_FIELD, keptSchema) : undefined
}

function neverHappened(record: JournalRecord): boolean {
  return headIds(record.fields.trashed).includes(readValue(record, UNCOUNTED_FIELD, textSchema) ?? '')
}

/** The amounts of each part of a position, by the id of its record. */
export function amountsToKeep(
  [first, ...later]: [Part, ...Part[]],
  market: Market,
  onlyLosses = false,
): Map<string, KeptAmounts> {
  const trade = readTrade([first, ...later])
  if (trade.trashed && neverHappened(first.record)) return new Map()
  // A trader deletes a wrong entry, so only the broker can vouch for a profit in Trash.
  const keepsProfits = !onlyLosses && (isFromTerminal(trade.source) || !trade.trashed)
  const [atStop] = isClosed(trade.facts) ? [] : lossesAtStops([openPositionOf(trade)], market)

  function amountsOf(part: Part): KeptAmounts {
    const unsized = unsizedClosings({ facts: part.facts, result: trade.result })
    const closings = part.facts.closings.flatMap((closing) => {
      const { time } = closing
      if (unsized.includes(closing)) {
        const loss = lossOfUnsized(trade, closing, market)
        return [{ time, amount: loss && negate(loss) }]
      }
      const amount = closingNet(closing)
      return amount !== undefined && (keepsProfits || Number(amount) < 0) ? [{ time, amount }] : []
    })
    const whole = part === first && { openTime: trade.facts.openTime, openRisk: atStop?.whole }
    return { account: part.facts.account, source: trade.source, closings, ...whole }
  }
  return new Map(
    [first, ...later].filter(({ merged }) => !merged).map((part) => [part.record.id, amountsOf(part)]),
  )
}
