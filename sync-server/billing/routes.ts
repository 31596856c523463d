import type { FastifyInstance } from 'fastify'
import { BILLING_PATH, OFFER_PATH, type Billing } from '../../src-shared/billing/protocol.ts'
import { callerOf, OPEN } from '../auth/guard.ts'
import { isVerified } from '../auth/verification.ts'
import type { Context } from '../context.ts'
import { entitlementOf } from './entitlement.ts'

export function billingRoutes(app: FastifyInstance, context: Context): void {
  const offer = { defaultPlan: context.config.DEFAULT_PLAN, takesPayments: false }
  app.get(OFFER_PATH, OPEN, async () => offer)
  app.get(BILLING_PATH, async (request): Promise<Billing> => {
    const { user } = callerOf(request)
    const entitlement = await entitlementOf(context.config, context.db.query, user)
    const verified = await isVerified(context, user)
    return { ...offer, ...entitlement, verified, renewing: null, cancelling: false, payments: [] }
  })
}
