import { z } from 'zod'
import { userSchema } from '#shared/online/session/protocol.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { requireReadableLocal } from './ownership.ts'
import { checkedAddress } from './serverCall.ts'
import { fetchWithdrawal } from './fetchWithdrawal.ts'
import { keepPassword, loseAccount, signIn, signOut, type SessionContext } from './signInOut.ts'
import { fetchProfile } from './profile.ts'

export const sessionHandlers: Handlers<'session', SessionContext> = {
  'session.get': (_, { access }) => access.session(),

  async 'session.continueLocally'(_, { access, device }) {
    await access.leave({ state: 'local', user: undefined, open: device.state.local })
    return access.session()
  },

  async 'session.setServer'({ address }, { access, ports }) {
    const server = address === '' ? undefined : checkedAddress(address)
    if ((server ?? ports.usualServer) !== access.server) await access.leave({ server })
    return access.session()
  },

  'session.checkHandle': ({ handle }, { access }) =>
    access.ask(
      { method: 'POST', path: '/auth/is_handle_available', body: { check_handle: handle } },
      z.boolean(),
    ),

  async 'session.signUp'({ email, password, handle, fullName }, { access }) {
    const body = { email, password, data: { handle, full_name: fullName } }
    await access.ask({ method: 'POST', path: '/auth/signup', body }, z.object({ user: userSchema }))
  },

  'session.signIn': (given, context) => signIn(context, given),

  async 'session.adopt'({ adopt }, { access }) {
    await access.finishSignIn(adopt)
    return access.session()
  },

  async 'session.signOut'(asked, context) {
    const wasDeleted = await signOut(context, asked)
    return { ...(await context.access.session()), wasDeleted }
  },

  async 'session.requestVerification'(_, { access }) {
    const request = { method: 'POST', path: '/auth/resend', patience: 60_000 } as const
    await access.requireConnection().ask(request, z.object({}))
  },

  async 'session.requestReset'({ email }, { access }) {
    await access.ask({ method: 'POST', path: '/auth/recover', body: { email } }, z.object({}))
  },

  async 'session.resetPassword'({ token, password }, { access }) {
    await access
      .ask({ method: 'PUT', path: '/auth/user', body: { password }, token }, userSchema)
      .catch((error: unknown) => {
        if (!(error instanceof PipbookError) || error.code !== 'expired') throw error
        throw new PipbookError(
          'expired',
          'This reset link has expired or was used already. Ask for a new one.',
        )
      })
  },

  async 'session.changePassword'({ current, password }, { access, device }) {
    const body = { password, current_password: current }
    await access.requireConnection().ask({ method: 'PUT', path: '/auth/user', body }, userSchema)
    await keepPassword(device, password)
  },

  async 'session.updateUser'({ handle, fullName, onLeaderboard }, { access, sync }) {
    const body = { data: { handle, full_name: fullName, on_leaderboard: onLeaderboard } }
    access.takeUser(
      await access.requireConnection().ask({ method: 'PUT', path: '/auth/user', body }, userSchema),
    )
    if (onLeaderboard === false) await fetchWithdrawal(sync)
    return access.session()
  },

  'session.isEmailConfirmed': (_, { access }) => fetchProfile(access),

  async 'session.correctEmail'(body, context) {
    const { access, device } = context
    const remember = device.state.remembered
    // This notes the account's id, by which its journal is found under the new address.
    await fetchProfile(access)
    await access.requireConnection().ask({ method: 'PUT', path: '/auth/email', body }, z.object({}))
    const { localJournal } = await signIn(context, { ...body, remember })
    if (localJournal) await access.finishSignIn(false)
    return access.session()
  },

  async 'session.deleteAccount'({ password }, context) {
    const { access } = context
    await requireReadableLocal(context)
    const deletion = { method: 'DELETE', path: '/auth/user', body: { password }, patience: 120_000 } as const
    await access.requireConnection().ask(deletion, z.object({}))
    await loseAccount(context, 'local')
    return access.session()
  },
}
