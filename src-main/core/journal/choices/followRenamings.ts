// A computer that was offline may have given trades a name that has been changed elsewhere. So a renaming is
// stored, and each computer applies it once to its own trades.
import { sql } from 'kysely'
import { z } from 'zod'
import { choiceField, latestName } from '#shared/journal/ownFields/definition.ts'
import { headIds } from '#shared/platform/records/record.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { keepState, readState } from '../../platform/storage/localState.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { storedChoices, writeChoices } from './choiceList.ts'
import { labelsIn, renameOnTrades, tradesHolding } from './renameOnTrades.ts'

function renamingsOf(journal: Journal) {
  return journalFields(journal).notes.flatMap((note) => {
    const renamed = storedChoices(journal, note.id).filter(({ renamedTo }) => renamedTo !== undefined)
    if (renamed.length === 0) return []
    const { fields } = journal.records.get('field', note.id)
    return [{ note, renamed, heads: renamed.flatMap(({ name }) => headIds(fields[choiceField(name)])) }]
  })
}

/** Call it after a complete pull. */
export async function followRenamings(journal: Journal): Promise<void> {
  const followed = readState(journal.db, 'followedRenamings', z.array(z.string())) ?? []
  const renamings = renamingsOf(journal)
  for (const { note, heads } of renamings) {
    if (heads.every((head) => followed.includes(head))) continue
    function newNames() {
      const choices = storedChoices(journal, note.id)
      return (label: string) => latestName(choices, label)
    }
    await renameOnTrades(journal, note, newNames)
    journal.write((writer) => {
      for (const follow of journal.hooks.afterRenamingChoices) follow(journal, writer, note.id, newNames())
    })
  }
  const allHeads = renamings.flatMap(({ heads }) => heads)
  if (renamings.length > 0) keepState(journal.db, 'followedRenamings', allHeads)
}

/** Call it before a push. An old name that the trader has used again here is a choice in its own right. */
export function releaseReusedNames(journal: Journal): void {
  for (const { note, renamed } of renamingsOf(journal)) {
    const unsent = journal.db.all(tradesHolding(journal, note).where(sql<boolean>`unsent > 0`))
    const labels = new Set(
      unsent.flatMap(({ key }) => {
        const record = journal.records.byKey(key)
        return record ? labelsIn(record, note) : []
      }),
    )
    const choices = storedChoices(journal, note.id)
    const reused = renamed
      .filter(({ name }) => latestName(choices, name) !== name)
      .filter(({ name }) => [...labels].some((label) => sameLabel(label, name)))
      .map(({ name, countsAs }) => ({ name, countsAs }))
    if (reused.length > 0) journal.write((writer) => writeChoices(journal, writer, note.id, reused))
  }
}
