// Most trades of most files are plain, and either new or held just as the file has them. Those are stored or skipped
// from the text and figures that the worker made, exactly as `planPosition` and the projection would do it. Any other
// position goes through those.
import type { AccountPreview } from '../../../src-shared/api/imports.ts'
import { ticketId } from '../../../src-shared/records/ids.ts'
import { factsField } from '../../../src-shared/trades/ranking.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Journal } from '../storage/journal.ts'
import type { Writer } from '../storage/writer.ts'
import { QueryRows } from '../trades/queryRows.ts'
import type { PositionBatch } from './packedPositions.ts'
import { startOf, textAt } from './packedTexts.ts'
import { planPosition, type Target } from './plan.ts'
import type { FileTrade } from './statement.ts'

type Counts = Pick<AccountPreview, 'imported' | 'updated' | 'skipped' | 'inTrash'>

/** Where the position's first part is looked for first. */
function firstId(account: string, [part]: FileTrade[]): string {
  return part?.stored?.id ?? ticketId(account, part?.rowKey ?? part?.ticket ?? '')
}

/** For a trade with no record: tells whether it is neither held as a later leg nor named as the rest of a position. */
function unknownTo({ db, records }: Journal, { account, source, ticketsRepeat }: Target) {
  const hasLinks = db.statement('select 1 from trade_links limit 1').get() !== undefined
  const linkTo = db.statement('select 1 from trade_links where target = ? limit 1')
  const mayBeLaterLeg = ticketsRepeat && source !== 'table'
  return (id: string, key: string): boolean =>
    !(mayBeLaterLeg && records.has('trade', ticketId(account, key, 1))) && !(hasLinks && linkTo.get(id))
}

/** A record as one import left it: its field, and the facts up to the import's id. */
const AS_IMPORTED =
  /^\{"([\w.]+)":\{"heads":\[\{"id":"[\w-]+","value":\{(.*),"addedBy":"[\w-]+"\},"at":\d+\}\],"replaced":\[\]\}\}$/

/** A later report of the same trade differs in the time that it was saved, which is no improvement. */
const undated = (facts: string) => facts.replace(/,"asOf":"[^"]*"/, '')

/** Tells whether a record's text holds a plain trade's facts from the target's source, and nothing else. */
function holdsOnly({ account, source }: Target) {
  const start = `"account":${JSON.stringify(account)},`
  return (record: string, facts: string): boolean => {
    const [, field, held = ''] = AS_IMPORTED.exec(record) ?? []
    return field === factsField(source) && undated(held) === start + undated(facts.slice(1, -1))
  }
}

function plainInserts(journal: Journal, target: Target, batch: PositionBatch, writer: Writer) {
  const { account, source, importId } = target
  const { bytes, ends } = batch.json
  const { clock } = accountLookup(journal)(account)
  const rows = new QueryRows(journal.db, { account, source, clock, trashed: false })
  const insert = writer.inserter('trade', factsField(source), {
    before: `{"account":${JSON.stringify(account)},`,
    bytes,
    after: `,"addedBy":${JSON.stringify(importId)}}`,
  })
  return {
    add(id: string, index: number) {
      // The facts, without their braces.
      const key = insert(id, startOf(batch.json, index) + 1, (ends[index] ?? 0) - 1)
      rows.add(key, batch.figures(index))
    },
    flush: () => rows.flush(),
  }
}

/** Adds a batch's positions to `counts`, and stores them if it is given a writer. */
export function planBatch(
  journal: Journal,
  target: Target,
  batch: PositionBatch,
  counts: Counts,
  writer?: Writer,
): void {
  const others = batch.keys.map((key, index) => (key ? undefined : batch.parts(index)))
  const ids = batch.keys.map((key, index) =>
    key ? ticketId(target.account, key) : firstId(target.account, others[index] ?? []),
  )
  journal.records.expect('trade', ids)
  const isUnknown = unknownTo(journal, target)
  const isUnchanged = holdsOnly(target)
  const inserts = writer && plainInserts(journal, target, batch, writer)
  ids.forEach((id, index) => {
    const key = batch.keys[index]
    const record = key ? journal.records.text('trade', id) : undefined
    if (record && isUnchanged(record, textAt(batch.json, index))) {
      counts.skipped += 1
      return
    }
    if (key && !record && isUnknown(id, key)) {
      inserts?.add(id, index)
      counts.imported += 1
      return
    }
    const { outcome, trashed } = planPosition(target, others[index] ?? batch.parts(index), writer)
    counts[outcome] += 1
    counts.inTrash += Number(trashed)
  })
  inserts?.flush()
}
