import { onTestFinished } from 'vitest'
import { startServer } from '../../sync-server/server.ts'
import { serverEnv, storedText } from './server.ts'

/** A real server that can be stopped, started again at the same address, and put back to an earlier state. */
export async function restorableServer(engine = 'sqlite') {
  const env = await serverEnv(engine)
  let running = await startServer(env)
  env.PORT = new URL(running.address).port
  const stop = () => running.close()
  async function start() {
    running = await startServer(env)
    // After its storage was made, so that it stops before that is removed.
    onTestFinished(running.close)
  }
  onTestFinished(stop)
  async function whileStopped(work) {
    await stop()
    const result = await work()
    await start()
    return result
  }
  return {
    address: running.address,
    env,
    stop,
    start,
    holds: async (text) => (await storedText(env)).includes(text),
    /** Gives the function that restores it. */
    async save() {
      const backup = await whileStopped(() => serverEnv(engine, env))
      return () =>
        whileStopped(async () => Object.assign(env, await serverEnv(engine, backup), { PORT: env.PORT }))
    },
  }
}
