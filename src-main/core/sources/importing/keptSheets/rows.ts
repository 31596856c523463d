// The rows of a table as it is now, and as earlier imports stored them.
import { sql } from 'kysely'
import type { ToldTrade } from '#shared/journal/trades/facts.ts'
import { factsField, factsOf } from '#shared/journal/trades/ranking.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { isFromFile, type JournalRecord } from '#shared/platform/records/record.ts'
import { batchesOf } from '../../../platform/storage/batches.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import { readBatches, type CheckedAccount } from '../storing/checkedFile.ts'
import type { LoggedImport } from '../storing/log.ts'
import type { FileTrade } from '../reading/statement.ts'
import { nameInFile } from '../reading/trace.ts'
import { writeOrCount } from '../storing/writeOrCount.ts'
import { cellsOf, type Cells } from './likeness.ts'

export interface SheetRow {
  /** The id of its record. For a row of the file, the id that its ticket or its facts give it. */
  id: string
  cells: Cells
  closedAt: string[]
}

export interface FileRow extends SheetRow {
  name: string
  /** Its id is made from its ticket, and so outlives a correction. */
  hasTicket: boolean
}

export interface HeldRow extends SheetRow {
  key: number
  addedBy: LoggedImport | undefined
  /** It is neither in Trash nor a part of another source's trade. */
  standsAlone: boolean
}

const closedAt = ({ closings }: ToldTrade) => closings.map(({ time }) => time)

export async function fileRows(
  journal: Journal,
  file: CheckedAccount,
  recordOf: (trade: FileTrade) => JournalRecord,
  signal: AbortSignal,
): Promise<FileRow[]> {
  const rows: FileRow[] = []
  await writeOrCount(journal, false, readBatches<FileTrade[]>(file.positions, signal), (batch) => {
    for (const trade of batch.flat())
      rows.push({
        id: recordOf(trade).id,
        name: nameInFile(trade),
        hasTicket: trade.rowKey === undefined,
        cells: cellsOf(trade, trade.notes?.rationale),
        closedAt: closedAt(trade),
      })
  })
  return rows
}

/** The keys of an account's trade records that have this field. The query tables leave out twins and later parts. */
export function keysWithField({ db }: Journal, account: string, field: string): number[] {
  const query = db.query
    .selectFrom('records')
    .select('key')
    .where('kind', '=', 'trade')
    // Its ids begin with the account and a slash, and 0 is the character after the slash.
    .where('id', '>', `${account}/`)
    .where('id', '<', `${account}0`)
    .where(sql`instr(fields, ${`"${field}`})`, '>', 0)
  return db.keys(query).sort((a, b) => a - b)
}

export async function heldRows(
  journal: Journal,
  account: string,
  history: LoggedImport[],
  signal: AbortSignal,
): Promise<HeldRow[]> {
  const imports = new Map(history.map((entry) => [entry.id, entry]))
  const keys = keysWithField(journal, account, factsField('table'))
  const rows: HeldRow[] = []
  await writeOrCount(journal, false, batchesOf(keys, signal), (batch) => {
    for (const record of batch.map((key) => journal.records.byKey(key))) {
      const shown = record && factsOf(record)
      const facts = shown && (shown.source === 'table' ? shown : factsOf(record, ['table']))?.facts
      if (!facts) continue
      const text = record.fields.rationale?.heads.find(isFromFile)?.value
      rows.push({
        id: record.id,
        key: record.key,
        cells: cellsOf(facts, typeof text === 'string' ? text : undefined),
        closedAt: closedAt(facts),
        addedBy: imports.get(facts.addedBy ?? ''),
        standsAlone: shown.source === 'table' && !record.fields.sameAs?.heads.length && !isTrashed([record]),
      })
    }
  })
  return rows
}

/** `2026-03-02 EURUSD buy 0.5, 120` */
export function describeRow({ cells: { day, clock, instrument, side, lots, net } }: SheetRow): string {
  const direction = side && { LONG: 'buy', SHORT: 'sell' }[side]
  return `${[day, clock, instrument, direction, lots].filter(Boolean).join(' ')}, ${net ?? 'open'}`
}
