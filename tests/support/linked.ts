// A server with a stand-in MetaApi beside it, and a trader who can connect accounts there.
import { onTestFinished } from 'vitest'
import { ADA, device } from './devices.ts'
import { startMetaApi } from './metaApi.ts'
import { MINUTE, serve, serverEnv } from './server.ts'

/** Unless `now` is given, the server's clock starts on Monday 16 March 2026, at 12:00 on the broker's. */
export async function linkedServer(engine, { ways, env, now = Date.parse('2026-03-16T09:00:00Z') } = {}) {
  const clock = { now }
  const metaApi = await startMetaApi(ways, () => clock.now)
  onTestFinished(metaApi.close)
  const world = {
    metaApi,
    clock,
    server: await serve({ ...(await serverEnv(engine)), ...metaApi.env, ...env }, clock),
    async restart(changes) {
      await world.server.close()
      const PORT = new URL(world.server.address).port
      world.server = await serve({ ...world.server.env, PORT, ...changes }, clock)
    },
    /** Lets time go by, with the server doing its work at each step. */
    async pass(span, step = 5 * MINUTE) {
      for (const end = clock.now + span; clock.now < end;) {
        clock.now += Math.min(step, end - clock.now)
        await world.server.catchUp()
      }
    },
    async trader(handle = 'ada') {
      const { email } = await world.server.signUp(handle)
      // Tokens last minutes, and these tests cover days.
      const signedIn = () => world.server.signIn(email)
      const call = async (route, body) => (await signedIn()).call(route, body)
      const links = async () => (await call('GET /brokers/links')).body.links
      async function finished({ status, body }) {
        if (status !== 200) throw new Error(`${status} ${body.message}`)
        await world.server.catchUp()
        return (await links()).find(({ id }) => id === body.id)
      }
      return {
        email,
        call,
        links,
        signedIn,
        connect: async (form) => finished(await call('POST /brokers/links', form)),
        sync: async ({ id }, body) => finished(await call(`POST /brokers/links/${id}/sync`, body)),
      }
    },
  }
  return world
}

/** The same, with a desktop that is signed in, and an account at the broker that it has yet to connect. */
export async function linkedDesktop(engine, platform, history, { ports, ...options } = {}) {
  const world = await linkedServer(engine, options)
  const broker = world.metaApi.addLogin(platform, history)
  const desktop = device(world.server, undefined, ports)
  await desktop.call('session.signUp', ADA)
  await desktop.signIn()
  const links = async () => (await desktop.call('brokers.list', {})).links
  return Object.assign(world, desktop, {
    broker,
    links,
    async connect(changes) {
      const { id } = await desktop.call('brokers.connect', { ...broker.form, ...changes })
      await world.server.catchUp()
      await desktop.sync()
      return (await links()).find((link) => link.id === id)
    },
    syncLink: ({ id }, answer) => desktop.call('brokers.sync', { id, ...answer }),
  })
}
