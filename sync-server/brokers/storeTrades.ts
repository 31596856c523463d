import { LINKED_CASH_FIELD } from '../../src-shared/accounts/cashEntry.ts'
import type { ImportCounts } from '../../src-shared/api/imports.ts'
import type { OpenPosition } from '../../src-shared/deals/deal.ts'
import { ticketId } from '../../src-shared/records/ids.ts'
import type { JournalRecord } from '../../src-shared/records/record.ts'
import { isErased } from '../../src-shared/records/write.ts'
import { utcTime } from '../../src-shared/time/brokerClock.ts'
import type { Facts, ToldTrade } from '../../src-shared/trades/facts.ts'
import { closedLots, isClosed, netOf } from '../../src-shared/trades/figures.ts'
import { recordOfLeg } from '../../src-shared/trades/legs.ts'
import { byPosition } from '../../src-shared/trades/positions.ts'
import { factsField, factsOf, improvement } from '../../src-shared/trades/ranking.ts'
import { chunksOf } from '../database/chunks.ts'
import { editJournal, type Draft } from './draft.ts'
import type { ToldCash } from './interpret.ts'
import type { Job } from './job.ts'

const SOURCE = 'metaapi'

export interface Target {
  job: Job
  account: string
  netting: boolean
  /** A sync that the trader asked for brings back what was erased. One that runs by itself does not. */
  revives: boolean
}

function recordOf({ account, netting }: Target, draft: Draft, trade: ToldTrade): JournalRecord {
  const at = (leg?: number) => draft.get('trade', ticketId(account, trade.ticket ?? '', leg))
  return netting ? recordOfLeg(at, SOURCE, trade) : at(trade.reversal)
}

/** A leg may be held under a later number, by a report that began in the middle of its position. */
function idsOf({ account, netting }: Target, { ticket = '', reversal = 0, toTicket, fromTicket }: ToldTrade) {
  const legs = netting ? [0, reversal, reversal + 1, reversal + 2] : [reversal]
  const linked = [toTicket, fromTicket].flatMap((other) => (other ? [ticketId(account, other)] : []))
  return [...legs.map((leg) => ticketId(account, ticket, leg)), ...linked]
}

/** What a trader would call a change to a trade. */
const gist = (facts: Facts | undefined) => facts && `${facts.lots} ${closedLots(facts)} ${netOf(facts)}`

function storePosition(target: Target, draft: Draft, parts: ToldTrade[]): keyof ImportCounts | undefined {
  const { job, account, revives } = target
  const shown = (record: JournalRecord) => factsOf(draft.get('trade', record.id))?.facts
  const before = parts.flatMap((part) => idsOf({ ...target, netting: false }, part).slice(1))
  let isHeld = before.some((id) => factsOf(draft.get('trade', id)))
  let hasChanged = false
  const found = parts.map((part) => ({ part, record: recordOf(target, draft, part) }))
  if (!revives && found.some(({ record }) => isErased(record))) return undefined
  for (const { part, record } of found) {
    const { reversal: _, ...told } = part
    const facts = { account, ...told, asOf: utcTime(job.context.now()) }
    const was = shown(record)
    const better = improvement(record, { source: SOURCE, facts })
    if (better) draft.set(record, { [factsField(SOURCE)]: better, erased: null })
    isHeld ||= was !== undefined
    hasChanged ||= gist(was) !== gist(shown(record))
  }
  return !isHeld ? 'imported' : hasChanged ? 'updated' : 'skipped'
}

/** A duplicate is a trade that the journal already showed so, from whichever source. */
export async function storeTrades(target: Target, trades: ToldTrade[]): Promise<ImportCounts> {
  const counts = { imported: 0, updated: 0, skipped: 0 }
  for (const positions of chunksOf(byPosition(trades))) {
    const names = positions.flat().flatMap((part) => idsOf(target, part).map((id) => ({ kind: 'trade', id })))
    const outcomes = await editJournal(target.job, names, (draft) =>
      positions.map((parts) => storePosition(target, draft, parts)),
    )
    for (const outcome of outcomes) if (outcome) counts[outcome] += 1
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

export async function storeCash({ job, account, revives }: Target, cash: ToldCash[]): Promise<void> {
  const nameOf = ({ ticket = '' }: ToldCash) => ({ kind: 'cash', id: ticketId(account, ticket) })
  for (const entries of chunksOf(cash)) {
    await editJournal(job, entries.map(nameOf), (draft) => {
      for (const entry of entries) {
        const record = draft.get('cash', nameOf(entry).id)
        const value = { account, ...entry }
        const held = record.fields[LINKED_CASH_FIELD]?.heads.map((head) => JSON.stringify(head.value))
        if (isErased(record) ? revives : !held?.includes(JSON.stringify(value)))
          draft.set(record, { [LINKED_CASH_FIELD]: value, erased: null })
      }
    })
  }
}
