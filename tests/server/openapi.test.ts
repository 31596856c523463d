import { expect, test, vi } from 'vitest'
import { OPERATIONS } from '../../sync-server/openapi/operations.ts'
import { payingServer } from '../support/paying.ts'
import { testServer } from '../support/server.ts'
import { caller } from '../support/serverClient.ts'
import { resetLink } from './resetLink.ts'

/** While `parsed` is set, each schema is noted there and refuses nothing, so that a handler goes on to its next. */
const watch = vi.hoisted(() => ({ parsed: undefined }))
vi.mock('../../sync-server/http/refusal.ts', async (original) => {
  const real = await original()
  function parse(schema, input) {
    if (!watch.parsed) return real.parse(schema, input)
    watch.parsed.set(schema, input?.from ?? 'params')
    return schema.safeParse(input).data ?? {}
  }
  return { ...real, parse }
})

test('the description has every route, with its parameters, body, answer and need of a token', async () => {
  const server = await testServer('sqlite')
  const { paths } = (await server.call('GET /openapi.json')).body
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  )
  const missing = server.routes.filter((route) => !described.includes(route.replace(/^HEAD/, 'GET')))
  expect(missing, 'Add them to sync-server/openapi/operations.ts').toEqual([])
  expect(described.sort()).toEqual(Object.keys(OPERATIONS).sort())

  const json = (schema) => ({ content: { 'application/json': { schema } } })
  expect(paths['/billing/orders'].post).toMatchObject({
    security: [{ token: [] }],
    requestBody: json({ required: ['planId'], properties: { planId: { enum: ['basic', 'premium'] } } }),
    responses: { 200: json({ required: ['reference', 'plan', 'status', 'link'] }) },
  })
  expect(paths['/auth/token'].post).toMatchObject({
    security: [],
    parameters: [{ name: 'grant_type', in: 'query', required: true }],
  })
  expect(paths['/mentoring/{mentorship}/screenshots/{hash}'].get.parameters).toMatchObject([
    { name: 'mentorship', in: 'path', schema: { format: 'uuid' } },
    { name: 'hash', in: 'path' },
    { name: 'trade', in: 'query', required: false },
    { name: 'review', in: 'query', required: false },
  ])
})

test('each route parses its path, query and body with the very schemas that describe them', async () => {
  const { server } = await payingServer('sqlite')
  const { email } = await server.signUp('ada')
  const byLink = caller(server.address, (await resetLink(server, email)).token)
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const { call } = await server.signIn(email)
    const body = /^(GET|HEAD)/.test(route) ? undefined : { from: 'body' }
    const line = `${route.replace(/:\w+/g, 'x')}?from=query`
    const parsed = (watch.parsed = new Map())
    await call(line, body)
    if (route === 'POST /auth/token') await call(`${line}&grant_type=refresh_token`, body)
    if (route === 'PUT /auth/user') await byLink(line, body)
    watch.parsed = undefined

    const described = ['params', 'query', 'body'].flatMap((place) =>
      [operation[place] ?? []].flat().map((schema) => [parsed.get(schema), place]),
    )
    for (const [parsedAs, place] of described) expect.soft(parsedAs, route).toBe(place)
    expect.soft(parsed.size, route).toBe(described.length)
  }
})
