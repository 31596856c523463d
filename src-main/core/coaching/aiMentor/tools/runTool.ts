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

export function resultOf(toolContext: ToolContext, name: string, input: unknown): object | Promise<object> {
  if (!isToolName(name)) throw new PipbookError('not-found', 'There is no such tool.')
  if (!input) throw new PipbookError('invalid-input', 'The arguments are not a JSON object.')
  const checked = TOOL_INPUTS[name].safeParse(input)
  if (!checked.success) throw invalidInput(checked.error)
  // The name picks both the schema and the tool, which TypeScript cannot follow through a union.
  return (TOOLS[name] as (input: unknown, toolContext: ToolContext) => object)(checked.data, toolContext)
}

/** Replaces names inside JSON. The longest goes first, since one may begin with another. */
function renamed(json: string, names: [from: string, to: string][]): string {
  const inJson = (name: string) => JSON.stringify(name).slice(1, -1)
  return names
    .toSorted(([a], [b]) => b.length - a.length)
    .reduce((text, [from, to]) => text.replaceAll(inJson(from), () => inJson(to)), json)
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

/** The model's own mistakes go back to it, to mend. A fault of the journal ends the turn. */
export async function runTool(toolContext: ToolContext, name: string, given: string): Promise<string> {
  // Other calls are answered between two lookups.
  await setImmediate()
  const aliases = await aliasesOf(toolContext)
  const asked = renamed(
    given,
    aliases.map(([own, alias]) => [alias, own]),
  )
  const reply = (result: object) => fit(JSON.parse(renamed(JSON.stringify(result), aliases)))
  try {
    return reply(await resultOf(toolContext, name, readArguments(asked)))
  } catch (error) {
    if (error instanceof PipbookError && ['invalid-input', 'not-found'].includes(error.code))
      return reply({ error: error.message })
    throw error
  }
}
