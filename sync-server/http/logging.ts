import type { FastifyBaseLogger, FastifyInstance } from 'fastify'

/** An error's message can quote the data that caused it, so only its kind and its place are logged. */
export function logError(log: FastifyBaseLogger, error: unknown): void {
  if (!(error instanceof Error)) return log.error({ kind: typeof error }, 'failed')
  const code = 'code' in error ? String(error.code) : undefined
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ +at ).*/gm)
  log.error({ kind: error.name, code, frames }, 'failed')
}

/** A line names the route's pattern and never the address asked for, which can hold a token. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', async ({ log, method, routeOptions, caller }, reply) => {
    const ms = Math.round(reply.elapsedTime)
    if (routeOptions.url !== '/health')
      log.info(
        { method, route: routeOptions.url, status: reply.statusCode, ms, user: caller?.user },
        'request',
      )
  })
}
