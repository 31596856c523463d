// A throwaway SeaweedFS on loopback: a real S3 server, which checks signatures.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { temporaryFolder } from './folders.ts'
import { freePort } from './postgres.ts'

export async function startSeaweed(program) {
  const folder = temporaryFolder()
  const [accessKey, secretKey] = ['pipbook', randomBytes(16).toString('hex')]
  const identities = [{ name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }]
  writeFileSync(join(folder.path, 's3.json'), JSON.stringify({ identities }))
  const flags = {
    dir: folder.path,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.raftHashicorp': true,
    'master.volumeSizeLimitMB': 256,
    'volume.max': 4,
    's3.config': 's3.json',
    's3.ip.bind': '127.0.0.1',
    's3.port.iceberg': 0,
    's3.localSocket': join(folder.path, 's3.sock'),
    'filer.localSocket': join(folder.path, 'filer.sock'),
  }
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const port of ['port', 'port.grpc']) flags[`${part}.${port}`] = await freePort()
  const args = ['server', '-s3', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)]
  // One volume is enough. It would make seven.
  const env = { HOME: folder.path, WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' }
  const weed = spawn(program, args, { cwd: folder.path, env, stdio: 'ignore' })
  const exited = once(weed, 'exit')
  const kill = () => weed.kill('SIGKILL')
  process.once('exit', kill)
  async function stop() {
    kill()
    await exited
    folder.remove()
  }

  const url = `http://127.0.0.1:${flags['s3.port']}/pipbook`
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: 's3',
    retries: 0,
  })
  const put = (address, body) =>
    client.fetch(address, { method: 'PUT', body }).then(
      ({ ok }) => ok,
      () => false,
    )
  // A new master takes one write, and then stalls or fails the others for its first 15 seconds.
  const isWritable = async () => {
    await put(url)
    return (await put(`${url}/probe`, 'first')) && put(`${url}/probe`, 'second')
  }
  for (let tries = 1; !(await isWritable()); tries += 1) {
    if (tries < 500 && weed.exitCode === null) await sleep(100)
    else await stop().then(() => Promise.reject(new Error('SeaweedFS did not start.')))
  }
  return {
    env: { S3_URL: url, S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey },
    async keys(prefix) {
      const listing = await (await client.fetch(`${url}?list-type=2&prefix=${prefix}`)).text()
      return listing.match(/(?<=<Key>)[^<]+/g) ?? []
    },
    stop,
  }
}
