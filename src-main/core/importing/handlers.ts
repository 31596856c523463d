import type { CheckedInput } from '../../../src-shared/api/contract.ts'
import { accountLookup, allAccounts } from '../accounts/accounts.ts'
import type { Context, Handlers } from '../handler.ts'
import { importLog } from './log.ts'
import { rememberedMappings } from './mappings.ts'
import { NeedsAnswer } from './refusals.ts'
import { runImport } from './runImport.ts'
import { undoImport } from './undoImport.ts'

async function run({ job, choices }: CheckedInput<'imports.preview'>, context: Context, commit: boolean) {
  const { journal, imports, emit } = context
  const { control, fileName } = imports.get(job)
  const { dateOrder, decimalMark, symbol, currency, columns } = choices
  const reading = {
    dateOrder,
    decimalMark,
    symbol,
    currency,
    columns,
    remembered: rememberedMappings(journal),
  }
  const checking = imports.statement(job, reading, (fraction) =>
    emit({ type: 'progress', job, stage: 'reading', fraction }),
  )
  // The first use of a time zone takes tens of milliseconds, which are free while the worker reads.
  context.ports.systemZone()
  const statement = await checking
  const onProgress = (fraction: number) => {
    if (commit) emit({ type: 'progress', job, stage: 'saving', fraction })
  }
  return runImport({ context, statement, fileName, choices, commit, signal: control.signal, onProgress })
}

export const importHandlers: Handlers<'imports'> = {
  'imports.begin': async ({ fileName, size }, { imports }) => ({ job: await imports.begin(fileName, size) }),

  async 'imports.append'({ job, bytes }, { imports }) {
    await imports.append(job, bytes)
    return null
  },

  async 'imports.preview'(input, context) {
    try {
      return await run(input, context, false)
    } catch (error) {
      if (!(error instanceof NeedsAnswer)) throw error
      return {
        format: 'table of trades',
        accounts: [],
        warnings: [],
        question: error.question,
        columns: error.columns,
      }
    }
  },

  async 'imports.commit'(input, context) {
    const result = await run(input, context, true)
    await context.imports.end(input.job)
    return result
  },

  async 'imports.cancel'({ job }, { imports }) {
    await imports.end(job)
    return null
  },

  'imports.history'(_, { journal }) {
    const accountOf = accountLookup(journal)
    const existing = new Set(allAccounts(journal).map(({ id }) => id))
    return importLog(journal).map(
      ({ proof: _proof, source: _source, madeAccount: _made, account, ...entry }) => ({
        ...entry,
        accountName: existing.has(account) ? accountOf(account).name : '',
      }),
    )
  },

  'imports.undo': ({ id }, { journal }) => undoImport(journal, id),
}
