import { setImmediate } from 'node:timers/promises'
import { nameForOthers } from '#shared/journal/accounts/nameForOthers.ts'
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

function answer(toolContext: ToolContext, name: string, input: unknown): object | Promise<object> {
  if (!isToolName(name)) throw new PipbookError('not-found', 'There is no such tool.')
  if (!input) throw new PipbookError('invalid-input', 'The arguments are not a JSON object.')
  const checked = TOOL_INPUTS[name].safeParse(input)
  if (!checked.success) throw invalidInput(checked.error)
  // The name picks both the schema and the tool, which TypeScript cannot follow through a union.
  return (TOOLS[name] as (input: unknown, toolContext: ToolContext) => object)(checked.data, toolContext)
}

/** Replaces names wherever they stand in a value. The longest goes first, since one may begin with another. */
function renamed<Value>(value: Value, names: [from: string, to: string][]): Value {
  const inJson = (name: string) => JSON.stringify(name).slice(1, -1)
  const json = names
    .toSorted(([a], [b]) => b.length - a.length)
    .reduce(
      (text, [from, to]) => text.replaceAll(inJson(from), () => inJson(to)),
      JSON.stringify(value ?? null),
    )
  return JSON.parse(json)
}

/** Each account's name, and what the model knows it as. Two logins that end alike are told apart by a number. */
async function aliasesOf({ read }: ToolContext): Promise<[string, string][]> {
  const accounts = (await read('accounts.list', {})).filter((one) => nameForOthers(one) !== one.name)
  return [...Map.groupBy(accounts, nameForOthers)].flatMap(([alias, alike]) =>
    alike.map(({ name }, place): [string, string] => [
      name,
      alike.length > 1 ? `${alias} (${place + 1})` : alias,
    ]),
  )
}

/** No login reaches a model, whether it is the mentor's or another program's. */
export async function resultOf(toolContext: ToolContext, name: string, input: unknown): Promise<object> {
  const aliases = await aliasesOf(toolContext)
  const ownNames = aliases.map(([own, alias]): [string, string] => [alias, own])
  try {
    return renamed(await answer(toolContext, name, renamed(input, ownNames)), aliases)
  } catch (error) {
    if (error instanceof PipbookError) error.message = renamed(error.message, aliases)
    throw error
  }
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
