import type { Account } from '../../../src-shared/accounts/account.ts'
import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { toInstant } from '../../../src-shared/time/brokerClock.ts'
import { closingCosts, closingNet } from '../../../src-shared/trades/figures.ts'
import { factsOf } from '../../../src-shared/trades/ranking.ts'
import { readTrade, type Trade } from '../../../src-shared/trades/trade.ts'
import { accountLookup, changesAClock } from '../accounts/accounts.ts'
import { BulkInsert } from '../storage/bulkInsert.ts'
import type { Database } from '../storage/database.ts'
import type { Journal, Projection } from '../storage/journal.ts'
import type { Change } from '../storage/writer.ts'
import { linkedRecords, namedBy, partOf, partsOf, type StoredPart } from './parts.ts'

function removeRows({ db, ledger }: Journal, key: number): void {
  ledger.forget(key)
  db.statement('delete from trades where key = ?').run(key)
  db.statement('delete from closings where trade = ?').run(key)
}

function tablesIn(db: Database) {
  // prettier-ignore
  const columns = ['key', 'account', 'ticket', 'symbol', 'instrument', 'side', 'lots', 'opened_at', 'open_price', 'source', 'at', 'result', 'net', 'r', 'open_costs', 'trashed'] as const
  return {
    trades: new BulkInsert(db, 'trades', columns),
    closings: new BulkInsert(db, 'closings', ['trade', 'position', 'closed_at', 'net', 'costs']),
  }
}

function insertRows(
  { trades, closings }: ReturnType<typeof tablesIn>,
  key: number,
  { facts, source, result, net, r, trashed }: Trade,
  { clock }: Account,
): void {
  const openedAt = toInstant(facts.openTime, clock)
  let closedAt = 0
  for (const [position, closing] of facts.closings.entries()) {
    closedAt = toInstant(closing.time, clock)
    const amount = facts.closings.length === 1 ? net : closingNet(closing)
    if (amount === undefined) continue
    closings.add(key, position, closedAt, Number(amount), Number(closingCosts(closing)))
  }
  trades.add(
    key,
    facts.account,
    facts.ticket === undefined ? null : Number(facts.ticket) || 0,
    facts.symbol,
    instrumentOf(facts.symbol),
    facts.side ?? null,
    Number(facts.lots),
    openedAt,
    facts.openPrice === undefined ? null : Number(facts.openPrice),
    source,
    result === 'PENDING' ? openedAt : closedAt,
    result,
    net === undefined ? null : Number(net),
    r ?? null,
    facts.openCosts === undefined ? null : Number(facts.openCosts),
    Number(trashed),
  )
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

export const tradeProjection: Projection = {
  kind: 'trade',
  tables: ['trades', 'closings', 'trade_links'],
  refresh(changes, journal) {
    const changed = changes.filter(({ record }) => record.kind === 'trade')
    const stale = changed.flatMap((change) => relink(journal, change))
    if (changesAClock(changes, journal, 'trades')) return journal.reproject(tradeProjection)

    const cleared = new Set(changed.map(({ record }) => record.key))
    const done = new Set<number>()
    const accountOf = accountLookup(journal)
    const tables = tablesIn(journal.db)
    // Most journals have no partial close or merge, and need no search for other parts.
    const hasLinks = journal.db.statement('select 1 from trade_links limit 1').get() !== undefined
    for (const part of stale) {
      if (!part || done.has(part.record.key)) continue
      const [first, ...later] = hasLinks ? partsOf(journal, part) : [part]
      for (const { record } of [first, ...later]) {
        if (!cleared.has(record.key)) removeRows(journal, record.key)
        done.add(record.key)
      }
      insertRows(tables, first.record.key, readTrade(first, later), accountOf(first.facts.account))
    }
    tables.trades.flush()
    tables.closings.flush()
  },
}
