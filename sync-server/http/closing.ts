import type { FastifyInstance } from 'fastify'

const SWEEP_EVERY = 20

/** Takes no more connections, and gives the requests under way `grace` milliseconds to finish. */
export async function finishRequests(app: FastifyInstance, grace: number): Promise<void> {
  // Node closes only the connections that are idle now. One that is answered later would be kept alive.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_EVERY)
  const impatience = setTimeout(() => app.server.closeAllConnections(), grace)
  await app.close()
  clearInterval(sweep)
  clearTimeout(impatience)
}
