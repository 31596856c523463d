import type { Note } from '#shared/journal/fields/field.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { doLongWork } from '../../platform/storage/unfinishedWork.ts'
import { LongChange } from '../trades/longChange.ts'
import { choiceNamed, listedChoices, requireChoiceList, writeChoices } from './choiceList.ts'
import { renameChoice, RENAMING_CHOICE } from './renameChoice.ts'

function checkName({ each, check, label }: Note, name: string): void {
  const [issue] = each ? [] : (check.safeParse(name).error?.issues ?? [])
  if (issue) throw new PipbookError('invalid-input', `${label}: ${issue.message}.`)
}

export const choiceHandlers: Handlers<'choices'> = {
  'choices.add'({ field, name, countsAs }, { journal }) {
    checkName(requireChoiceList(journal, field), name)
    journal.write((writer) => {
      const choices = listedChoices(journal, field)
      const held = choiceNamed(choices, name)
      const last = Math.max(-1, ...choices.map(({ place = -1 }) => place))
      const added = {
        name: held?.name ?? name,
        place: (held?.renamedTo === undefined ? held?.place : undefined) ?? last + 1,
        countsAs: countsAs === undefined ? held?.countsAs : (countsAs ?? undefined),
      }
      writeChoices(journal, writer, field, [added])
    })
  },

  'choices.retire'({ field, name }, { journal }) {
    requireChoiceList(journal, field)
    journal.write((writer) => {
      const held = choiceNamed(listedChoices(journal, field), name)
      writeChoices(journal, writer, field, [{ name, ...held, retired: true, renamedTo: undefined }])
    })
  },

  async 'choices.rename'(renaming, { journal, undo }) {
    checkName(requireChoiceList(journal, renaming.field), renaming.to)
    const whole = new LongChange(journal)
    await doLongWork(journal, RENAMING_CHOICE, renaming, () => renameChoice(journal, renaming, whole))
    return undo.keepLong(journal, () => whole.takeBack())
  },
}
