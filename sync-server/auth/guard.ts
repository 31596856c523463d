import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Context } from '../context.ts'
import { sessionEnded } from '../http/refusal.ts'
import { hashOf } from './tokens.ts'

export interface Caller {
  user: string
  session: string
}

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | undefined
  }
  interface FastifyContextConfig {
    open?: boolean
  }
}

/** The options of a route that needs no access token. */
export const OPEN = { config: { open: true } }

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
}

export function callerOf(request: FastifyRequest): Caller {
  if (!request.caller) throw sessionEnded()
  return request.caller
}

function findCaller({ db, now }: Context, token: string): Promise<Caller | undefined> {
  return db.query
    .selectFrom('access_tokens')
    .innerJoin('sessions', 'sessions.id', 'session_id')
    .select(['user_id as user', 'sessions.id as session'])
    .where('hash', '=', hashOf(token))
    .where('access_tokens.expires_at', '>', now())
    .executeTakeFirst()
}

/** Every route needs an access token unless it is OPEN. The check comes before a body is read. */
export function guardRoutes(app: FastifyInstance, context: Context): void {
  app.decorateRequest('caller')
  app.addHook('onRequest', async (request) => {
    const token = bearerOf(request)
    request.caller = token ? await findCaller(context, token) : undefined
    if (!request.caller && !request.routeOptions.config.open && !request.is404) throw sessionEnded()
  })
}
