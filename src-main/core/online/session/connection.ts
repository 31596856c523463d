import type { ZodType } from 'zod'
import { sessionSchema, type ServerSession, type ServerUser } from '#shared/online/session/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Ports } from '../../platform/ports/ports.ts'
import { callServer, readAnswer, type ServerCall, isRefusal } from './serverCall.ts'
import type { TokenStore } from './tokenStore.ts'

/** An access token is renewed this long before it ends. */
const MARGIN = 90_000

const expired = () => new PipbookError('expired', 'Your session has ended. Sign in again to sync.')

/** The keychain may be locked, or not yet started, so this is worth another try. */
export class TokenOutOfReach extends PipbookError {
  constructor() {
    super(
      'expired',
      "Pipbook cannot find your session in the system's keychain. Unlock the keychain, or sign in again.",
    )
  }
}

/** A renewal is shared by all who wait for it, so one who gives up leaves it running. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason)
    if (signal.aborted) giveUp()
    signal.addEventListener('abort', giveUp)
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp))
  })
}

interface Terms {
  ports: Ports
  server: string
  email: string
  /** Without one, the session ends with the app. */
  store: TokenStore | undefined
  /** After a sign-in that the server missed. It is held in memory until the server has answered. */
  password?: string
  /** Hears how the server has the user, which another device may have changed. */
  onUser(user: ServerUser): void
}

/** One user's session with one server. It renews its own tokens. */
export class Connection {
  readonly server: string
  #terms: Terms
  #access: { token: string; until: number } | undefined
  #refreshToken: string | undefined
  #renewing: Promise<string> | undefined
  #hasEnded = false

  constructor(terms: Terms) {
    this.#terms = terms
    this.server = terms.server
  }

  async take(session: ServerSession): Promise<void> {
    const { ports, store, server, email, onUser } = this.#terms
    if (this.#hasEnded) throw expired()
    this.#refreshToken = session.refresh_token
    this.#terms.password = undefined
    // The new refresh token is safe before anything is done that would retire the old one.
    await store?.keep({ server, email, token: session.refresh_token })
    // Counted from now, so that a wrong clock on either side does no harm.
    this.#access = { token: session.access_token, until: ports.now() + session.expires_in * 1000 - MARGIN }
    onUser(session.user)
  }

  async accessToken(signal?: AbortSignal): Promise<string> {
    if (this.#hasEnded) throw expired()
    if (this.#access && this.#terms.ports.now() < this.#access.until) return this.#access.token
    this.#renewing ??= this.#renew().finally(() => (this.#renewing = undefined))
    return signal ? unlessAborted(this.#renewing, signal) : this.#renewing
  }

  /** The server did not take this token, so the next call renews it. */
  doubt(token: string): void {
    if (this.#access?.token === token) this.#access = undefined
  }

  async call(call: ServerCall): Promise<Uint8Array> {
    for (let tries = 1; ; tries++) {
      const token = await this.accessToken(call.signal)
      try {
        return await callServer(this.#terms.ports, this.server, { ...call, token })
      } catch (error) {
        if (!isRefusal(error, 401)) throw error
        this.doubt(token)
        if (tries === 2) throw expired()
      }
    }
  }

  async ask<T>(call: ServerCall, schema: ZodType<T>): Promise<T> {
    return readAnswer(await this.call(call), schema)
  }

  /** After this it stores no token, so that a renewal on its way cannot undo a sign-out. */
  end(): void {
    this.#hasEnded = true
    this.#terms.password = undefined
  }

  async #renew(): Promise<string> {
    const { ports, store, server, email, password } = this.#terms
    // Another process on this data folder may have renewed it since.
    const kept = await store?.read()
    const token = kept?.server === server && kept.email === email ? kept.token : this.#refreshToken
    if (!token && !password) throw store && !kept ? new TokenOutOfReach() : expired()
    const answer = await callServer(ports, server, {
      method: 'POST',
      path: `/auth/token?grant_type=${token ? 'refresh_token' : 'password'}`,
      body: token ? { refresh_token: token } : { email, password },
    }).catch((error: unknown) => {
      if (!isRefusal(error, token ? 401 : 400)) throw error
      this.#terms.password = undefined
      throw expired()
    })
    const session = readAnswer(answer, sessionSchema)
    await this.take(session)
    return session.access_token
  }
}
