import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import { OPEN } from '../auth/guard.ts'
import { ownerOfLink, RESET_PATH } from '../auth/recovery.ts'
import { VERIFY_PATH } from '../auth/verification.ts'
import { RETURN_PATH } from '../billing/checkout.ts'
import type { Context } from '../context.ts'
import { parse } from '../http/refusal.ts'
import { invalidLinkPage } from './invalidLink.ts'
import { sendPage } from './page.ts'
import { paymentReturnPage } from './paymentReturn.ts'
import { resetPasswordPage } from './resetPassword.ts'
import { verifyEmailPage } from './verifyEmail.ts'

export const linkSchema = z.object({ access_token: z.string().catch('') })

export function pageRoutes(app: FastifyInstance, context: Context): void {
  app.get(RESET_PATH, OPEN, async ({ query }, reply) => {
    const isGood = await ownerOfLink(context, parse(linkSchema, query).access_token)
    return isGood ? sendPage(reply, resetPasswordPage) : sendPage(reply.code(400), invalidLinkPage)
  })

  app.get(VERIFY_PATH, OPEN, async (_, reply) => sendPage(reply, verifyEmailPage))
  app.get(RETURN_PATH, OPEN, async (_, reply) => sendPage(reply, paymentReturnPage))
}
