// One request to the provider. The SDK is slow to load, so this file is imported when it is first needed.
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogle } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { APICallError, jsonSchema, streamText, tool, ToolChoiceViolationError, type ModelMessage } from 'ai'
import { z } from 'zod'
import { isToolName, TOOL_DESCRIPTIONS, TOOL_INPUTS } from '#shared/coaching/aiMentor/tools.ts'
import type { ToolCall } from '#shared/coaching/aiMentor/protocol.ts'
import type { Config } from '../config/config.ts'
import { ModelFailure } from './failures.ts'
import type { Thinking } from './thinking.ts'

const ADDRESSES = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
}

/** The desktop checks these bounds, and fills in defaults. Left out, they leave a small model more of its context. */
const BOUNDS = [
  '$schema',
  'additionalProperties',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'maxItems',
  'default',
]

/** Ollama's usual context, in tokens. It cuts a longer prompt and says nothing. */
const SMALL_CONTEXT = 4096
/** Prose takes about four characters a token, and JSON fewer. */
const MOST_CHARACTERS_A_TOKEN = 5

/** The tools' definitions only. The desktop checks their input and runs them. */
const TOOLS = Object.fromEntries(
  Object.keys(TOOL_INPUTS)
    .filter(isToolName)
    .map((name) => {
      const whole = z.toJSONSchema(TOOL_INPUTS[name], { io: 'input', target: 'draft-7' })
      const schema = JSON.parse(
        JSON.stringify(whole, (key, value) => (BOUNDS.includes(key) ? undefined : value)),
      )
      return [name, tool({ description: TOOL_DESCRIPTIONS[name], inputSchema: jsonSchema(schema) })]
    }),
)

export interface Prompt {
  instructions: string
  messages: ModelMessage[]
  /** `spent` still sends the tools, because earlier steps refer to them, but forbids calling them. */
  tools: 'none' | 'offered' | 'spent'
}

export type ModelPart =
  | { type: 'text'; text: string }
  | { type: 'call'; call: ToolCall }
  /** The model is thinking, or writing a tool call. */
  | { type: 'busy' }
  | { type: 'finish'; isTooLong: boolean }

/** OpenAI and Google get their own protocols even when set up as `openai-compatible`, which fails on their newer models. */
function providerOf({ AI_PROVIDER = 'openai-compatible', AI_BASE_URL = '' }: Config) {
  if (AI_PROVIDER !== 'openai-compatible')
    return { name: AI_PROVIDER, baseURL: AI_BASE_URL || ADDRESSES[AI_PROVIDER] }
  const own = (['openai', 'google'] as const).find((name) => AI_BASE_URL.startsWith(ADDRESSES[name]))
  return own ? { name: own, baseURL: ADDRESSES[own] } : { name: AI_PROVIDER, baseURL: AI_BASE_URL }
}

function modelOf(config: Config) {
  const { AI_MODEL = '', AI_API_KEY: apiKey, AI_OUTPUT_TOKENS: maxOutputTokens } = config
  const { name, baseURL } = providerOf(config)
  // The key must never follow a redirect to somewhere else.
  const noRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'error' })
  const settings = { baseURL, apiKey, fetch: noRedirects }
  if (name === 'openai') {
    // Reasoning models refuse `max_tokens`, and the SDK knows only some of them by name.
    const openai = { maxCompletionTokens: maxOutputTokens }
    return { model: createOpenAI(settings).chat(AI_MODEL), providerOptions: { openai } }
  }
  const provider = {
    anthropic: () => createAnthropic(settings),
    google: () => createGoogle(settings),
    'openai-compatible': () => createOpenAICompatible({ ...settings, name: 'mentor', includeUsage: true }),
  }[name]()
  return { model: provider(AI_MODEL), maxOutputTokens }
}

/** Whether the model says that it read far less than it was sent. */
function wasCutDown({ instructions, messages, tools }: Prompt, tokensRead = Infinity): boolean {
  const sent = JSON.stringify([instructions, messages, tools !== 'none' && TOOLS], (key, value) =>
    key === 'data' || key === 'providerOptions' ? undefined : value,
  )
  return (
    tokensRead > 0 && tokensRead <= SMALL_CONTEXT && sent.length > SMALL_CONTEXT * MOST_CHARACTERS_A_TOKEN
  )
}

function failureOf(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error
  if (!APICallError.isInstance(error)) return new ModelFailure('cut')
  const { statusCode } = error
  return new ModelFailure(statusCode === undefined ? 'unreachable' : statusCode < 300 ? 'cut' : statusCode)
}

/** It ends with `finish`, or throws a ModelFailure. It adds to `thinking` what the next step must bring back. */
export async function* askModel(
  config: Config,
  prompt: Prompt,
  thinking: Thinking,
  signal: AbortSignal,
): AsyncGenerator<ModelPart> {
  const { instructions, messages, tools } = prompt
  const { stream } = streamText({
    ...modelOf(config),
    instructions,
    messages,
    ...(tools !== 'none' && { tools: TOOLS, toolChoice: tools === 'spent' ? 'none' : 'auto' }),
    // No retries: the trader is waiting, and can send the message again.
    maxRetries: 0,
    abortSignal: signal,
    // By default the SDK prints these, with the request in them. Errors come in the stream too.
    onError: () => {},
    onWarning: () => {},
  })
  try {
    for await (const part of stream) {
      if (part.type === 'error') throw part.error
      if (part.type === 'reasoning-start') thinking.blocks.push({ text: '' })
      const block = thinking.blocks.at(-1)
      if (block && part.type === 'reasoning-delta') block.text += part.text
      if (block && part.type.startsWith('reasoning') && 'providerMetadata' in part)
        block.providerOptions = part.providerMetadata ?? block.providerOptions
      if (part.type === 'text-delta') yield { type: 'text', text: part.text }
      else if (part.type === 'tool-call') {
        const given = typeof part.input === 'string' ? part.input : JSON.stringify(part.input)
        thinking.calls.push({ providerOptions: part.providerMetadata })
        yield { type: 'call', call: { id: part.toolCallId, name: part.toolName, arguments: given } }
      } else if (part.type !== 'finish') yield { type: 'busy' }
      else if (part.finishReason === 'content-filter') throw new ModelFailure('declined')
      else if (
        providerOf(config).name === 'openai-compatible' &&
        wasCutDown(prompt, part.totalUsage.inputTokens)
      )
        throw new ModelFailure('small-context')
      else if (part.finishReason !== 'error' && part.finishReason !== 'interrupted')
        return yield { type: 'finish', isTooLong: part.finishReason === 'length' }
    }
  } catch (error) {
    // Some providers ignore `tool_choice`, and call a tool when no more calls are allowed.
    if (ToolChoiceViolationError.isInstance(error)) return yield { type: 'finish', isTooLong: true }
    throw failureOf(error)
  }
  throw new ModelFailure('cut')
}
