import type { CheckedInput } from '#shared/platform/api/call.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readSetup, type Setup } from '#shared/journal/playbook/setup.ts'
import { RULE_PREFIX } from '#shared/journal/fields/notes.ts'
import { picturesToName } from '#shared/journal/screenshots/citations.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { doLongWork, settleUnfinishedWork } from '../../platform/storage/unfinishedWork.ts'
import { relabelTrades, renamingOf, RENAMING, type Renaming } from './relabel.ts'
import { allSetups, requireSetup } from './setups.ts'

type Saved = CheckedInput<'playbook.save'>

function checkDistinct(journal: Journal, { id, name, rules }: Saved): void {
  const namesake = allSetups(journal).find((setup) => setup.id !== id && sameLabel(setup.name, name))
  if (namesake) {
    const which = namesake.retired ? 'a retired setup' : 'a setup'
    throw new PipbookError('invalid-input', `The playbook already has ${which} named "${namesake.name}".`)
  }
  const twice = rules.find((rule, index) => rules.findIndex(({ text }) => sameLabel(text, rule.text)) < index)
  if (twice) throw new PipbookError('invalid-input', `The rule "${twice.text}" is in the list twice.`)
}

function fieldsOf({ name, description, rules }: Saved, before: Setup, randomId: () => string) {
  return {
    name,
    description: description || null,
    // Only the heads that the editor saw are cleared, so a rule added elsewhere meanwhile stays.
    ...Object.fromEntries(before.rules.map(({ id }) => [RULE_PREFIX + id, null])),
    ...Object.fromEntries(
      rules.map(({ id, text }, place) => [RULE_PREFIX + (id ?? randomId()), { text, place }]),
    ),
  }
}

export async function saveSetup(input: Saved, { journal, ports }: Context): Promise<Setup> {
  // A renaming that failed comes first, or its trades would miss this one.
  await settleUnfinishedWork(journal, [RENAMING], undefined)
  const id = input.id ?? ports.randomId()
  const nothingYet: Renaming = { setup: id, names: [], reworded: [], doneUpTo: 0 }
  return doLongWork(journal, RENAMING, nothingYet, async (note) => {
    const { saved, renaming } = journal.write((writer) => {
      checkDistinct(journal, input)
      const held = input.id === undefined ? journal.records.get('setup', id) : requireSetup(journal, id)
      const before = readSetup(held)
      const pictures = picturesToName(held, [input.description])
      writer.set(held, { ...fieldsOf(input, before, ports.randomId), ...pictures }, new Set(input.seen))
      const saved = readSetup(journal.records.get('setup', id))
      const renaming = input.id === undefined ? nothingYet : renamingOf(journal, before, saved)
      for (const follow of journal.hooks.afterRenaming) follow(journal, writer, renaming, saved.name)
      note.update(renaming)
      return { saved, renaming }
    })
    await relabelTrades(journal, renaming, note)
    return saved
  })
}
