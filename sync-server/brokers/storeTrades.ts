import type { ImportCounts } from '#shared/sources/importing/calls.ts'
import type { OpenPosition } from '#shared/sources/deals/deal.ts'
import type { ToldCash } from '#shared/sources/deals/interpret.ts'
import { idsOf, storeCashEntry, storePosition, type Telling } from '#shared/sources/deals/store.ts'
import { ticketId } from '#shared/platform/records/ids.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import type { ToldTrade } from '#shared/journal/trades/facts.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'
import { byPosition } from '#shared/journal/trades/positions.ts'
import { factsField, factsOf } from '#shared/journal/trades/ranking.ts'
import { chunksOf } from '../database/chunks.ts'
import { editJournal } from './draft.ts'
import type { Job } from './job.ts'

const SOURCE = 'metaapi'

export interface Target extends Pick<Telling, 'account' | 'netting' | 'revives'> {
  job: Job
}

function tellingOf({ job, ...target }: Target): Telling {
  return { ...target, source: SOURCE, asOf: utcTime(job.context.now()) }
}

/** A trade counts as a duplicate if the journal already showed the same facts, from any source. */
export async function storeTrades(target: Target, trades: ToldTrade[]): Promise<ImportCounts> {
  const counts = { imported: 0, updated: 0, skipped: 0 }
  for (const positions of chunksOf(byPosition(trades))) {
    const names = positions.flat().flatMap((part) => idsOf(target, part).map((id) => ({ kind: 'trade', id })))
    const outcomes = await editJournal(target.job, names, (draft) =>
      positions.map((parts) => storePosition(tellingOf(target), draft, parts)),
    )
    for (const stored of outcomes) if (stored) counts[stored.outcome] += 1
  }
  return counts
}

/** For open positions with no new deal, whose stop or target may have been moved. */
export async function storeStops(target: Target, open: OpenPosition[]): Promise<void> {
  const { job, account } = target
  // The open leg of a netting position is its last. One that has reversed more often keeps the stop last seen.
  const legs = Array.from({ length: target.netting ? 20 : 1 }, (_, leg) => leg)
  const idsOfLegs = ({ ticket }: OpenPosition) => legs.map((leg) => ticketId(account, ticket, leg))
  const names = open.flatMap(idsOfLegs).map((id) => ({ kind: 'trade', id }))
  await editJournal(job, names, (draft) => {
    for (const position of open) {
      const { side, lastStop, target: takeProfit } = position
      for (const record of idsOfLegs(position).map((id) => draft.get('trade', id))) {
        const facts = factsOf(record, [SOURCE])?.facts
        if (facts?.side !== side || isClosed(facts)) continue
        if (facts.lastStop === lastStop && facts.target === takeProfit) continue
        const moved = { ...facts, lastStop, target: takeProfit, asOf: utcTime(job.context.now()) }
        draft.set(record, { [factsField(SOURCE)]: moved })
      }
    }
  })
}

export async function storeCash(target: Target, cash: ToldCash[]): Promise<void> {
  const namesOf = ({ ticket = '', cancels }: ToldCash) => [
    { kind: 'cash', id: ticketId(target.account, ticket) },
    ...(cancels ? [{ kind: 'trade', id: ticketId(target.account, cancels.position) }] : []),
  ]
  for (const entries of chunksOf(cash)) {
    await editJournal(target.job, entries.flatMap(namesOf), (draft) => {
      for (const entry of entries) storeCashEntry(tellingOf(target), draft, entry)
    })
  }
}
