import { z } from 'zod'
import {
  connectSchema,
  linkListSchema,
  LINKS_PATH,
  linkSchema,
  syncRequestSchema,
} from '#shared/sources/brokers/protocol.ts'
import { candleAnswerSchema, candleRequestSchema, candlesPath } from '#shared/sources/brokers/candles.ts'
import { callerOf } from '../auth/guard.ts'
import { isVerified, requireVerified } from '../auth/verification.ts'
import { entitlementOf } from '../billing/entitlement.ts'
import type { Context } from '../context/context.ts'
import { parse, Refusal } from '../http/refusal.ts'
import { DONE, done, parsedInHandler, type App } from '../http/schemas.ts'
import { candlesOf } from './candles.ts'
import { isPaused, linksOf, shownLink } from './links.ts'
import { requestConnect, requestDisconnect, requestSync } from './requests.ts'
import type { BrokerWorker } from './worker.ts'

const params = z.object({ id: z.uuid('That account is not connected.') })

export function brokerRoutes(app: App, context: Context, worker: BrokerWorker): void {
  const { config, db, now } = context
  const configured = config.METAAPI_TOKEN !== undefined

  function requireConfigured(): void {
    const advice = 'Its operator must set METAAPI_TOKEN. You can import a statement instead.'
    if (!configured)
      throw new Refusal(409, 'not-configured', `This server cannot connect accounts. ${advice}`)
  }

  app.get(LINKS_PATH, {
    schema: { summary: 'List the connected accounts', response: { 200: linkListSchema } },
    async handler(request) {
      const { user } = callerOf(request)
      const [all, entitlement] = [await linksOf(db.query, user), await entitlementOf(config, db.query, user)]
      const links = all.map((link) => shownLink(link, isPaused(link, all, entitlement, now())))
      return { configured, verified: await isVerified(context, user), links: links.toReversed() }
    },
  })

  app.post(LINKS_PATH, {
    schema: { summary: 'Connect an account', body: connectSchema, response: { 200: linkSchema } },
    async handler(request) {
      const { user } = callerOf(request)
      requireConfigured()
      await requireVerified(context, user)
      const { link, isLeased } = await requestConnect(context, user, request.body)
      if (isLeased) worker.run(link, request.body.investorPassword)
      return shownLink(link, false)
    },
  })

  // In these two, a server without MetaApi says so whatever the id is.
  app.post(`${LINKS_PATH}/:id/sync`, {
    ...parsedInHandler('params'),
    schema: {
      summary: 'Sync an account now',
      params,
      body: syncRequestSchema.default({}),
      response: { 200: linkSchema },
    },
    async handler(request) {
      requireConfigured()
      const { id } = parse(params, request.params)
      const link = await requestSync(context, callerOf(request).user, id, request.body.sameAccount)
      return shownLink(link, false)
    },
  })

  app.post(candlesPath(':id'), {
    ...parsedInHandler('params'),
    schema: {
      summary: 'Fetch one-minute bars of a traded symbol',
      params,
      body: candleRequestSchema,
      response: { 200: candleAnswerSchema },
    },
    async handler(request) {
      requireConfigured()
      const { id } = parse(params, request.params)
      return candlesOf(context, callerOf(request).user, id, request.body)
    },
  })

  app.delete(`${LINKS_PATH}/:id`, {
    schema: { summary: 'Disconnect an account', params, response: DONE },
    handler: (request) => requestDisconnect(context, callerOf(request).user, request.params.id).then(done),
  })
}
