import { z } from 'zod'
import { readJson } from '#shared/platform/text/json.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Context } from '../../context/context.ts'

const PATIENCE = MINUTE
const BACK_OFF = [1000, 2000, 4000, 8000, 16_000]
/** If MetaApi asks for a longer wait than this, the work is rescheduled. */
const LONGEST_WAIT = 2 * MINUTE
/** How long a request is repeated while it answers 202, and how often where MetaApi names no time. */
const [LONGEST_PENDING, PENDING_PAUSE] = [10 * MINUTE, 10_000]

/** MetaApi's own message can quote the request, password included, so only its codes are kept. */
export class MetaApiError extends Error {
  /** 0 where no answer came, or none that could be read. */
  readonly status: number
  readonly code: string
  readonly details: z.infer<typeof detailsSchema>
  readonly retryAt: number | undefined

  constructor(status: number, details: MetaApiError['details'] = {}, retryAt?: number) {
    super('MetaApi refused a request.')
    this.name = 'MetaApiError'
    this.status = status
    this.code = details.code ?? String(status)
    this.details = details
    this.retryAt = retryAt
  }

  /** The request may have been carried out all the same, or may work later. */
  get isPassing(): boolean {
    return [0, 202, 409, 429].includes(this.status) || this.status >= 500
  }
}

const codeSchema = z.string().regex(/^(E|ERR)_[A-Z_]{1,40}$/)

/** Any code may come bare, or in an object. */
const detailsSchema = z
  .union([
    codeSchema.transform((code) => ({ code })),
    z.object({
      code: codeSchema,
      serversByBrokers: z.record(z.string(), z.array(z.string())).optional().catch(undefined),
      recommendedResourceSlots: z.coerce.number().int().positive().optional().catch(undefined),
    }),
  ])
  .transform(
    (
      details,
    ): { code?: string; serversByBrokers?: Record<string, string[]>; recommendedResourceSlots?: number } =>
      details,
  )

const bodySchema = z
  .object({
    details: detailsSchema.optional().catch(undefined),
    metadata: z.object({ recommendedRetryTime: z.string() }).optional().catch(undefined),
  })
  .catch({})

export interface Answer {
  status: number
  body: unknown
  /** The instant at which MetaApi wants to be asked again, if it names one. */
  retryAt: number | undefined
}

export interface Request {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  url: string
  body?: object
  headers?: Record<string, string>
  /** Asked before a repeat. Gives the body of the answer that was lost, if the request was carried out. */
  findOutcome?(): Promise<object | undefined>
  /** All the time allowed to a request that keeps a terminal busy. It is not retried, which would add to the load. */
  within?: number
  /** The caller gets a 202, and repeats the request itself. */
  takesPending?: boolean
}

/** `Retry-After` is seconds or a date. The body's time is an instant. */
function retryTime(header: string | null, body: unknown, now: number): number | undefined {
  if (header && /^\d+$/.test(header)) return now + Number(header) * 1000
  const named = [header, bodySchema.parse(body).metadata?.recommendedRetryTime]
  return named.map((text) => Date.parse(text ?? '')).find(Number.isFinite)
}

async function send(
  context: Context,
  { method, url, body, headers }: Request,
  patience: number,
): Promise<Answer> {
  try {
    const response = await fetch(url, {
      method,
      headers: {
        'auth-token': context.config.METAAPI_TOKEN ?? '',
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.any([context.stopping, AbortSignal.timeout(patience)]),
    })
    const answer = readJson(await response.text())
    const retryAt = retryTime(response.headers.get('retry-after'), answer, context.now())
    return { status: response.status, body: answer, retryAt }
  } catch {
    context.stopping.throwIfAborted()
    return { status: 0, body: undefined, retryAt: undefined }
  }
}

/** Any call can answer 202, which means that it is not finished and must be sent again. */
async function sendUntilFinished(context: Context, wanted: Request): Promise<Answer> {
  const { now, sleep } = context
  const deadline = now() + (wanted.within ?? LONGEST_PENDING)
  for (;;) {
    const answer = await send(context, wanted, wanted.within ? Math.max(deadline - now(), 1000) : PATIENCE)
    if (answer.status !== 202 || wanted.takesPending) return answer
    const wait = Math.max(1000, answer.retryAt ? answer.retryAt - now() : PENDING_PAUSE)
    if (now() + wait >= deadline) throw new MetaApiError(202, {}, answer.retryAt)
    await sleep(wait)
  }
}

/** Retries temporary failures, after the wait that MetaApi asks for or else a doubling one. */
export async function request(context: Context, wanted: Request): Promise<Answer> {
  for (let tries = 0; ; tries++) {
    const answer = await sendUntilFinished(context, wanted)
    const { status, body, retryAt } = answer
    if (status >= 200 && status < 300) return answer
    const error = new MetaApiError(status, bodySchema.parse(body).details, retryAt)
    const backOff = BACK_OFF[tries]
    if (!error.isPassing || wanted.within || backOff === undefined) throw error
    const wait = Math.max(backOff, (retryAt ?? 0) - context.now())
    if (wait > LONGEST_WAIT) throw error
    await context.sleep(wait)
    const outcome = await wanted.findOutcome?.()
    if (outcome) return { status: 200, body: outcome, retryAt: undefined }
  }
}

export function read<T>(schema: z.ZodType<T>, { body }: Answer): T {
  const answer = schema.safeParse(body)
  if (!answer.success) throw new MetaApiError(0, { code: 'UNREADABLE' })
  return answer.data
}
