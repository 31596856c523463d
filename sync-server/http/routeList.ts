import type { FastifyInstance } from 'fastify'

export interface Route {
  method: string
  /** Its pattern, such as `/updates/:file`. */
  url: string
  isOpen: boolean
}

/** A list that grows with each route that is added from now on. */
export function collectRoutes(app: FastifyInstance): Route[] {
  const routes: Route[] = []
  app.addHook('onRoute', ({ method, url, config }) => {
    for (const one of [method].flat()) routes.push({ method: one, url, isOpen: config?.open === true })
  })
  return routes
}
