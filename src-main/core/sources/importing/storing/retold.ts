// The journal may hold a file's rows as other trades: each fill as a trade of its own, or an exit whose entry an
// earlier file lacked. Those give way to the positions that the file makes of the same rows, and hand over their notes.
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { ticketId } from '#shared/platform/records/ids.ts'
import type { Closing, Facts } from '#shared/journal/trades/facts.ts'
import { factsOf } from '#shared/journal/trades/ranking.ts'
import { isTrashed, noteHeads } from '#shared/journal/trades/trash.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { batchesOf } from '../../../platform/storage/batches.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import type { Records } from '../../../platform/storage/records.ts'
import type { Writer } from '../../../platform/storage/writer.ts'
import { readBatches, type CheckedAccount } from './checkedFile.ts'
import type { FileTrade } from '../reading/statement.ts'
import { nameInFile, unpackTraces, type Trace } from '../reading/trace.ts'
import { withoutExchange } from '../rows/words.ts'
import { writeOrCount } from './writeOrCount.ts'
import { tableTradesIn, withTableFacts } from './tableTrades.ts'

export interface Retold {
  /** By a trade's name in the file: the ids of the records that were made of its rows. */
  earlier: Map<string, string[]>
  /** The file's own records that hold nothing but its rows, so that its facts replace theirs. */
  own: Set<string>
  /** Records that were made of rows that are no trade, such as cancelled orders. */
  strays: string[]
}

const SAMPLED_ROWS = 200

type TracesAt = Map<string, Trace[]>

/** To the second and with no zone, which an earlier reading may have taken another way. */
const secondOf = (time: string) => time.slice(0, 19)

/** The row that a held trade ends with, if all of it is made of the file's rows. */
function lastRowOf(facts: Facts, tracesAt: TracesAt, taken: Set<Trace>): Trace | undefined {
  const { ticket, symbol, openTime, openPrice, closings, entries = [] } = facts
  const isOwn = (trace: Trace) =>
    (ticket === undefined || trace.ids.includes(ticket)) &&
    (!trace.symbol || withoutExchange(trace.symbol) === withoutExchange(symbol))
  function rowAt(time: string, fits: (trace: Trace) => boolean = () => true): Trace | undefined {
    const rows = tracesAt.get(secondOf(time))?.filter((trace) => isOwn(trace) && fits(trace))
    return rows?.find((trace) => !taken.has(trace)) ?? rows?.[0]
  }
  const closes =
    ({ net, profit, price }: Closing) =>
    (trace: Trace) =>
      [net, profit].includes(trace.amount ?? '0') || (price !== undefined && price === trace.price)
  const firstPrice = entries[0]?.price ?? openPrice
  const rows = [
    rowAt(openTime, ({ price }) => closings.length > 0 || !price || !firstPrice || price === firstPrice),
    ...entries.slice(1).map(({ time }) => rowAt(time)),
    ...closings.map((closing) => rowAt(closing.time, closes(closing))),
  ]
  return rows.includes(undefined) ? undefined : rows.at(-1)
}

function addTraces(tracesAt: TracesAt, traces: Trace[]): void {
  for (const trace of traces)
    for (const second of new Set(trace.times.map(secondOf))) cached(tracesAt, second, () => []).push(trace)
}

/** Whether an account holds a trade that was made of the file's first rows. */
export function holdsFirstRows(journal: Journal, account: string, file: CheckedAccount): boolean {
  const [traces = []] = file.traces ? unpackTraces(file.traces) : []
  const tracesAt: TracesAt = new Map()
  addTraces(tracesAt, traces.slice(0, SAMPLED_ROWS))
  const times = [...tracesAt.keys()].sort()
  const [from, to] = [times[0], times.at(-1)]
  const keys = from && to ? tableTradesIn(journal, account, { from, to }) : []
  return withTableFacts(journal, keys).some(({ facts }) => lastRowOf(facts, tracesAt, new Set()))
}

/** `recordOf` gives the record that a trade of the file is stored in. */
export async function findRetold(
  journal: Journal,
  account: string,
  file: CheckedAccount,
  { recordOf, signal }: { recordOf(trade: FileTrade): JournalRecord; signal: AbortSignal },
): Promise<Retold | undefined> {
  const { traces, positions } = file
  const keys = traces ? tableTradesIn(journal, account, traces) : []
  if (!traces || keys.length === 0) return undefined
  const tracesAt: TracesAt = new Map()
  await writeOrCount(journal, false, unpackTraces(traces), (batch) => addTraces(tracesAt, batch))
  const inFile = new Set<string>()
  await writeOrCount(journal, false, readBatches<FileTrade[]>(positions, signal), (batch) => {
    for (const trade of batch.flat()) inFile.add(recordOf(trade).id)
  })

  const retold: Retold = { earlier: new Map(), own: new Set(), strays: [] }
  const taken = new Set<Trace>()
  await writeOrCount(journal, false, batchesOf(keys, signal), (batch) => {
    for (const { record, facts } of withTableFacts(journal, batch)) {
      const row = lastRowOf(facts, tracesAt, taken)
      if (!row) continue
      taken.add(row)
      if (inFile.has(record.id)) retold.own.add(record.id)
      else if (row.owner === undefined) retold.strays.push(record.id)
      else cached(retold.earlier, row.owner, () => []).push(record.id)
    }
  })
  return retold
}

/**
 * Joins to a trade the records that were made of its rows. Tells whether there were any. A trader who deleted some
 * of them was tidying up, and one who deleted all meant the trade.
 */
export function joinEarlier(
  records: Records,
  retold: Retold,
  trade: FileTrade,
  own: JournalRecord,
  writer?: Writer,
): boolean {
  const earlier = retold.earlier.get(nameInFile(trade))?.map((one) => records.get('trade', one)) ?? []
  const kept = earlier.filter((record) => !isTrashed([record]))
  const { id } = own
  const joining = kept.length > 0 || factsOf(own) ? kept : earlier
  for (const record of joining) writer?.set(record, { sameAs: id })
  if (kept.length > 0 && retold.own.has(id) && isTrashed([own])) writer?.set(own, { trashed: null })
  return joining.length > 0
}

/** A reversed position may be held under the reversing order's number too. The one that has closed less gives way. */
export function joinListed(
  records: Records,
  account: string,
  trade: FileTrade,
  own: JournalRecord,
  writer?: Writer,
): boolean {
  const listed =
    trade.listedAs === undefined ? undefined : records.find('trade', ticketId(account, trade.listedAs))
  const facts = listed && factsOf(listed)?.facts
  if (!facts || listed.id === own.id || facts.openTime !== trade.openTime || facts.side !== trade.side)
    return false
  if (listed.fields.sameAs ?? own.fields.sameAs ?? isTrashed([listed])) return false
  const [lesser, better] = facts.closings.length > trade.closings.length ? [own, listed] : [listed, own]
  writer?.set(lesser, { sameAs: better.id })
  return true
}

/** They go to Trash, where whatever the trader wrote on them can still be read. */
export function trashStrays(records: Records, ids: string[], writer?: Writer): void {
  for (const record of ids.map((id) => records.get('trade', id)))
    if (!isTrashed([record])) writer?.set(record, { trashed: noteHeads([record]) })
}
