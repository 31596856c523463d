import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startServer } from '../../sync-server/server.ts'
import { testFolder } from './journal.ts'

export const DATABASES = ['SQLite']

function sqliteStore() {
  const folder = testFolder()
  return {
    env: { DATA_DIR: folder },
    save() {
      const copy = testFolder()
      cpSync(folder, copy, { recursive: true })
      return () => {
        rmSync(folder, { recursive: true })
        cpSync(copy, folder, { recursive: true })
      }
    },
    holds: (text) =>
      ['server.db', 'server.db-wal']
        .map((name) => join(folder, name))
        .some((file) => existsSync(file) && readFileSync(file).includes(text)),
  }
}

/** A real server that can be stopped, started again at the same address, and put back to an earlier state. */
export async function restorableServer(database = 'SQLite') {
  const store = sqliteStore(database)
  const env = { ...store.env, PASSWORD_COST: '10', LOG_LEVEL: 'error', PORT: '0' }
  let running = await startServer(env)
  onTestFinished(() => running.close())
  env.PORT = new URL(running.address).port
  const stop = () => running.close()
  const start = async () => void (running = await startServer(env))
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
    holds: async (text) => store.holds(text),
    /** Gives the function that restores it. */
    async save() {
      const restore = await whileStopped(store.save)
      return () => whileStopped(restore)
    },
  }
}
