// A later period's fills that were imported first were matched without the positions that this file hands on to them.
// Exits with no entry are joined afterwards. Any other fill would have to be matched again, which needs its file.
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { counted, listed } from '#shared/platform/text/words.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import { isClosed } from '#shared/journal/trades/figures.ts'
import { factsOf } from '#shared/journal/trades/ranking.ts'
import { writtenPartsAt } from '../../journal/trades/parts.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { closes, withExit } from './laterExits.ts'
import { couldBeFromFills } from './openBefore.ts'
import { describeTrade } from './reading/describe.ts'
import type { Ask } from './reading/questions.ts'
import type { FileTrade } from './reading/statement.ts'
import { readBatches, type CheckedAccount } from './storing/checkedFile.ts'
import { nameInListing, readListings } from './storing/listings.ts'
import { importLog } from './storing/log.ts'
import { tableTrades, withTableFacts } from './storing/tableTrades.ts'
import { writeOrCount } from './storing/writeOrCount.ts'

type Held = ReturnType<typeof withTableFacts>[number]

const fillTimes = ({ openTime, entries = [], closings }: Facts) => [
  openTime,
  ...[...entries, ...closings].map(({ time }) => time),
]

/** The held trades whose fills would have been matched otherwise, had `position` been known. `held` is oldest first. */
function matchedWithout(position: Facts, own: JournalRecord, held: Held[]): Held[] {
  const known = factsOf(own, ['table'])?.facts
  const knownTimes = new Set(known && fillTimes(known))
  if (fillTimes(position).every((time) => knownTimes.has(time))) return []
  const until = position.asOf ?? position.closings.at(-1)?.time ?? ''
  const later = held.filter(
    ({ record, facts }) =>
      (record.id === own.id || !isClosed(position)) &&
      facts.symbol === position.symbol &&
      facts.ticket === position.ticket &&
      fillTimes(facts).some((time) => time > until),
  )
  for (const [index, { facts }] of later.entries()) {
    if (facts.openPrice !== undefined || !closes(facts, position)) return later.slice(index)
    position = withExit(position, facts)
    if (isClosed(position)) break
  }
  return []
}

/** `recordOf` gives the record that a trade of the file is stored in. */
export async function askAboutLaterFills(
  journal: Journal,
  account: string,
  { fills, positions }: CheckedAccount,
  { recordOf, signal, ask }: { recordOf(trade: FileTrade): JournalRecord; signal: AbortSignal; ask: Ask },
): Promise<void> {
  if (!fills) return
  const since = Date.parse(fills.start.slice(0, 10)) - 2 * DAY
  const keys = journal.db.keys(
    tableTrades(journal, account)
      .where((eb) => eb.or([eb('result', '=', 'PENDING'), eb('at', '>=', since)]))
      .orderBy('opened_at'),
  )
  if (keys.length === 0) return
  const handedOn: FileTrade[] = []
  await writeOrCount(journal, false, readBatches<FileTrade[]>(positions, signal), (batch) => {
    handedOn.push(...batch.flat().filter((trade) => !isClosed(trade) || trade.openTime < fills.start))
  })
  if (handedOn.length === 0) return
  const held: Held[] = []
  await writeOrCount(journal, false, batchesOf(keys, signal), (batch) => {
    held.push(...withTableFacts(journal, batch).filter((one) => couldBeFromFills(one.record.id, one.facts)))
  })
  const clashes = handedOn.flatMap((trade) => {
    const later = matchedWithout({ account, ...trade }, recordOf(trade), held)
    return later.length > 0 ? { trade, later } : []
  })
  // With the exits that were joined to them, which may be another import's.
  const later = clashes
    .flatMap((clash) => clash.later)
    .flatMap(({ record }) => writtenPartsAt(journal, record.key) ?? [])
  if (later.length === 0) return
  // Trades that an Undo kept for their notes are mended when their file comes in again.
  const imports = importLog(journal).filter(({ id, state, listings = [], ...entry }) => {
    if (entry.account !== account || state === 'undone') return false
    const names = readListings(journal.records, listings)
    return later.some(
      ({ record, facts }) =>
        (facts.addedBy === id && facts.openTime >= fills.start) || names.has(nameInListing(record)),
    )
  })
  if (imports.length === 0) return
  const files = listed([...new Set(imports.map(({ fileName }) => `"${fileName}"`))])
  ask({
    code: 'later-fills',
    text: `Later fills in the same symbols came in from ${files}, before these positions were known. If they add to or close them, cancel, undo ${files} under Imports, and import the files oldest first.`,
    rows: clashes.map(({ trade }) => describeTrade(trade)),
    answers: [
      {
        value: 'separate',
        label: 'The later fills are other trades',
        gives: `${counted(clashes.length, 'position')} kept apart from them`,
      },
    ],
  })
}
