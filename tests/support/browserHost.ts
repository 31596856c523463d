import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtCli } from './folders.ts'

/** As a trader leaves a data folder by choosing to go on without an account. */
export function chooseNoAccount(folder) {
  writeFileSync(join(folder, 'device.json'), JSON.stringify({ state: 'local' }))
}

/** The built app in the browser host, for ten minutes at most. */
export async function spawnBrowserHost(env, { port = '0', log = (text) => process.stderr.write(text) } = {}) {
  const args = [builtCli, '--browser', '--no-launch', '--json', '--port', port]
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 600_000 })
  child.stderr.on('data', log)
  const exited = once(child, 'exit')
  const failed = exited.then(([code]) => Promise.reject(new Error(`The app exited with code ${code}.`)))
  const [line] = await Promise.race([once(child.stdout, 'data'), failed])
  const { address } = JSON.parse(line)
  return {
    address,
    port: new URL(address).port,
    /** By default with no warning, as in a power cut. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal)
      await exited
    },
  }
}
