// An open app that records trades as fast as it can, and prints each rationale once it is told that it is saved.
import { writeSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import { createCore } from '../../../src-main/core/createCore.ts'
import { systemPorts } from '../../../src-main/systemPorts.ts'
import { createClient } from '../../../src-shared/api/client.ts'
import { builtWorker } from '../folders.ts'
import { typedTrade } from '../typedTrade.ts'

// Node would write it at a normal exit, which never comes.
flushCompileCache()

const [folder, name] = process.argv.slice(2)
const core = createCore(systemPorts(folder, builtWorker))
const call = createClient(core)
core.startBackgroundWork()

const [{ id: account }] = await call('accounts.list', {})
const trade = typedTrade(account)
for (let count = 0; count < 2000; count++) {
  await call('trades.create', { trade, notes: { rationale: `${name}.${count}` } })
  writeSync(1, `${name}.${count}\n`)
  await setImmediate()
}
await core.close()
