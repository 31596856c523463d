// The query tables of trades, with each trade counted once.
import { readAccount } from '#shared/journal/accounts/account.ts'
import { partOf } from '#shared/journal/trades/parts.ts'
import { factsField, factsOf } from '#shared/journal/trades/ranking.ts'
import { FEEDS, periodOfImport } from '#shared/journal/twins/periods.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { DEFAULT_CLOCK, readingOf } from '#shared/platform/time/brokerClock.ts'
import type { Journal, Projection } from '../../platform/storage/journal.ts'
import type { StoredRecord } from '../../platform/storage/records.ts'
import type { Change } from '../../platform/storage/writer.ts'
import { projectNotes } from '../notes/projections.ts'
import { changesFacts } from '../trades/changes.ts'
import { linkedRecords, writtenPartsOf } from '../trades/parts.ts'
import { projectPositions, tradeProjection } from '../trades/projection.ts'
import { renewPeriods } from './periods.ts'
import { couldHaveTwins, dayNumber, settle, type Days } from './settle.ts'

const bothVersions = ({ record, before }: Change) => (before ? [record, before] : [record])

function regroupsTrades({ record, before }: Change, { db }: Journal): boolean {
  if (record.kind !== 'account') return false
  const [now, was] = [record, before ?? { ...record, fields: {} }].map((version) => {
    const { clock, currency, sameAs, broker } = readAccount(version)
    return JSON.stringify([clock, currency, sameAs, broker?.backtest])
  })
  if (now === was) return false
  // A new account matters only if its trades were synced ahead of it.
  return (
    !!before || db.has(db.query.selectFrom('trade_kinds').select('kind').where('account', '=', record.id))
  )
}

/** A changed record, with every part of the positions that it is in or has left. */
function touchedBy(journal: Journal, change: Change): StoredRecord[] {
  const linked = bothVersions(change).flatMap((version) =>
    linkedRecords(journal, version, factsOf(version)?.facts),
  )
  const parts = linked
    .flatMap((record) => partOf(record) ?? [])
    .flatMap((part) => writtenPartsOf(journal, part))
  return [change.record, ...parts.map(({ record }) => record)]
}

/** Forgets the verdicts that name these records, or else all. Gives the keys on both sides of them. */
function forgetVerdicts({ db }: Journal, records?: StoredRecord[]): number[] {
  type Gone = { key: number; other: number | null }
  const gone = records
    ? records.flatMap(({ key }) =>
        db.statement<Gone>('delete from twins where key = ? or other = ? returning key, other').all(key, key),
      )
    : db.all(db.query.deleteFrom('twins').returning(['key', 'other']))
  return gone.flatMap(({ key, other }) => (other === null ? [key] : [key, other]))
}

function readAgain(journal: Journal, keys: number[]): void {
  const records = [...new Set(keys)].flatMap((key) => journal.records.byKey(key) ?? [])
  if (records.length === 0) return
  projectPositions(journal, records.map(partOf))
  projectNotes(journal, records)
}

function daysOf(records: JournalRecord[], spans: [number, number][]): Days {
  const days = new Set<number>()
  for (const record of records) {
    const facts = factsOf(record)?.facts
    for (const time of facts ? [facts.openTime, ...facts.closings.map((closing) => closing.time)] : [])
      days.add(dayNumber(readingOf(time).wall))
  }
  for (const [from, until] of spans)
    for (let day = dayNumber(from); day <= dayNumber(until); day++) days.add(day)
  return days
}

function settleAll(journal: Journal): void {
  renewPeriods(journal, 'files')
  renewPeriods(journal, 'feeds')
  if (couldHaveTwins(journal)) readAgain(journal, settle(journal, 'all'))
}

const isCoveringImport = (record: JournalRecord) =>
  record.kind === 'import' && periodOfImport(record, () => DEFAULT_CLOCK)
const isFromFeed = ({ record }: Change) => FEEDS.some((source) => record.fields[factsField(source)])

/** A changed trade is first parted from its twin and projected by itself. Then the days around it are judged again. */
export const countedTradeProjection: Projection = {
  kind: 'trade',
  tables: [...tradeProjection.tables, 'twins', 'covered_periods'],
  finishRebuild: settleAll,
  refresh(changes, journal) {
    const { db } = journal
    const isRebuild = changes.every(({ record, before }) => record === before)
    if (isRebuild) return tradeProjection.refresh(changes, journal)

    const isRegrouped = changes.some((change) => regroupsTrades(change, journal))
    const changed = changes.filter(changesFacts)
    const hasVerdicts = db.has(db.query.selectFrom('twins').select('key'))
    const touched = hasVerdicts ? changed.flatMap((change) => touchedBy(journal, change)) : []
    const freed = forgetVerdicts(journal, isRegrouped ? undefined : touched)
    tradeProjection.refresh(changes, journal)
    readAgain(journal, freed)
    if (isRegrouped) return settleAll(journal)

    const spans = [
      ...(changes.some((change) => bothVersions(change).some(isCoveringImport))
        ? renewPeriods(journal, 'files')
        : []),
      ...(changed.some(isFromFeed) ? renewPeriods(journal, 'feeds') : []),
    ]
    if (changed.length + spans.length === 0 || !couldHaveTwins(journal)) return
    const others = [...touched, ...freed.flatMap((key) => journal.records.byKey(key) ?? [])]
    const records = new Set([...changed.flatMap(bothVersions), ...others])
    readAgain(journal, settle(journal, daysOf([...records], spans)))
  },
}
