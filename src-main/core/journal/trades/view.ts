import type { Account } from '#shared/journal/accounts/account.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { allHeads, headIds } from '#shared/platform/records/record.ts'
import { stopMovesOf } from '#shared/journal/trades/stopMoves.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { readBand, shownFigures } from '#shared/journal/trades/assumed.ts'
import { averageExit } from '#shared/journal/trades/figures.ts'
import { otherVersions } from '#shared/journal/trades/manualVersions.ts'
import { partOf } from '#shared/journal/trades/parts.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { partsOf, type Parts } from './parts.ts'

export function requireParts(journal: Journal, id: string): Parts {
  const part = partOf(journal.records.find('trade', id))
  if (!part) throw new PipbookError('not-found', 'That trade is no longer in the journal.')
  return partsOf(journal, part)
}

/** The key of a position's rows in the query tables. */
export const requireKey = (journal: Journal, id: string) => requireParts(journal, id)[0].record.key

export function viewTrade(
  journal: Journal,
  parts: Parts,
  accountOf: (id: string) => Account = accountLookup(journal),
): TradeView {
  const [first] = parts
  const trade = readTrade(parts)
  const { facts } = trade
  const { name, currency, clock, usualRisk } = accountOf(facts.account)
  const band = readBand(journal.records.get('settings', 'display'))
  const closingTimes = facts.closings.map((closing) => toInstant(closing.time, clock))
  return {
    ...trade,
    ...shownFigures(trade, { usualRisk, band }),
    accountName: name,
    currency,
    instrument: instrumentOf(facts.symbol),
    openedAt: toInstant(facts.openTime, clock),
    closedAt: trade.result === 'PENDING' ? null : (closingTimes.at(-1) ?? null),
    exitPrice: averageExit(facts),
    closingTimes,
    stopMoves: stopMovesOf(parts.map(({ record }) => record)).map(({ time, stop }) => ({
      at: toInstant(time, clock),
      stop,
    })),
    otherFacts: trade.source === 'manual' ? otherVersions(first.record, first.facts) : undefined,
    factHeads: headIds(first.record.fields[factsField(trade.source)]),
    seen: parts.flatMap(({ record }) => allHeads(record)),
  }
}
