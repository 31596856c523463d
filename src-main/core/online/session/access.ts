import type { ZodType } from 'zod'
import { folded } from '#shared/online/session/credentials.ts'
import type { ServerSession, ServerUser } from '#shared/online/session/protocol.ts'
import type { Session, User } from '#shared/platform/api/session.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { Connection } from './connection.ts'
import type { DeviceState, Owner } from './device.ts'
import { withOpenOwner } from './owners.ts'
import { afterSignIn, contentsOf, type OwnerContext } from './ownership.ts'
import { callServer, type ServerCall, readAnswer } from './serverCall.ts'
import { TokenStore } from './tokenStore.ts'

interface Grant {
  session: ServerSession
  remember: boolean
  /** The journal's. */
  name: string
  lock: Owner['lock']
}

function userOf({ email, user_metadata: data }: ServerUser): User {
  return { email, handle: data.handle, fullName: data.full_name, onLeaderboard: data.on_leaderboard }
}

/** For work that reaches the server. */
export interface OnlineContext extends OwnerContext {
  access: Access
}

/** Who is signed in on this device, and their connection to the server. */
export class Access {
  #context: OwnerContext
  #store: TokenStore
  #connection: Connection | undefined
  /** A sign-in that waits for the trader to say whether it adopts the local journal. */
  #waiting: Grant | undefined
  #onChange: (what: 'session' | 'user') => void

  constructor(context: OwnerContext, onChange: (what: 'session' | 'user') => void) {
    this.#context = context
    this.#store = new TokenStore(context.ports)
    this.#onChange = onChange
  }

  get server(): string {
    return this.#context.device.state.server ?? this.#context.ports.usualServer
  }

  /** Undefined unless someone is signed in. */
  get connection(): Connection | undefined {
    const { state, user, remembered } = this.#context.device.state
    if (state !== 'signedIn' || !user) return undefined
    return (this.#connection ??= this.#connect(user.email, remembered))
  }

  requireConnection(): Connection {
    if (this.connection) return this.connection
    throw new PipbookError('expired', 'Auth session missing! Sign in first.')
  }

  async session(): Promise<Session> {
    const { device, journals } = this.#context
    // A journal that holds anything, or that cannot be read, is past the landing page.
    const isInUse = device.state.state ?? (await contentsOf(journals, device.state.local).catch(() => true))
    const { state = isInUse ? 'local' : 'signedOut', user = null, open, joined } = device.state
    const joinedKeys = Object.keys(joined).filter((folder) => joined[folder] === open)
    return { state, user, server: this.server, journalKey: open, joinedKeys }
  }

  /** For the routes that need no session. */
  async ask<T>(call: ServerCall, schema: ZodType<T>): Promise<T> {
    return readAnswer(await callServer(this.#context.ports, this.server, call), schema)
  }

  /** Gives what the local journal holds, if the trader must be asked about it first. */
  async offer(grant: Grant): Promise<{ trades: number } | null> {
    const { device, journals } = this.#context
    const { local, journals: owned } = device.state
    // One that cannot be read stays apart, and must not keep the trader from their account.
    const contents = await contentsOf(journals, local).catch(() => undefined)
    this.#waiting = grant
    if (contents) return contents
    await this.finishSignIn(contents === null && Object.keys(owned).length === 0 && local === '')
    return null
  }

  async finishSignIn(adopt: boolean): Promise<void> {
    if (!this.#waiting) throw new PipbookError('expired', 'Sign in again.')
    const { session, remember, name, lock } = this.#waiting
    const user = userOf(session.user)
    const journals = await afterSignIn(this.#context, name, adopt)
    this.#connection?.end()
    const connection = this.#connect(user.email, remember)
    if (!remember) await this.#store.forget()
    await connection.take(session)
    const owner = { user, account: { server: this.server, id: session.user.id }, lock }
    const owners = { ...this.#context.device.state.owners, [name]: owner }
    this.#become({ ...journals, owners, state: 'signedIn', user, remembered: remember }, connection)
  }

  /** For an owner whose password this computer has checked. Given it, the sign-in ends once the server answers. */
  async openWithoutServer(
    { name, owner: { user } }: { name: string; owner: Owner },
    given?: { password: string; remember: boolean },
  ): Promise<void> {
    this.#connection?.end()
    await this.#store.forget()
    const connection = this.#connect(user.email, given?.remember ?? false, given?.password)
    const open = this.#context.device.state.journals[name]
    // There is no token to remember yet.
    this.#become({ open, state: 'signedIn', user, remembered: false }, connection)
  }

  /** Leaves any session. The server is told afterwards, if it can be reached. */
  async leave(changes: Partial<DeviceState>): Promise<void> {
    const { connection, server } = this
    const token = await Promise.race([
      connection?.accessToken().catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, 2000, undefined).unref()),
    ])
    connection?.end()
    if (connection) await this.#store.forget()
    this.#become(changes)
    if (!token) return
    const logout = { method: 'POST', path: '/auth/logout?scope=local', token, patience: 2000 } as const
    // Offline, the session is left to expire: its token is no longer kept anywhere.
    await callServer(this.#context.ports, server, logout).catch(() => undefined)
  }

  takeUser(serverUser: ServerUser): void {
    const { device } = this.#context
    const user = userOf(serverUser)
    const held = device.state.user
    if (!held || folded(held.email) !== folded(user.email)) return
    const account = { server: this.server, id: serverUser.id }
    device.change({ user, owners: withOpenOwner(device.state, { user, account }) })
    if (JSON.stringify(held) !== JSON.stringify(user)) this.#onChange('user')
  }

  #become(changes: Partial<DeviceState>, connection?: Connection): void {
    this.#context.device.change(changes)
    this.#connection = connection
    this.#waiting = undefined
    this.#onChange('session')
  }

  #connect(email: string, remember: boolean, password?: string): Connection {
    const { ports, device } = this.#context
    const store = remember ? this.#store : undefined
    const onUser = (user: ServerUser) => {
      if (connection !== this.#connection) return
      device.change({ remembered: remember })
      this.takeUser(user)
    }
    const connection = new Connection({ ports, server: this.server, email, store, password, onUser })
    return connection
  }
}
