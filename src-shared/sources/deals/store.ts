// Storing what a terminal tells, on the server for MetaApi and on the desktop for the exporter.
import { LINKED_CASH_FIELDS } from '../../journal/accounts/cashEntry.ts'
import type { ImportCounts } from '../importing/calls.ts'
import { ticketId } from '../../platform/records/ids.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import { isErased } from '../../platform/records/write.ts'
import type { Time } from '../../platform/time/brokerClock.ts'
import type { Closing, Facts, ToldTrade } from '../../journal/trades/facts.ts'
import { closedLots, netOf } from '../../journal/trades/figures.ts'
import { recordOfLeg } from '../../journal/trades/legs.ts'
import { linkTargets } from '../../journal/trades/parts.ts'
import { factsField, factsOf, improvement, isFromTerminal, SOURCES } from '../../journal/trades/ranking.ts'
import type { TerminalDeal, ToldCash } from './interpret.ts'

/** Some of a journal's records, as a transaction changes them. */
export interface Draft {
  get(kind: string, id: string): JournalRecord
  set(record: JournalRecord, values: Record<string, unknown>): void
}

export interface Telling {
  source: keyof typeof LINKED_CASH_FIELDS
  account: string
  netting: boolean
  asOf: Time
  /** What the trader asked for brings back what was erased. What runs by itself does not. */
  revives: boolean
}

type Place = Pick<Telling, 'account' | 'netting'>

function recordOf({ account, netting, source }: Telling, draft: Draft, trade: ToldTrade): JournalRecord {
  const at = (leg?: number) => draft.get('trade', ticketId(account, trade.ticket ?? '', leg))
  return netting ? recordOfLeg(at, source, trade) : at(trade.reversal)
}

/** A leg may be held under a later number, by a report that began in the middle of its position. */
export function idsOf({ account, netting }: Place, trade: ToldTrade): string[] {
  const { ticket = '', reversal = 0 } = trade
  const legs = netting ? [0, reversal, reversal + 1, reversal + 2] : [reversal]
  return [...legs.map((leg) => ticketId(account, ticket, leg)), ...linkTargets({ ...trade, account })]
}

/** What a trader would call a change to a trade. */
const gist = (facts: Facts | undefined) => facts && `${facts.lots} ${closedLots(facts)} ${netOf(facts)}`

export interface StoredPosition {
  outcome: keyof ImportCounts
  /** The parts with a fill that this source had not told before, whoever else had. */
  filled: { id: string; facts: Facts }[]
}

/** Undefined for a position that was erased, and stays so. */
export function storePosition(
  telling: Telling,
  draft: Draft,
  parts: ToldTrade[],
): StoredPosition | undefined {
  const { source, account, asOf, revives } = telling
  const linked = parts
    .flatMap((part) => linkTargets({ ...part, account }))
    .map((id) => draft.get('trade', id))
  const found = parts.map((part) => ({ part, record: recordOf(telling, draft, part) }))
  if (!revives && [...linked, ...found.map(({ record }) => record)].some(isErased)) return undefined

  let isHeld = linked.some((record) => factsOf(record))
  let hasChanged = false
  const filled: StoredPosition['filled'] = []
  for (const { part, record } of found) {
    const { reversal: _, ...told } = part
    const better = improvement(record, { source, facts: { account, ...told, asOf } })
    const was = better && factsOf(record)?.facts
    isHeld ||= !better || was !== undefined
    if (!better) continue
    draft.set(record, { [factsField(source)]: better, erased: null })
    hasChanged ||= was === undefined || gist(was) !== gist(factsOf(draft.get('trade', record.id))?.facts)
    if (gist(better) !== gist(factsOf(record, [source])?.facts)) filled.push({ id: record.id, facts: better })
  }
  return { outcome: !isHeld ? 'imported' : hasChanged ? 'updated' : 'skipped', filled }
}

/** Ranking prefers more lots closed, so a cancelled fill must be taken out of what every terminal told. */
function takeBack(draft: Draft, id: string, fills: TerminalDeal[]): void {
  const isGone = ({ time, price }: Pick<Closing, 'time' | 'price'>) =>
    fills.some((fill) => fill.brokerTime === time && fill.price === price)
  for (const source of SOURCES.filter(isFromTerminal)) {
    const facts = factsOf(draft.get('trade', id), [source])?.facts
    if (!facts) continue
    const closings = facts.closings.filter((closing) => !isGone(closing))
    const isVoid = closings.length === 0 && isGone({ time: facts.openTime, price: facts.openPrice })
    if (isVoid || closings.length < facts.closings.length)
      draft.set(draft.get('trade', id), { [factsField(source)]: isVoid ? null : { ...facts, closings } })
    // What the trader wrote on it is then listed under Recovered notes.
    if (isVoid && !factsOf(draft.get('trade', id))) draft.set(draft.get('trade', id), { erased: true })
  }
}

export function storeCashEntry(
  { source, account, revives }: Telling,
  draft: Draft,
  { cancels, ...entry }: ToldCash,
): void {
  if (cancels) takeBack(draft, ticketId(account, cancels.position), cancels.fills)
  const record = draft.get('cash', ticketId(account, entry.ticket ?? ''))
  const field = LINKED_CASH_FIELDS[source]
  const value = { account, ...entry }
  const held = record.fields[field]?.heads.map((head) => JSON.stringify(head.value))
  if (isErased(record) ? revives : !held?.includes(JSON.stringify(value)))
    draft.set(record, { [field]: value, erased: null })
}
