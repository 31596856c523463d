// A deleted account waits in Trash. Its trades do not change, so restoring it brings back all that it had.
import { factsField } from '#shared/journal/trades/ranking.ts'
import { noteHeads } from '#shared/journal/trades/trash.ts'
import { readValues } from '#shared/platform/records/read.ts'
import { headIds, type JournalRecord } from '#shared/platform/records/record.ts'
import { textSchema } from '#shared/platform/records/values.ts'
import { erase, writeFields } from '#shared/platform/records/write.ts'
import { PLAN_KIND, waitingPlans } from '../discipline/sizing/waitingPlans.ts'
import {
  deletedAccounts,
  memberIds,
  requireAccount,
  keysIn,
  positionKeys,
} from '../journal/accounts/accounts.ts'
import { accountFigures } from '../journal/accounts/figures.ts'
import { byIdea } from '../journal/trades/currentIdeas.ts'
import { keepNotesInIdea, notedAmong, positionsAt } from '../journal/trades/ideaNotes.ts'
import { writtenPartsAt } from '../journal/trades/parts.ts'
import type { HandlersOf } from '../platform/calls/handler.ts'
import { digest } from '../platform/ports/digest.ts'
import { batchesOf } from '../platform/storage/batches.ts'
import type { Journal } from '../platform/storage/journal.ts'
import { importLog } from '../sources/importing/storing/log.ts'

const NOTHING_TYPED = digest([])

const recordsAt = (journal: Journal, key: number): JournalRecord[] =>
  writtenPartsAt(journal, key)?.map(({ record }) => record) ?? []

/** Stands for every note and hand-entered trade in an account. A delete stores it, to tell what it did not see. */
function typedIn(journal: Journal, account: string): string {
  const heads = positionKeys(journal, memberIds(journal, account)).flatMap((key) => {
    const records = recordsAt(journal, key)
    return [...noteHeads(records), ...records.flatMap(({ fields }) => headIds(fields[factsField('manual')]))]
  })
  return digest([...new Set(heads)].sort())
}

/** Gives the deleted accounts that may be erased. One that has been written in since it was deleted is restored. */
export function settleDeletedAccounts(journal: Journal): { erasable: string[]; restored: string[] } {
  return journal.write((writer) => {
    const [erasable, restored]: [string[], string[]] = [[], []]
    for (const { id, name } of deletedAccounts(journal)) {
      const record = journal.records.get('account', id)
      const seen = [NOTHING_TYPED, ...readValues([record], 'deleted', textSchema)]
      if (seen.includes(typedIn(journal, id))) erasable.push(id)
      else {
        writer.set(record, { deleted: null })
        restored.push(name)
      }
    }
    return { erasable, restored }
  })
}

/** Safe to repeat. Gives the number of its trades. */
export async function eraseAccount(journal: Journal, account: string): Promise<number> {
  const { records } = journal
  const members = memberIds(journal, account)
  const count = keysIn(journal, 'trades', members).length
  await journal.writeBatches(batchesOf(positionKeys(journal, members)), (keys, writer) => {
    for (const key of keys) for (const record of recordsAt(journal, key)) writer.erase(record)
  })
  journal.write((writer) => {
    const imports = importLog(journal).filter((entry) => members.includes(entry.account))
    const plans = waitingPlans(journal).filter((plan) => members.includes(plan.account))
    const rest = [
      ...keysIn(journal, 'cash_entries', members).flatMap((key) => records.byKey(key) ?? []),
      ...imports.map(({ id }) => records.get('import', id)),
      ...plans.map(({ id }) => records.get(PLAN_KIND, id)),
    ]
    for (const record of rest) writer.erase(record)
    // It stays deleted, so that what its terminal still sends goes to Trash.
    for (const record of members.map((id) => records.get('account', id)))
      writer.put(record, writeFields(erase(record, writer.stamp), { deleted: NOTHING_TYPED }, writer.stamp))
  })
  return count
}

export const deleteAccountHandlers: HandlersOf<`accounts.${'delete' | 'restore' | 'deleted'}`> = {
  'accounts.delete'({ id }, { journal }) {
    const ideas = byIdea(journal, keysIn(journal, 'trades', memberIds(journal, id)))
    journal.write((writer) => {
      requireAccount(journal, id)
      for (const { chosen, others } of ideas) {
        const copies = others.filter((key) => !chosen.includes(key))
        for (const parts of copies.length > 0 ? notedAmong(journal, chosen) : [])
          keepNotesInIdea(writer, parts, positionsAt(journal, copies))
      }
      writer.update('account', id, { deleted: typedIn(journal, id) })
    })
  },

  'accounts.restore': ({ id }, { journal }) =>
    journal.write((writer) => {
      requireAccount(journal, id)
      writer.update('account', id, { deleted: null })
    }),

  'accounts.deleted': (_, { journal }) =>
    deletedAccounts(journal).map((account) => accountFigures(journal, account)),
}
