import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { projectRoot } from './folders.ts'

const builtServer = join(projectRoot, 'out', 'server', 'main.js')

/**
 * The built server as a process of its own, on any port unless `env` names one. It ends with this process. It gets
 * none of this computer's settings, which could name a real database or mail server.
 */
export async function spawnServer(env, args = [builtServer]) {
  const { PATH, NODE_COMPILE_CACHE } = process.env
  const child = spawn(process.execPath, args, {
    env: { PATH, NODE_COMPILE_CACHE, PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  const exited = once(child, 'close')
  const line = await new Promise((resolve, reject) => {
    child.stdout.once('data', (chunk) => resolve(String(chunk)))
    exited.then(([code]) => reject(new Error(`Exit code ${code}: ${errors}`)), reject)
  })
  return {
    child,
    line,
    address: /http:\S+/.exec(line)[0],
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      return (await exited)[0]
    },
  }
}
