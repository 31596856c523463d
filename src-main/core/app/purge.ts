import { z } from 'zod'
import { KEPT_FIELD, readKeptAmounts } from '#shared/discipline/limits/keptAmounts.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { isTrashed } from '#shared/journal/trades/trash.ts'
import { requireBackup } from '../journal/backups/backupFiles.ts'
import { restoreOf, RESTORING } from '../journal/backups/restore.ts'
import { writeBackup } from '../journal/backups/writeBackup.ts'
import type { Context, HandlersOf } from '../platform/calls/handler.ts'
import { LISTING_KIND } from '../sources/importing/storing/listings.ts'
import { eraseKeeping, eraseLimitedAccounts, positionEraser } from '../discipline/limits/keepAmounts.ts'
import { eraseDeletedMissed } from '../discipline/missed/stored.ts'
import { eraseScreenshots } from '../journal/screenshots/files.ts'
import { batchesOf } from '../platform/storage/batches.ts'
import type { Journal } from '../platform/storage/journal.ts'
import { doLongWork, type LongWork } from '../platform/storage/unfinishedWork.ts'
import { afterErasing } from '../journal/trades/afterErasing.ts'
import { partsAt } from '../journal/trades/parts.ts'
import type { Output } from '#shared/platform/api/call.ts'
import { eraseAccount, settleDeletedAccounts } from './deleteAccount.ts'
import type { Ports } from '../platform/ports/ports.ts'

/** `trash` has the keys that were in Trash when it was emptied, so that what is deleted later stays there. */
const erasingSchema = z.object({
  trash: z.array(z.int()),
  accounts: z.array(z.string()).default([]),
  isPurge: z.boolean(),
})
type Erasing = z.infer<typeof erasingSchema>

/** Erases trades and accounts in Trash, and then every copy of what has been erased. Gives the number of those trades. */
async function finishErasing(
  journal: Journal,
  { trash, accounts, isPurge }: Erasing,
  { ports }: { ports: Ports },
): Promise<number> {
  const erasePosition = positionEraser(journal, ports.now())
  let erased = 0
  await journal.writeBatches(batchesOf(trash), (keys, writer) => {
    for (const key of keys) {
      const parts = partsAt(journal, key)
      if (!parts || !isTrashed(parts.map((part) => part.record))) continue
      erasePosition(parts, writer)
      erased += 1
    }
  })
  for (const account of accounts) erased += await eraseAccount(journal, account)
  afterErasing(journal, isPurge)
  await eraseScreenshots(journal)
  return erased
}

export const ERASING: LongWork<Erasing, { ports: Ports }> = {
  kind: 'erase',
  details: erasingSchema,
  settle: finishErasing,
}

async function eraseEverything(journal: Journal, now: number): Promise<void> {
  const limited = await eraseLimitedAccounts(journal, now)
  for (const kind of ['trade', 'missed', 'cash', 'import', LISTING_KIND]) {
    await journal.writeBatches(journal.records.pages(kind), (page, writer) => {
      for (const { id } of page) {
        const record = journal.records.get(kind, id)
        const amounts = readKeptAmounts(record)
        const kept = amounts && limited.includes(amounts.account) ? amounts : undefined
        const holdsValues = Object.entries(record.fields).some(
          ([name, { heads }]) => name !== 'erased' && !(kept && name === KEPT_FIELD) && heads.length,
        )
        if (holdsValues || !isErased(record)) eraseKeeping(writer, record, kept)
      }
    })
  }
}

/**
 * Erases every trade, missed trade, cash entry and past import, once a backup is safely on disk. Accounts and settings stay.
 * If it stops with trades left, the backup is restored: finishing later could erase trades entered since.
 */
async function purge({ journal, ports }: Context): Promise<{ backup: string }> {
  const backup = await writeBackup(journal, 'before-purge', ports.now())
  const restore = restoreOf(journal, requireBackup(journal.file, backup))
  await doLongWork(journal, RESTORING, restore, async (takingBack) => {
    await eraseEverything(journal, ports.now())
    const rest = { trash: [], accounts: [], isPurge: true }
    await doLongWork(journal, ERASING, rest, () => {
      takingBack.clear()
      return finishErasing(journal, rest, { ports })
    })
  })
  return { backup }
}

async function emptyTrash({ journal, ports }: Context): Promise<Output<'trades.emptyTrash'>> {
  const { db } = journal
  const { erasable, restored } = settleDeletedAccounts(journal)
  const trash = db.keys(db.query.selectFrom('trades').select('key').where('trashed', '=', 1))
  const erasing = { trash, accounts: erasable, isPurge: false }
  const erased = await doLongWork(journal, ERASING, erasing, () => {
    eraseDeletedMissed(journal)
    return finishErasing(journal, erasing, { ports })
  })
  return { erased, ...(restored.length > 0 && { restored }) }
}

export const purgeHandlers: HandlersOf<'trades.purge' | 'trades.emptyTrash'> = {
  'trades.purge': (_, context) => purge(context),
  'trades.emptyTrash': (_, context) => emptyTrash(context),
}
