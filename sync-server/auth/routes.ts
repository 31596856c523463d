import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import { handleSchema, newPasswordSchema } from '../../src-shared/access/credentials.ts'
import {
  handleCheckSchema,
  logoutScopeSchema,
  passwordGrantSchema,
  recoverSchema,
  refreshGrantSchema,
  signUpSchema,
  userDeletionSchema,
  userUpdateSchema,
  verificationSchema,
} from '../../src-shared/access/protocol.ts'
import type { Context } from '../context.ts'
import { parse, sessionEnded } from '../http/refusal.ts'
import { countAddress } from './attempts.ts'
import { deleteUser } from './deleteUser.ts'
import { bearerOf, callerOf, OPEN } from './guard.ts'
import { ownerOfLink, resetPassword, sendResetLink } from './recovery.ts'
import { endSessions, refreshSession } from './sessions.ts'
import { signIn } from './signIn.ts'
import { signUp } from './signUp.ts'
import { updateUser } from './updateUser.ts'
import { findUser, requireUser, shownUser } from './users.ts'
import { sendVerificationLink, verifyEmail } from './verification.ts'

export const grantSchema = z.object({
  grant_type: z.enum(['password', 'refresh_token'], 'grant_type must be password or refresh_token'),
})
export const logoutSchema = z.object({ scope: logoutScopeSchema })
export const resetSchema = z.object({ password: newPasswordSchema })

export function authRoutes(app: FastifyInstance, context: Context): void {
  const { db } = context

  app.post('/auth/signup', OPEN, async ({ body, ip }) => {
    const form = parse(signUpSchema, body)
    await countAddress(context, ip)
    return { user: shownUser(await signUp(context, form)) }
  })

  app.post('/auth/is_handle_available', OPEN, async ({ body }) => {
    const handle = handleSchema.safeParse(parse(handleCheckSchema, body).check_handle)
    return handle.success && !(await findUser(db.query, 'handle', handle.data))
  })

  app.post('/auth/token', OPEN, async ({ query, body, ip }) => {
    if (parse(grantSchema, query).grant_type === 'refresh_token')
      return refreshSession(context, parse(refreshGrantSchema, body).refresh_token)
    const { email, password } = parse(passwordGrantSchema, body)
    await countAddress(context, ip)
    return signIn(context, email, password)
  })

  app.post('/auth/logout', async (request) => {
    const { user, session } = callerOf(request)
    const { scope } = parse(logoutSchema, request.query)
    await db.write((transaction) =>
      endSessions(transaction, user, scope === 'local' ? { only: session } : {}),
    )
    return {}
  })

  app.post('/auth/recover', OPEN, async ({ body, ip }) => {
    const { email } = parse(recoverSchema, body)
    await countAddress(context, ip)
    await sendResetLink(context, email)
    return {}
  })

  app.post('/auth/resend', async (request) => {
    await sendVerificationLink(context, callerOf(request).user)
    return {}
  })

  app.post('/auth/verify', OPEN, async ({ body }) => {
    await verifyEmail(context, parse(verificationSchema, body).token)
    return {}
  })

  app.get('/auth/user', async (request) => shownUser(await requireUser(db.query, callerOf(request).user)))

  // Open, because it takes the token of a reset link as well as an access token.
  app.put('/auth/user', OPEN, async (request) => {
    const { caller, body } = request
    if (caller) return shownUser(await updateUser(context, caller, parse(userUpdateSchema, body)))
    const token = bearerOf(request)
    if (!token || !(await ownerOfLink(context, token))) throw sessionEnded()
    const { password } = parse(resetSchema, body)
    return shownUser(await resetPassword(context, token, password))
  })

  app.delete('/auth/user', async (request) => {
    await deleteUser(context, callerOf(request).user, parse(userDeletionSchema, request.body).password)
    return {}
  })
}
