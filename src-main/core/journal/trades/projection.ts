import { isErased } from '#shared/platform/records/write.ts'
import { namedBy, partOf } from '#shared/journal/trades/parts.ts'
import { factsOf } from '#shared/journal/trades/ranking.ts'
import { readTrade, type Trade } from '#shared/journal/trades/trade.ts'
import { isSetAside } from '#shared/journal/twins/countOnce.ts'
import { accountLookup, changesAClock } from '../accounts/accounts.ts'
import type { Journal, Projection } from '../../platform/storage/journal.ts'
import type { Change } from '../../platform/storage/writer.ts'
import { linkedRecords, partsOf, verdictAt, type StoredPart, type Parts } from './parts.ts'
import { QueryRows } from './queryRows.ts'
import { forgetTrade } from '../columns/columnCache.ts'
import type { BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { cached } from '#shared/platform/caching/cached.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** Adds a feature's own rows for a position, whenever it is projected. */
    projectPosition: ((journal: Journal, parts: Parts, trade: Trade, clock: BrokerClock) => void)[]
  }
}

function removeRows(journal: Journal, key: number): void {
  const { db } = journal
  forgetTrade(journal, key)
  db.statement('delete from trade_rows where key = ?').run(key)
  db.statement('delete from trade_values where key = ?').run(key)
  db.statement('delete from part_closings where trade = ?').run(key)
  db.statement('delete from trade_exits where key = ?').run(key)
}

/** Clears a changed record's rows and renews its links. Gives the parts whose position must be read again. */
function relink(journal: Journal, { record, before }: Change): (StoredPart | undefined)[] {
  const { db } = journal
  const part = partOf(record)
  if (before) {
    removeRows(journal, record.key)
    db.statement('delete from trade_links where part = ?').run(record.key)
  }
  for (const target of part ? namedBy(record, part.facts) : []) {
    db.statement('insert or ignore into trade_links (part, target) values (?, ?)').run(record.key, target)
  }
  if (!before || before === record) return [part]
  // Its former neighbours may now be positions of their own.
  return [part, ...linkedRecords(journal, before, factsOf(before)?.facts).map(partOf)]
}

/** Writes the rows of these parts' positions. `cleared` has the keys that have no rows to remove. */
export function projectPositions(
  journal: Journal,
  stale: (StoredPart | undefined)[],
  cleared = new Set<number>(),
): void {
  const done = new Set<number>()
  const accountOf = accountLookup(journal)
  const gathered = new Map<string, QueryRows>()
  // Most journals have no partial close or twin, and need no search for other parts.
  const { db } = journal
  const hasTwins = db.has(db.query.selectFrom('twins').select('key'))
  const hasLinks = hasTwins || db.has(db.query.selectFrom('trade_links').select('part'))
  for (const part of stale) {
    if (!part || done.has(part.record.key)) continue
    const [first, ...later] = hasLinks ? partsOf(journal, part) : [part]
    for (const { record } of [first, ...later]) {
      if (!cleared.has(record.key)) removeRows(journal, record.key)
      done.add(record.key)
    }
    const trade = readTrade([first, ...later])
    const { facts, source, trashed } = trade
    if (hasTwins && !trashed && isSetAside(verdictAt(journal, first.record.key)?.state)) continue
    const { account } = facts
    const placing = `${source} ${trashed} ${account}`
    const rows = cached(
      gathered,
      placing,
      () => new QueryRows(db, { account, shownUnder: accountOf(account), source, trashed }),
    )
    rows.add(first.record.key, trade)
    for (const project of journal.hooks.projectPosition)
      project(journal, [first, ...later], trade, accountOf(account).clock)
  }
  for (const rows of gathered.values()) rows.flush()
}

export const tradeProjection: Projection = {
  kind: 'trade',
  tables: ['trade_kinds', 'trade_rows', 'trade_values', 'part_closings', 'trade_links', 'trade_exits'],
  refresh(changes, journal) {
    const changed = changes.filter(({ record }) => record.kind === 'trade')
    const stale = changed.flatMap((change) => relink(journal, change))
    if (changesAClock(changes, journal, 'trades')) return journal.reproject(tradeProjection)

    projectPositions(journal, stale, new Set(changed.map(({ record }) => record.key)))
    const { db } = journal
    // The symbol of an erased trade must leave the file too.
    if (changed.some(({ record, before }) => before && isErased(record) && !isErased(before)))
      db.run(
        db.query
          .deleteFrom('trade_kinds')
          .where('kind', 'not in', db.query.selectFrom('trade_rows').select('kind')),
      )
  },
}
