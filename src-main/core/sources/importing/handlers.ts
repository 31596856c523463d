import { accountLookup, allAccounts } from '../../journal/accounts/accounts.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { importLog } from './storing/log.ts'
import { NeedsAnswer } from './reading/refusals.ts'
import { runJob } from './runJob.ts'
import { previewUndo, undoImport } from './undoImport.ts'
import type { ImportContext } from './jobs.ts'

export const importHandlers: Handlers<'imports', ImportContext> = {
  'imports.begin': async ({ fileName, size }, { imports }) => ({ job: await imports.begin(fileName, size) }),

  'imports.append': ({ job, bytes }, { imports }) => imports.append(job, bytes),

  async 'imports.preview'(input, context) {
    try {
      return await runJob(input, context, { commit: false })
    } catch (error) {
      if (!(error instanceof NeedsAnswer)) throw error
      return {
        format: 'table of trades',
        accounts: [],
        warnings: [],
        question: error.question,
        questions: [],
        columns: error.columns,
      }
    }
  },

  async 'imports.commit'(input, context) {
    const result = await runJob(input, context, { commit: true })
    await context.imports.end(input.job)
    return result
  },

  'imports.cancel': ({ job }, { imports }) => imports.end(job),

  'imports.history'(_, { journal }) {
    const accountOf = accountLookup(journal)
    const existing = new Set(allAccounts(journal).map(({ id }) => id))
    return importLog(journal).map(
      ({
        proof: _proof,
        covers: _covers,
        source: _source,
        madeAccount: _made,
        madeFields: _fields,
        contents: _contents,
        listings: _listings,
        reading: _reading,
        account,
        ...entry
      }) => ({
        ...entry,
        accountName: existing.has(account) ? accountOf(account).name : '',
      }),
    )
  },

  'imports.previewUndo': ({ id }, { journal }) => previewUndo(journal, id),

  async 'imports.undo'({ id }, { journal }) {
    const { removed, kept } = await undoImport(journal, id)
    return { removed, kept }
  },
}
