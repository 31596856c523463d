import type { FastifyInstance } from 'fastify'
import { sql } from 'kysely'
import { OPEN } from '../auth/guard.ts'
import type { Context } from '../context.ts'
import { Refusal } from '../http/refusal.ts'

/** A database that has gone silent is as unreachable as one that refuses. */
const PATIENCE = 2000

export function healthRoutes(app: FastifyInstance, { db }: Context, isDraining: () => boolean): void {
  const ping = () => sql`select 1`.execute(db.query)
  const isReachable = () =>
    new Promise<boolean>((resolve) => {
      setTimeout(resolve, PATIENCE, false).unref()
      ping().then(
        () => resolve(true),
        () => resolve(false),
      )
    })

  app.get('/health', OPEN, async () => {
    await ping()
    return { service: 'pipbook' }
  })

  app.get('/ready', OPEN, async () => {
    if (isDraining()) throw new Refusal(503, 'stopping', 'The server is stopping.')
    if (!(await isReachable())) throw new Refusal(503, 'no-database', 'The server cannot reach its database.')
    return { ready: true }
  })
}
