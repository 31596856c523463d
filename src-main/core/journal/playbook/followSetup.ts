import { answersAfterChange } from '#shared/journal/playbook/changeOfSetup.ts'
import { readNotes } from '#shared/journal/fields/storedNotes.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { writeNotes } from '../trades/writeNotes.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { recordsIn } from '../trades/ideaNotes.ts'
import type { Parts } from '../trades/parts.ts'
import { requireParts } from '../trades/view.ts'
import { allSetups } from './setups.ts'

/** A position with no setup of its own has its idea's. */
function setupsOf(positions: Parts[]): string[] {
  const own = positions.map((parts) => readNotes(recordsIn(parts)).notes.setup)
  return own.map((setup) => setup ?? own.find(Boolean) ?? '')
}

/** Call it after an edit of an idea's notes, with its positions from before the edit. */
export function followSetup(journal: Journal, writer: Writer, earlier: Parts[]): void {
  const positions = earlier.map(([{ record }]) => requireParts(journal, record.id))
  const [before, after] = [setupsOf(earlier), setupsOf(positions)]
  for (const [place, parts] of positions.entries()) {
    const [was = '', is = ''] = [before[place], after[place]]
    if (!sameLabel(was, is))
      writeNotes(writer, parts, answersAfterChange(recordsIn(parts), allSetups(journal), was, is))
  }
}
