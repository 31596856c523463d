import { setImmediate } from 'node:timers/promises'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { isToolName, readArguments, TOOL_INPUTS, type ToolName } from '#shared/coaching/aiMentor/tools.ts'
import { invalidInput } from '../../../platform/ports/failures.ts'
import type { ToolContext, Tools } from './toolContext.ts'
import { draftTools } from './drafts.ts'
import { figureTools } from './figures.ts'
import { fit } from './fit.ts'
import { journalTools } from './journal.ts'
import { queryTools } from './query.ts'

const TOOLS: Tools<ToolName> = { ...figureTools, ...queryTools, ...journalTools, ...draftTools }

export function resultOf(toolContext: ToolContext, name: string, input: unknown): object | Promise<object> {
  if (!isToolName(name)) throw new PipbookError('not-found', 'There is no such tool.')
  if (!input) throw new PipbookError('invalid-input', 'The arguments are not a JSON object.')
  const checked = TOOL_INPUTS[name].safeParse(input)
  if (!checked.success) throw invalidInput(checked.error)
  // The name picks both the schema and the tool, which TypeScript cannot follow through a union.
  return (TOOLS[name] as (input: unknown, toolContext: ToolContext) => object)(checked.data, toolContext)
}

/** The model's own mistakes go back to it, to mend. A fault of the journal ends the turn. */
export async function runTool(toolContext: ToolContext, name: string, given: string): Promise<string> {
  // Other calls are answered between two lookups.
  await setImmediate()
  try {
    return fit(await resultOf(toolContext, name, readArguments(given)))
  } catch (error) {
    if (error instanceof PipbookError && ['invalid-input', 'not-found'].includes(error.code))
      return fit({ error: error.message })
    throw error
  }
}
