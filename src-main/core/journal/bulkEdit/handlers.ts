import { actionsFor } from '#shared/journal/bulkEdit/actions.ts'
import type { BulkEdit } from '#shared/journal/bulkEdit/calls.ts'
import { changeOf } from '#shared/journal/bulkEdit/changeOf.ts'
import type { Note } from '#shared/journal/fields/field.ts'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { labelSchema } from '#shared/journal/fields/texts.ts'
import { isOfIdea, sheetOfIdea } from '#shared/journal/ideas/notes.ts'
import type { Sheet } from '#shared/journal/notes/sheet.ts'
import type { Setup } from '#shared/journal/playbook/setup.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { HandlersOf } from '../../platform/calls/handler.ts'
import { noteBatchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { followSetup } from '../playbook/followSetup.ts'
import { allSetups } from '../playbook/setups.ts'
import { LongChange } from '../trades/longChange.ts'
import { byIdea } from '../trades/currentIdeas.ts'
import { notedAmong, positionsAt, recordsIn, writeIdeaNotes } from '../trades/ideaNotes.ts'
import { keysOf } from './chosenTrades.ts'
import { assumeLastStops } from './lastStops.ts'

const isRule = (note: Note) => note.each?.prefix === RULE_PREFIX

function problemWith(note: Note, edit: BulkEdit): string | undefined {
  const actions = actionsFor(note)
  if (!actions.includes(edit.action)) return `takes ${actions.join(' or ')}, not ${edit.action}`
  if (edit.action === 'clear' || edit.action === 'remove' || isRule(note)) return undefined
  const check = note.each ? labelSchema.array() : note.check
  return check.safeParse(edit.value).error?.issues[0]?.message
}

function editedNote(journal: Journal, edit: BulkEdit): Note {
  const { notes } = journalFields(journal)
  const note = notes.find(({ id }) => id === edit.field)
  if (!note) {
    const known = notes.map(({ id }) => id).join(', ')
    throw new PipbookError('invalid-input', `"${edit.field}" cannot be edited. These can: ${known}.`)
  }
  const problem = problemWith(note, edit)
  if (problem) throw new PipbookError('invalid-input', `${note.label}: ${problem}.`)
  return note
}

/** An answer counts for the setup that it is given under, so a trade takes only those to its own rules. */
function rulesOfSetup(sheet: Sheet, playbook: Setup[], rules: string[]): string[] {
  const setup = playbook.find(({ name }) => sameLabel(name, String(sheet.setup?.[0]?.value ?? '')))
  return setup?.rules.flatMap(({ text }) => (rules.some((rule) => sameLabel(rule, text)) ? [text] : [])) ?? []
}

export const bulkEditHandlers: HandlersOf<'notes.editMany' | 'trades.assumeLastStops'> = {
  'trades.assumeLastStops': assumeLastStops,

  async 'notes.editMany'({ trades, edit }, context) {
    const { journal, undo } = context
    const [note, playbook] = [editedNote(journal, edit), allSetups(journal)]
    function changeFor(sheet: Sheet) {
      if (edit.action !== 'add' || !isRule(note)) return changeOf(sheet, note, edit)
      const value = rulesOfSetup(sheet, playbook, edit.value)
      return value.length > 0 ? changeOf(sheet, note, { ...edit, value }) : 'unfit'
    }

    const whole = new LongChange(journal)
    let [changed, unfit] = [0, 0]
    const keys = keysOf(context, trades)
    const ideas = isOfIdea(note.id)
      ? byIdea(journal, keys)
      : keys.map((key) => ({ chosen: [key], others: [] }))
    await journal.writeBatches(noteBatchesOf(ideas), (batch, writer) => {
      for (const { chosen, others } of batch) {
        // One in Trash is left out, since a new note would bring it back.
        const [parts] = positionsAt(journal, chosen.slice(0, 1))
        if (!parts) continue
        const positions = [parts, ...notedAmong(journal, others)]
        const change = changeFor(sheetOfIdea(positions.map(recordsIn)))
        if (change === 'unfit') unfit += chosen.length
        else if (Object.keys(change.values).length > 0) {
          writeIdeaNotes(writer, positions, change.values, change.seen)
          if (note.id === 'setup') followSetup(journal, writer, positions)
          changed += chosen.length
        }
      }
      whole.note(writer)
    })
    return { ...undo.keepLong(journal, () => whole.takeBack()), changed, unfit }
  },
}
