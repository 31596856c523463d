// What was lost stays lost: an erase leaves its times and amounts for the loss limits.
import { readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import { movesBalance } from '#shared/journal/accounts/balance.ts'
import { marketOf, type Market } from '#shared/sources/prices/pricing.ts'
import { KEPT_FIELD, UNCOUNTED_FIELD, type KeptAmounts } from '#shared/discipline/limits/keptAmounts.ts'
import { headIds, type JournalRecord } from '#shared/platform/records/record.ts'
import { erase, isErased, writeFields } from '#shared/platform/records/write.ts'
import {
  accountLookup,
  allAccounts,
  listAccounts,
  memberIds,
  keysIn,
} from '../../journal/accounts/accounts.ts'
import { cashRows } from '../../journal/accounts/cashRows.ts'
import { pricingOf } from '../../journal/columns/lotSizes.ts'
import { batchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { partsAt, type StoredPart, type Parts } from '../../journal/trades/parts.ts'
import { erasedAmounts } from './erasedAmounts.ts'
import { liveOf } from './statuses.ts'
import { rulesOf } from './storedRules.ts'
import { amountsOfDeleted, keysYetToBeListed } from './unmatchedAmounts.ts'

export function eraseKeeping(writer: Writer, record: JournalRecord, kept: KeptAmounts | undefined): void {
  writer.put(record, writeFields(erase(record, writer.stamp), { [KEPT_FIELD]: kept }, writer.stamp))
}

/** Gives a way to erase a position. It reads the columns, so it is called before the write. */
export function positionEraser(journal: Journal, now: number) {
  const accountOf = accountLookup(journal)
  const markets = new Map<string, Market>(
    listAccounts(journal).map((account) => [
      account.id,
      marketOf(pricingOf(journal, account), liveOf(journal, account), now),
    ]),
  )
  return (parts: Parts, writer: Writer): void => {
    const account = accountOf(parts[0].facts.account)
    const kept = amountsOfDeleted(
      journal,
      parts,
      markets.get(account.id) ?? marketOf(account, undefined, now),
    )
    for (const { record } of parts) eraseKeeping(writer, record, kept.get(record.id))
  }
}

/** Erases the trades and cash entries of the accounts that have limits, and gives those accounts' ids. */
export async function eraseLimitedAccounts(journal: Journal, now: number): Promise<string[]> {
  const limited = allAccounts(journal).flatMap(({ id }) => (rulesOf(journal, id) ? [id] : []))
  const erasePosition = positionEraser(journal, now)
  const keys = [...keysYetToBeListed(journal, limited), ...keysIn(journal, 'trades', limited)]
  await journal.writeBatches(batchesOf(keys), (batch, writer) => {
    for (const key of batch) {
      const parts = partsAt(journal, key)
      if (parts) erasePosition(parts, writer)
    }
  })
  const leaders = listAccounts(journal).filter(({ id }) => limited.includes(id))
  const entries = leaders.flatMap(({ id }) => cashRows(journal, memberIds(journal, id)).filter(movesBalance))
  journal.write((writer) => {
    for (const { id, kind } of entries) {
      const record = journal.records.get('cash', id)
      const entry = readCashEntry(record)
      if (!entry) continue
      const cash = { time: entry.time, amount: entry.amount, isResult: kind !== 'transfer' }
      eraseKeeping(writer, record, { account: entry.account, closings: [], cash })
    }
  })
  return limited
}

/** Takes deleted trades out of an account's limits: one, or with no `trade` all, and the erased cash entries with them. */
export function stopCounting(journal: Journal, writer: Writer, account: string, trade?: string): void {
  const { db, records } = journal
  const members = memberIds(journal, account)
  const inTrash = db
    .keys(
      db.query.selectFrom('trades').select('key').where('account', 'in', members).where('trashed', '=', 1),
    )
    .map((key): StoredPart[] => partsAt(journal, key) ?? [])
    .filter((parts) => trade === undefined || parts.some(({ record }) => record.id === trade))
    .flatMap((parts) => parts.map(({ record }) => record))
  const erased = (['trade', 'cash'] as const).flatMap((kind) =>
    erasedAmounts(journal, kind, members)
      .filter(([id]) => trade === undefined || (kind === 'trade' && id === trade))
      .map(([id]) => records.get(kind, id)),
  )
  for (const record of [...inTrash, ...erased])
    writer.set(
      record,
      isErased(record) ? { [KEPT_FIELD]: null } : { [UNCOUNTED_FIELD]: headIds(record.fields.trashed)[0] },
    )
}
