import type { FastifyInstance } from 'fastify'
import { callerOf } from '../auth/guard.ts'
import type { Context } from '../context.ts'
import { readLeaderboard } from './leaderboard.ts'
import { payDueAwards } from './standings.ts'

export function communityRoutes(app: FastifyInstance, context: Context): void {
  app.get('/community/leaderboard', async (request) => {
    await payDueAwards(context)
    return context.db.snapshot((query) => readLeaderboard(query, callerOf(request).user, context.now()))
  })
}
