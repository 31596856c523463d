import { setImmediate } from 'node:timers/promises'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import { journalFields } from '../../journal/ownFields/journalFields.ts'
import { partsAt } from '../../journal/trades/parts.ts'
import { listTrades } from '../../journal/query/selection.ts'
import { csvLines, csvStart } from './csv.ts'
import { JOURNAL_FORMAT, JOURNAL_VERSION } from './journalFile.ts'
import { sheetLayout, type SheetLayout, type SheetRow } from './sheetColumns.ts'
import { rowWriter } from './tradeRows.ts'

/** Oldest first, a batch at a time, with other calls answered in between. Gives the number of trades. */
async function writeTrades(
  context: Context,
  filter: TradeFilter,
  { own }: SheetLayout,
  add: (rows: SheetRow[]) => void,
): Promise<number> {
  const { journal } = context
  const { columns, rows, parts, span } = listTrades(context, filter)
  const listed = Array.from(rows, (row) => ({ key: columns.trades.key[row] ?? 0, part: parts.get(row) }))
  const rowsOf = rowWriter(journal, own)
  const rowsAt = ({ key, part }: (typeof listed)[number]) => {
    const position = partsAt(journal, key)
    return position ? rowsOf(position, part && { span, counts: part.counts }) : []
  }
  for (const batch of batchesOf(listed)) {
    add(journal.db.snapshot(() => batch.flatMap(rowsAt)))
    await setImmediate()
  }
  return listed.length
}

async function writeJournal({ journal, ports }: Context, write: (text: string) => void): Promise<number> {
  write(
    `{"format":"${JOURNAL_FORMAT}","version":${JOURNAL_VERSION},"exportedAt":"${utcTime(ports.now())}","records":[`,
  )
  let separator = '\n'
  for (const kind of journal.records.kinds()) {
    for (const page of journal.records.pages(kind)) {
      write(separator + page.map(({ id, fields }) => JSON.stringify({ kind, id, fields })).join(',\n'))
      separator = ',\n'
      await setImmediate()
    }
  }
  write('\n]}\n')
  return journal.db.count(journal.db.query.selectFrom('trades').select('key').where('trashed', '=', 0))
}

export const exportHandlers: Handlers<'exports'> = {
  async 'exports.create'({ format, filter }, context) {
    const pieces: Uint8Array[] = []
    const write = (text: string) => void pieces.push(Buffer.from(text))
    const layout = sheetLayout(journalFields(context.journal).own)
    let trades
    if (format === 'json') trades = await writeJournal(context, write)
    else if (format === 'csv') {
      write(csvStart(layout))
      trades = await writeTrades(context, filter, layout, (rows) => write(csvLines(layout, rows)))
    } else {
      // SheetJS is large, and would slow every start.
      const { workbookWriter } = await import('./workbook.ts')
      const workbook = workbookWriter(layout, (bytes) => pieces.push(bytes))
      trades = await writeTrades(context, filter, layout, workbook.add)
      workbook.end()
    }
    const day = wallText(readSettings(context).zone, context.ports.now()).slice(0, 10)
    const fileName = `pipbook-${format === 'json' ? 'journal' : 'trades'}-${day}.${format}`
    return { fileName, trades, bytes: new Uint8Array(Buffer.concat(pieces)) }
  },
}
