import type { Account } from '../../../src-shared/accounts/account.ts'
import type { TradeView } from '../../../src-shared/api/trades.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { allHeads, headIds } from '../../../src-shared/records/record.ts'
import { stopMovesOf } from '../../../src-shared/terminals/stopMoves.ts'
import { toInstant } from '../../../src-shared/time/brokerClock.ts'
import { otherVersions } from '../../../src-shared/trades/manualVersions.ts'
import { partOf } from '../../../src-shared/trades/parts.ts'
import { factsField } from '../../../src-shared/trades/ranking.ts'
import { readTrade } from '../../../src-shared/trades/trade.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Journal } from '../storage/journal.ts'
import { partsOf, type StoredPart } from './parts.ts'

export function requireParts(journal: Journal, id: string): [StoredPart, ...StoredPart[]] {
  const part = partOf(journal.records.find('trade', id))
  if (!part) throw new PipbookError('not-found', 'That trade is no longer in the journal.')
  return partsOf(journal, part)
}

export function viewTrade(
  journal: Journal,
  [first, ...later]: [StoredPart, ...StoredPart[]],
  accountOf: (id: string) => Account = accountLookup(journal),
): TradeView {
  const trade = readTrade(first, later)
  const { facts } = trade
  const { name, currency, clock } = accountOf(facts.account)
  const closingTimes = facts.closings.map((closing) => toInstant(closing.time, clock))
  return {
    ...trade,
    accountName: name,
    currency,
    instrument: instrumentOf(facts.symbol),
    openedAt: toInstant(facts.openTime, clock),
    closedAt: trade.result === 'PENDING' ? null : (closingTimes.at(-1) ?? null),
    closingTimes,
    stopMoves: stopMovesOf([first, ...later].map(({ record }) => record)).map(({ time, stop }) => ({
      at: toInstant(time, clock),
      stop,
    })),
    otherFacts: trade.source === 'manual' ? otherVersions(first.record, first.facts) : undefined,
    factHeads: headIds(first.record.fields[factsField(trade.source)]),
    seen: [first, ...later].flatMap(({ record }) => allHeads(record)),
  }
}
