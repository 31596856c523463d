import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { seededRandom } from '../../src-shared/statistics/random.ts'
import { ADA, device, devicesOfAda, syncAll, tablesOf } from '../support/devices.ts'
import { projectRoot } from '../support/folders.ts'
import { testFolder } from '../support/journal.ts'
import { restorableServer } from '../support/restorableServer.ts'
import { ENGINES } from '../support/server.ts'

const ROUNDS = 10

/** Gives the process once it has printed something. */
async function launched(script, args, env, onOutput = () => {}) {
  const child = spawn(process.execPath, [join(projectRoot, script), ...args], {
    env: { ...process.env, PIPBOOK_KEYCHAIN: 'off', LOG_LEVEL: 'error', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  const kill = () => (child.kill('SIGKILL'), closed)
  onTestFinished(kill)
  await once(child.stdout.on('data', onOutput), 'data')
  return { kill }
}

/** Pushes a new record at a time and never repeats one, until the server is gone. Gives those that it answered for. */
async function pushUntilKilled(address, token, name) {
  const answered = []
  for (let count = 0; count < 5000; count++) {
    const id = `${name}.${count}`
    const records = [
      { kind: 'probe', id, fields: { text: { heads: [{ id, value: id, at: 0 }], replaced: [] } } },
    ]
    const answer = await fetch(`${address}/sync/push`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ records }),
    })
      .then((response) => response.json())
      .catch(() => undefined)
    if (!answer) break
    expect(answer).toEqual({ refused: [] })
    answered.push(id)
  }
  return answered
}

test.each(ENGINES)(
  'on %s, killing the app and the server mid-sync loses nothing that either acknowledged',
  { timeout: 300_000 },
  async (engine) => {
    const server = await restorableServer(engine)
    const [first] = await devicesOfAda(server, 1)
    await first.record('Before')
    await first.core.close()
    const grant = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(ADA),
    }
    const session = await (await fetch(`${server.address}/auth/token?grant_type=password`, grant)).json()
    await server.stop()

    const random = seededRandom(1)
    const pushed = []
    let printed = ''
    // The typist is the core's own source, which takes seconds to load unless Node may keep its work.
    const NODE_COMPILE_CACHE = process.env.NODE_COMPILE_CACHE ?? testFolder()
    for (let round = 0; round < ROUNDS; round++) {
      const serving = await launched('out/server/main.js', [], server.env)
      const typing = await launched(
        'tests/support/programs/typist.ts',
        [first.folder, round],
        { PIPBOOK_SERVER: server.address, NODE_COMPILE_CACHE },
        (text) => (printed += text),
      )
      const pushing = pushUntilKilled(server.address, session.access_token, round)
      await Promise.all([serving, typing].map(({ kill }) => setTimeout(200 + random() * 400).then(kill)))
      pushed.push(...(await pushing))
    }

    await server.start()
    const [survivor, fresh] = [device(server, first.folder), device(server)]
    await fresh.signIn()
    await fresh.sync()
    const probes = new Set(fresh.rows("select id from records where kind = 'probe'").map(({ id }) => id))
    expect([pushed.length > ROUNDS, pushed.filter((id) => !probes.has(id))]).toEqual([true, []])
    expect((await fresh.figures()).trades).toBeGreaterThan(1)

    await syncAll([survivor, fresh])
    const kept = new Set((await fresh.trades()).map(({ notes }) => notes.rationale))
    expect(
      printed
        .trim()
        .split('\n')
        .filter((text) => !kept.has(text)),
    ).toEqual([])
    expect(survivor.rows('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }])
    expect(tablesOf(fresh.folder)).toEqual(tablesOf(survivor.folder))
  },
)
