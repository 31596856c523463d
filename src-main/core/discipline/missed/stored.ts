import { missedSchema } from '#shared/discipline/missed/missed.ts'
import { isTrashed, keptInTrash } from '#shared/journal/trades/trash.ts'
import { readValues } from '#shared/platform/records/read.ts'
import { headIds } from '#shared/platform/records/record.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { follows, type Renaming } from '../../journal/playbook/relabel.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { shownHeads } from '../../platform/storage/shownHeads.ts'

/** Each with its versions, the one on show first. */
export function storedMissed({ records }: Journal) {
  return records.all('missed').flatMap((record) => {
    const [missed, ...others] = readValues([record], 'terms', missedSchema)
    return missed ? [{ record, missed, others, seen: headIds(record.fields.terms) }] : []
  })
}

export function relabelMissed(journal: Journal, writer: Writer, renaming: Renaming, setup: string): void {
  for (const { record, missed } of storedMissed(journal)) {
    if (!follows(renaming, missed.setup) || missed.setup === setup) continue
    writer.set(record, { terms: { ...missed, setup } }, shownHeads([record], 'terms', missedSchema))
    if (!isTrashed([record])) continue
    const renamed = journal.records.get('missed', record.id)
    writer.set(renamed, { trashed: keptInTrash(headIds(renamed.fields.terms)) }, new Set())
  }
}

export function eraseDeletedMissed(journal: Journal): void {
  journal.write((writer) => {
    for (const { record } of storedMissed(journal)) if (isTrashed([record])) writer.erase(record)
  })
}

/** They go with their account. */
export function eraseMissed(journal: Journal): void {
  const accountOf = accountLookup(journal)
  journal.write((writer) => {
    for (const { record, missed } of storedMissed(journal)) {
      const { id, deleted } = accountOf(missed.account)
      if (deleted && isErased(journal.records.get('account', id))) writer.erase(record)
    }
  })
}
