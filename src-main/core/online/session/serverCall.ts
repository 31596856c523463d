import type { ZodType } from 'zod'
import { isSafeAddress } from '#shared/online/session/addresses.ts'
import { refusalSchema } from '#shared/online/session/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readJson } from '#shared/platform/text/json.ts'
import type { Ports } from '../../platform/ports/ports.ts'

export interface ServerCall {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  path: string
  /** Text is JSON that is ready to send. */
  body?: object | string | Uint8Array<ArrayBuffer>
  token?: string
  signal?: AbortSignal
  /** In milliseconds, for the whole answer. */
  patience?: number
  /** Its patience is for a large answer, which must still begin soon. */
  isDownload?: boolean
  /** Takes the body of a good answer as it comes, which then gives nothing more. */
  onBytes?(bytes: Uint8Array): void
}

const USUAL_PATIENCE = 20_000
const DOWNLOAD_BEGINS_WITHIN = 30_000
/** In bytes a millisecond. */
const SLOWEST_LINE = 9

/** For a request or an answer of this many bytes. */
export function patienceFor(bytes: number): number {
  return USUAL_PATIENCE + Math.ceil(bytes / SLOWEST_LINE)
}

export class ServerRefusal extends PipbookError {
  readonly status: number

  constructor(status: number, message: string, reason?: string) {
    const isKnown =
      reason === 'needs-upgrade' || reason === 'unverified-email' || reason === 'invalid-credentials'
    super(status === 401 ? 'expired' : isKnown ? reason : 'refused', message)
    this.status = status
  }
}

export const isRefusal = (error: unknown, ...statuses: number[]): error is ServerRefusal =>
  error instanceof ServerRefusal && statuses.includes(error.status)

/** Gives the address in its usual form, or says what is wrong with it. */
export function checkedAddress(typed: string): string {
  const url = URL.parse(/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new PipbookError('invalid-input', 'Give an address such as https://sync.example.com.')
  if (!isSafeAddress(url.href))
    throw new PipbookError(
      'invalid-input',
      'The address must begin with https://, unless the server is on this computer.',
    )
  return url.href.replace(/\/+$/, '')
}

const parsed = (bytes: Uint8Array) => readJson(new TextDecoder().decode(bytes))

export function readAnswer<T>(bytes: Uint8Array, schema: ZodType<T>): T {
  const answer = schema.safeParse(parsed(bytes))
  if (!answer.success)
    throw new PipbookError(
      'refused',
      "The server's answer was not understood. Check its address in Settings.",
    )
  return answer.data
}

function unreachable(server: string, cause?: unknown): PipbookError {
  const isSilent = cause instanceof Error && cause.name === 'TimeoutError'
  const what = isSilent ? 'did not answer in time' : 'cannot be reached'
  return new PipbookError(
    'offline',
    `The server at ${server} ${what}. Check your connection and its address.`,
    { cause },
  )
}

/** Gives the body of a good answer. */
export async function callServer(ports: Ports, server: string, call: ServerCall): Promise<Uint8Array> {
  const { method, path, body, token, signal, onBytes, isDownload, patience = USUAL_PATIENCE } = call
  const url = checkedAddress(server) + path
  const isBytes = body instanceof Uint8Array
  const silence = new AbortController()
  const giveUp = () => silence.abort(new DOMException('No answer came.', 'TimeoutError'))
  const whole = setTimeout(giveUp, patience).unref()
  const beginning = isDownload ? setTimeout(giveUp, DOWNLOAD_BEGINS_WITHIN).unref() : undefined
  let status: number
  let isPage: boolean
  let bytes: Uint8Array
  try {
    const response = await ports.fetch(url, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && {
          'content-type': isBytes ? 'application/octet-stream' : 'application/json',
        }),
      },
      body: isBytes || typeof body !== 'object' ? body : JSON.stringify(body),
      // A password or a token must never follow a redirect to somewhere else.
      redirect: 'error',
      signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
    })
    clearTimeout(beginning)
    status = response.status
    isPage = /^text\/html/i.test(response.headers.get('content-type') ?? '')
    if (response.ok && !isPage && onBytes) {
      await response.body?.pipeTo(new WritableStream({ write: onBytes }))
      return new Uint8Array()
    }
    bytes = new Uint8Array(await response.arrayBuffer())
  } catch (cause) {
    throw unreachable(server, silence.signal.reason ?? cause)
  } finally {
    clearTimeout(beginning)
    clearTimeout(whole)
  }
  // A hotel's sign-in page says 200 to anything, and must not pass for a comment or a picture that has arrived.
  if (status < 300 && isPage)
    throw new PipbookError(
      'refused',
      `The server at ${server} answered with a web page. Sign in to your network if it asks, or check the address in Settings.`,
    )
  if (status < 300) return bytes
  if ([502, 503, 504].includes(status)) throw unreachable(server)
  const refusal = refusalSchema.safeParse(parsed(bytes)).data
  if (!refusal && status === 413)
    throw new ServerRefusal(status, 'It is too large for a proxy in front of the server.')
  // Only the server's own word can end a session, never that of a proxy in between.
  if (!refusal)
    throw new PipbookError(
      'refused',
      `The server answered with error ${status}. Check its address in Settings.`,
    )
  throw new ServerRefusal(status, refusal.message, refusal.error)
}
