import type { ZodType } from 'zod'
import { isSafeAddress } from '../../../src-shared/access/addresses.ts'
import { refusalSchema } from '../../../src-shared/access/protocol.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { Ports } from '../ports.ts'

export interface ServerCall {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  path: string
  /** Text is JSON that is ready to send. */
  body?: object | string | Uint8Array<ArrayBuffer>
  token?: string
  signal?: AbortSignal
  /** In milliseconds, for the whole answer. */
  patience?: number
  /** Takes the body of a good answer as it comes, which then gives nothing more. */
  onBytes?(bytes: Uint8Array): void
}

export class ServerRefusal extends PipbookError {
  readonly status: number

  constructor(status: number, message: string, reason?: string) {
    const isKnown = reason === 'needs-upgrade' || reason === 'unverified-email'
    super(status === 401 ? 'expired' : isKnown ? reason : 'refused', message)
    this.status = status
  }
}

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

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return undefined
  }
}

export function readAnswer<T>(bytes: Uint8Array, schema: ZodType<T>): T {
  const answer = schema.safeParse(parsed(bytes))
  if (!answer.success)
    throw new PipbookError(
      'refused',
      "The server's answer was not understood. Check its address in Settings.",
    )
  return answer.data
}

/** Gives the body of a good answer. */
export async function callServer(ports: Ports, server: string, call: ServerCall): Promise<Uint8Array> {
  const { method, path, body, token, signal, onBytes, patience = 20_000 } = call
  const url = checkedAddress(server) + path
  const isBytes = body instanceof Uint8Array
  const offline = (cause?: unknown) =>
    new PipbookError(
      'offline',
      `The server at ${server} cannot be reached. Check your connection and its address.`,
      { cause },
    )
  let status: number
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
      signal: AbortSignal.any([AbortSignal.timeout(patience), ...(signal ? [signal] : [])]),
    })
    status = response.status
    if (response.ok && onBytes) {
      await response.body?.pipeTo(new WritableStream({ write: onBytes }))
      return new Uint8Array()
    }
    bytes = new Uint8Array(await response.arrayBuffer())
  } catch (cause) {
    throw offline(cause)
  }
  if (status < 300) return bytes
  if ([502, 503, 504].includes(status)) throw offline()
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
