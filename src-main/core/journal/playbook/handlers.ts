import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { saveSetup } from './saveSetup.ts'
import { allSetups, requireSetup } from './setups.ts'
import { handEdits } from '../trades/handEdits.ts'

export const playbookHandlers: Handlers<'playbook', Context, 'playbook.ruleCounts'> = {
  'playbook.list': (_, { journal }) => allSetups(journal),

  async 'playbook.save'(input, context) {
    const saved = await saveSetup(input, context)
    handEdits(context).afterSetup()
    return saved
  },

  'playbook.retire': ({ id, retired }, { journal }) =>
    journal.write((writer) => writer.set(requireSetup(journal, id), { retired: retired || null })),
}
