import type { ImportChoices } from '#shared/sources/importing/calls.ts'
import { ticketId } from '#shared/platform/records/ids.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { CheckedFile } from './storing/checkedFile.ts'
import { findDestination } from './destination.ts'
import { followFirstReadings } from './firstReadings.ts'
import { readingChoices } from './mappings.ts'
import { asker } from './reading/questions.ts'
import { rowKeys } from './reading/rowKeys.ts'
import type { ReadingChoices } from './reading/statement.ts'
import { openingOf } from './rows/trades.ts'
import { tableTrades, withTableFacts } from './storing/tableTrades.ts'

/** Whether a file of fills could go on with a trade: it has a number, or was itself built from fills. */
export function couldBeFromFills(id: string, facts: Facts): boolean {
  return facts.ticket !== undefined || id.startsWith(ticketId(facts.account, rowKeys()(openingOf(facts))))
}

function openAt(journal: Journal, account: string, start: string): Facts[] {
  const day = Date.parse(start.slice(0, 10))
  const query = tableTrades(journal, account)
    .where('opened_at', '<=', day + 2 * DAY)
    .where((eb) => eb.or([eb('result', '=', 'PENDING'), eb('at', '>=', day - 2 * DAY)]))
  return withTableFacts(journal, journal.db.keys(query)).flatMap(({ record, facts }) => {
    if (facts.openTime >= start) return []
    const lasts = !isClosed(facts) || facts.closings.some(({ time }) => time >= start)
    return lasts && couldBeFromFills(record.id, facts) ? [facts] : []
  })
}

/** Reads a file. One of fills is read again where it begins while positions of its account were open. */
export async function readWithOpenPositions(
  journal: Journal,
  choices: ImportChoices,
  read: (reading: ReadingChoices) => Promise<CheckedFile>,
): Promise<CheckedFile> {
  const reading = readingChoices(journal, choices)
  const file = followFirstReadings(journal, await read(reading), choices)
  const openBefore = file.accounts.flatMap((one) => {
    if (!one.fills) return []
    const { account } = findDestination(
      journal,
      one,
      { origin: file.origin, kind: file.mapping?.id ?? file.format, ask: asker(reading, []) },
      choices,
    )
    const trades = openAt(journal, account.id, one.fills.start)
    return trades.length > 0 ? [{ group: one.fills.group, trades }] : []
  })
  return openBefore.length > 0 ? read({ ...reading, openBefore }) : file
}
