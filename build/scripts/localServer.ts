import { fork } from 'node:child_process'
import { join } from 'node:path'
import { dataFolder } from '../../src-main/systemPorts.ts'
import { root, say } from './processes.mjs'

async function isRunning(address: string): Promise<boolean> {
  try {
    const response = await fetch(`${address}/health`, { signal: AbortSignal.timeout(1000) })
    return (await response.text()).includes('pipbook')
  } catch {
    return false
  }
}

/**
 * Starts the sync server beside the app, unless one is running. It stops by itself when this process ends.
 * The journal works without it, so a failure to start stops nothing.
 */
export async function startLocalServer(data: string | undefined): Promise<void> {
  // The app looks for it here. These are common names, which a shell may hold for another project.
  const place = { HOST: '127.0.0.1', PORT: process.env.PIPBOOK_SERVER_PORT || '47311', DATABASE_URL: '' }
  const address = `http://${place.HOST}:${place.PORT}`
  process.env.PIPBOOK_SERVER ||= address
  if (await isRunning(address)) return say(`Pipbook's sync server is already running at ${address}`)

  const defaults = { LOG_LEVEL: 'warn', DEFAULT_PLAN: 'premium' }
  const server = fork(join(root, 'out', 'server', 'main.js'), {
    env: { ...defaults, ...process.env, ...place, DATA_DIR: join(dataFolder(data), 'server') },
    execArgv: [],
    stdio: ['ignore', 2, 2, 'ipc'],
  })
  await new Promise((resolve) => server.once('message', resolve).once('exit', resolve))
  server.unref()
  server.channel?.unref()
}
