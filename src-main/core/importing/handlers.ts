import type { CheckedInput } from '../../../src-shared/api/contract.ts'
import type { Context, Handlers } from '../handler.ts'
import { NeedsAnswer } from './refusals.ts'
import { runImport } from './runImport.ts'

async function run(
  { job, choices }: CheckedInput<'imports.preview'>,
  { journal, imports, emit }: Context,
  commit: boolean,
) {
  const { signal } = imports.get(job).control
  const statement = await imports.statement(job, choices, (fraction) => {
    emit({ type: 'progress', job, stage: 'reading', fraction })
  })
  const onProgress = (fraction: number) => {
    if (commit) emit({ type: 'progress', job, stage: 'saving', fraction })
  }
  return runImport(statement, { journal, choices, commit, signal, onProgress })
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
      return { format: 'table', accounts: [], warnings: [], question: error.question }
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
}
