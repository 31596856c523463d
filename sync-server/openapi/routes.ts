import type { FastifyInstance } from 'fastify'
import { OPEN } from '../auth/guard.ts'
import type { Context } from '../context.ts'
import type { Route } from '../http/routeList.ts'
import { describeServer } from './description.ts'

export function openApiRoutes(app: FastifyInstance, { publicUrl }: Context, routes: readonly Route[]): void {
  let description: object | undefined
  app.get('/openapi.json', OPEN, async () => (description ??= describeServer(routes, publicUrl())))
}
