import type { CheckedInput } from '../../../src-shared/api/contract.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { readSetup, type Setup } from '../../../src-shared/playbook/setup.ts'
import { writeFields } from '../../../src-shared/records/write.ts'
import { RULE_PREFIX } from '../../../src-shared/trades/notes.ts'
import { sameLabel } from '../../../src-shared/words.ts'
import type { Context } from '../handler.ts'
import type { Journal } from '../storage/journal.ts'
import { relabelTrades } from './relabel.ts'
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

export async function saveSetup(input: Saved, context: Context): Promise<Setup> {
  const { journal, ports } = context
  const id = input.id ?? ports.randomId()
  const seen = new Set(input.seen)
  checkDistinct(journal, input)
  const held = input.id === undefined ? journal.records.get('setup', id) : requireSetup(journal, id)
  const fields = fieldsOf(input, readSetup(held), ports.randomId)
  // The trades go first: while the setup keeps its old words, saving again finds those that a failure left behind.
  if (input.id !== undefined) {
    const coming = writeFields(
      held,
      fields,
      (value) => ({ id: ports.randomId(), value, at: ports.now() }),
      seen,
    )
    await relabelTrades(context, readSetup(held), readSetup(coming))
  }
  return journal.write((writer) => {
    checkDistinct(journal, input)
    writer.set(journal.records.get('setup', id), fields, seen)
    return readSetup(journal.records.get('setup', id))
  })
}
