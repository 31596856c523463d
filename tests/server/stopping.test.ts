import { once } from 'node:events'
import { request } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startRelay } from '../support/relay.ts'
import { askDatabase, ENGINES, serve, serverEnv, testServer } from '../support/server.ts'
import { caller, record, signUp } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'

/** A push that the server has begun on, and whose body is yet to be sent. */
async function beginPush(address, { session }) {
  const headers = {
    authorization: `Bearer ${session.access_token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  }
  const pushing = request(`${address}/sync/push`, { method: 'POST', headers })
  await once(pushing, 'continue')
  return pushing
}

test.each(ENGINES)('on %s, a push under way at SIGTERM is stored and answered', async (engine) => {
  // Longer than the test may take, so that a connection that is kept alive must not be waited for.
  const env = { ...(await serverEnv(engine)), STOP_SECONDS: '600' }
  const { address, stop } = await spawnServer(env)
  onTestFinished(() => stop('SIGKILL'))
  const pushing = await beginPush(address, await signUp(address, 'ada'))
  const exited = stop()
  const isRefused = () =>
    fetch(`${address}/ready`).then(
      () => false,
      () => true,
    )
  await vi.waitUntil(isRefused, { timeout: 10_000 })

  pushing.end(JSON.stringify({ records: [record('day', 'late', { plan: 'Plan' })] }))
  expect((await once(pushing, 'response'))[0].statusCode).toBe(200)
  expect(await exited).toBe(0)
  expect(await askDatabase(env, 'select id from records')).toEqual([{ id: 'late' }])
})

test('a request that outlasts STOP_SECONDS is cut off', async () => {
  const server = await testServer('sqlite', { STOP_SECONDS: '0' })
  const pushing = await beginPush(server.address, await server.signUp('ada'))
  const [[error]] = await Promise.all([once(pushing, 'error'), server.close()])
  expect(error.code).toBe('ECONNRESET')
})

test('a draining server is not ready, and still serves', async () => {
  const { address, stop } = await spawnServer({ ...(await serverEnv('sqlite')), DRAIN_SECONDS: '600' })
  onTestFinished(() => stop('SIGKILL'))
  const call = caller(address)
  expect(await call('GET /ready')).toMatchObject({ status: 200, body: { ready: true } })
  stop()
  await vi.waitFor(
    async () => expect(await call('GET /ready')).toMatchObject({ status: 503, body: { error: 'stopping' } }),
    { timeout: 10_000 },
  )
  expect(await call('GET /health')).toMatchObject({ status: 200, body: { service: 'pipbook' } })
})

test('a server is not ready while its database refuses or is silent', async () => {
  const env = await serverEnv('postgres')
  const relay = await startRelay(env.DATABASE_URL)
  const { call, catchUp } = await serve({ ...env, DATABASE_URL: relay.url })
  const unready = { status: 503, body: { error: 'no-database' } }
  await catchUp()
  const held = relay.hold('select 1')
  expect(await call('GET /ready')).toMatchObject(unready)
  ;(await held)()
  relay.cut()
  expect(await call('GET /ready')).toMatchObject(unready)
  relay.mend()
  await vi.waitUntil(async () => (await call('GET /ready')).status === 200, { timeout: 10_000 })
})
