import { z } from 'zod'
import type { Choice } from '#shared/journal/ownFields/definition.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { LongWork } from '../../platform/storage/unfinishedWork.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import type { LongChange } from '../trades/longChange.ts'
import { choiceNamed, listedChoices, requireChoiceList, writeChoices } from './choiceList.ts'
import { renameOnTrades, type NewName } from './renameOnTrades.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** For whatever else names a field's choices. Each runs inside a transaction. */
    afterRenamingChoices: ((journal: Journal, writer: Writer, field: string, newName: NewName) => void)[]
  }
}

const renamingSchema = z.object({ field: z.string(), from: z.string(), to: z.string() })
type Renaming = z.infer<typeof renamingSchema>

/** The new name takes the old one's place in the list, unless it has one of its own. */
function choicesAfter(choices: Choice[], { from, to }: Renaming): Choice[] {
  const [old, target] = [choiceNamed(choices, from), choiceNamed(choices, to)]
  const kept = target && target.renamedTo === undefined ? target : undefined
  const renamed = {
    name: to,
    place: kept?.place ?? old?.place,
    countsAs: kept?.countsAs ?? old?.countsAs,
    retired: old?.retired && (kept?.retired ?? !kept),
  }
  return sameLabel(from, to) ? [renamed] : [{ ...old, name: from, renamedTo: to }, renamed]
}

export async function renameChoice(journal: Journal, renaming: Renaming, whole?: LongChange): Promise<void> {
  const { field, from, to } = renaming
  const newName: NewName = (label) => (sameLabel(label, from) || sameLabel(label, to) ? to : label)
  await renameOnTrades(journal, requireChoiceList(journal, field), () => newName, whole)
  // Last, so that another computer gets the renamed trades before it hears of the renaming.
  journal.write((writer) => {
    writeChoices(journal, writer, field, choicesAfter(listedChoices(journal, field), renaming))
    for (const follow of journal.hooks.afterRenamingChoices) follow(journal, writer, field, newName)
    whole?.note(writer)
  })
}

export const RENAMING_CHOICE: LongWork<Renaming> = {
  kind: 'rename-choice',
  details: renamingSchema,
  settle: (journal, renaming) => renameChoice(journal, renaming),
}
