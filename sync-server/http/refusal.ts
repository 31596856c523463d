import type { ZodType } from 'zod'

/** An expected failure. Its message is a sentence for the trader. */
export class Refusal extends Error {
  readonly status: number
  readonly code: string
  readonly headers: Record<string, string>

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(message)
    this.name = 'Refusal'
    this.status = status
    this.code = code
    this.headers = headers
  }
}

export function sessionEnded(): Refusal {
  return new Refusal(401, 'session-ended', 'Your session has ended. Sign in again.')
}

export function parse<T>(schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  throw new Refusal(400, 'invalid-input', parsed.error.issues[0]?.message ?? 'The request is not valid.')
}
