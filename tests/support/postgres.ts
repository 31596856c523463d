// A throwaway PostgreSQL on loopback. Nothing here needs Vitest, so a benchmark can use it too.
import { execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { ensurePostgres } from '../../build/scripts/testPostgres.ts'
import { temporaryFolder } from './folders.ts'

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await new Promise((resolve) => probe.close(resolve))
  return port
}

export async function askPostgres(url, text) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query(text)).rows
  } finally {
    await client.end()
  }
}

/** PostgreSQL refuses to run as root. */
function unprivilegedOwner() {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

/** `tuning` is further settings, each as name=value. */
export async function startPostgres({ isDurable = false, tuning = [] } = {}) {
  const programs = ensurePostgres()
  const folder = temporaryFolder()
  const [data, passwordFile] = [join(folder.path, 'data'), join(folder.path, 'password')]
  const password = randomBytes(12).toString('hex')
  writeFileSync(passwordFile, password)
  const owner = unprivilegedOwner()
  if (owner) for (const path of [folder.path, passwordFile]) chownSync(path, owner.uid, owner.gid)
  const options = { ...owner, cwd: folder.path, env: { ...process.env, ...programs.env } }

  // SCRAM's hashing takes as long as all the rest of a connection, and the tests make thousands.
  const access = ['--username=pipbook', '--auth=md5', `--pwfile=${passwordFile}`]
  const initdb = [data, ...access, '--encoding=UTF8', '--locale=C', '--no-sync']
  execFileSync(join(programs.folder, 'initdb'), initdb, options)
  const port = await freePort()
  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    `fsync=${isDurable}`,
    'max_connections=300',
    ...tuning,
  ]
  const args = ['-D', data, ...settings.flatMap((one) => ['-c', one])]
  const server = spawn(join(programs.folder, 'postgres'), args, { ...options, stdio: 'ignore' })
  const exited = once(server, 'exit')
  const interrupt = () => server.kill('SIGINT')
  process.once('exit', interrupt)
  async function stop() {
    interrupt()
    await exited
    folder.remove()
  }

  const url = `postgres://pipbook:${password}@127.0.0.1:${port}/postgres`
  for (let tries = 1; ; tries += 1) {
    try {
      await askPostgres(url, 'select 1')
      return { url, stop }
    } catch (error) {
      if (tries < 300 && server.exitCode === null) await sleep(100)
      else await stop().then(() => Promise.reject(error))
    }
  }
}

/** A new database in that cluster: empty, or a copy of another to which nothing is connected. */
export async function createDatabase(cluster, original) {
  const name = `test_${randomBytes(8).toString('hex')}`
  const template = original ? new URL(original).pathname.slice(1) : 'template0'
  await askPostgres(cluster, `create database ${name} template ${template}`)
  const url = new URL(name, cluster).href
  return { url, drop: () => askPostgres(cluster, `drop database ${name} with (force)`) }
}
