// Signing in and out. Neither may leave a journal that its trader cannot open, or open it for anyone else.
import { z } from 'zod'
import { folded } from '#shared/online/session/credentials.ts'
import { sessionSchema, type ServerSession } from '#shared/online/session/protocol.ts'
import type { SignedIn } from '#shared/online/session/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Access, OnlineContext } from './access.ts'
import type { Owner, Device } from './device.ts'
import { lockOf, nameFor, openName, openOwner, unlocked, withOpenOwner } from './owners.ts'
import { afterDeletion, requireReadableLocal } from './ownership.ts'
import { ServerRefusal, callServer, isRefusal } from './serverCall.ts'

export interface SessionContext extends OnlineContext {
  sync: { now(): Promise<void> }
  /** Removes what features keep outside the journal for an account that is gone. */
  onAccountLost(): Promise<void>
}

interface Credentials {
  email: string
  password: string
  remember: boolean
}

function askForSession(access: Access, email: string, password: string): Promise<ServerSession> {
  const path = '/auth/token?grant_type=password'
  return access.ask({ method: 'POST', path, body: { email, password } }, sessionSchema)
}

/** Undefined where its own server cannot say. */
async function hasAccount(access: Access, owner: Owner | undefined): Promise<boolean | undefined> {
  if (owner?.account?.server !== access.server) return undefined
  const call = {
    method: 'POST',
    path: '/auth/has_user',
    body: { id: owner.account.id },
    patience: 2000,
  } as const
  return access.ask(call, z.boolean()).catch(() => undefined)
}

/** The open journal's account is gone, so it joins the journal that has none. */
export async function loseAccount(context: SessionContext, state: 'local' | 'signedOut') {
  const { access, device, ports } = context
  const lost = openName(device.state)
  await context.onAccountLost().catch(ports.logError)
  const owners = Object.entries(device.state.owners).filter(([name]) => name !== lost)
  const journals = await afterDeletion(context)
  await access.leave({ ...journals, owners: Object.fromEntries(owners), state, user: undefined })
}

/** The password opens a journal that is here, unless the server has the account and says no. */
async function signInHere(context: SessionContext, given: Credentials, failure: unknown): Promise<SignedIn> {
  const { access } = context
  const { email, password, remember } = given
  const found = await unlocked(context.device.state, email, password)
  const isRefused = failure instanceof ServerRefusal && failure.status < 500
  if (!found) throw failure
  if (!isRefused) {
    // It is open already, and its session may still be good.
    if (found.name === openName(context.device.state)) throw failure
    await access.openWithoutServer(found, { password, remember })
    return { localJournal: null, opened: 'offline' }
  }
  // With no account on record, the password is one that was chosen at sign-out for this computer alone.
  if (found.owner.account && (await hasAccount(access, found.owner)) !== false) throw failure
  await requireReadableLocal(context)
  await access.openWithoutServer(found)
  await loseAccount(context, 'local')
  return { localJournal: null, opened: 'withoutAccount' }
}

export async function signIn(context: SessionContext, given: Credentials): Promise<SignedIn> {
  const { access, device } = context
  const { email, password, remember } = given
  let session: ServerSession
  try {
    session = await askForSession(access, email, password)
  } catch (failure) {
    return signInHere(context, given, failure)
  }
  const name = await nameFor(device.state, access.server, session.user, password)
  const open = openOwner(device.state)
  // The open journal's address now names another account, which gets that journal only after asking.
  if (open && folded(open.user.email) === folded(email) && name !== openName(device.state))
    await loseAccount(context, 'local')
  return { localJournal: await access.offer({ session, remember, name, lock: await lockOf(password) }) }
}

export async function keepPassword(device: Device, password: string): Promise<void> {
  const lock = await lockOf(password)
  device.change({ owners: withOpenOwner(device.state, { lock }) })
}

/** True if the account turned out to be deleted. */
export async function signOut(
  context: SessionContext,
  { everywhere, password }: { everywhere: boolean; password?: string },
): Promise<boolean> {
  const { access, device } = context
  const { user } = device.state
  const owner = openOwner(device.state)
  const exists = await hasAccount(access, owner)
  if (exists === false) {
    await requireReadableLocal(context)
    await loseAccount(context, 'signedOut')
    return true
  }
  if (user && openName(device.state) && !owner?.lock) {
    if (password === undefined)
      throw new PipbookError('needs-answer', 'Enter your password, so that it can open this journal offline.')
    if (exists) {
      const session = await askForSession(access, user.email, password).catch((error: unknown) => {
        throw isRefusal(error, 400)
          ? new PipbookError('refused', 'That is not your current password.')
          : error
      })
      const token = session.access_token
      await callServer(context.ports, access.server, {
        method: 'POST',
        path: '/auth/logout?scope=local',
        token,
      })
    }
    await keepPassword(device, password)
  }
  if (everywhere) await access.requireConnection().call({ method: 'POST', path: '/auth/logout?scope=global' })
  await access.leave({ state: 'signedOut', user: undefined })
  return false
}
