import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, findOnPath } from './processes.mjs'

export function installWithApt(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return (
    attempt('apt-get', ['update', '-qq'], { env }) &&
    attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
      env,
      stdio: ['ignore', 'ignore', 2],
    })
  )
}

/** For a user who may not install: unpacks into a folder all that an install would add. */
export function unpackWithApt(packages: string[], folder: string): boolean {
  if (!findOnPath('apt-get')) return false
  const plan = spawnSync('apt-get', ['install', '--simulate', '--no-install-recommends', ...packages], {
    encoding: 'utf8',
  })
  const missing = plan.stdout.match(/(?<=^Inst )\S+/gm) ?? []
  const downloads = join(folder, 'downloads')
  mkdirSync(downloads, { recursive: true })
  const unpacked =
    missing.length > 0 &&
    attempt('apt-get', ['download', '-qq', ...missing], { cwd: downloads }) &&
    readdirSync(downloads).every((file) => attempt('dpkg-deb', ['-x', join(downloads, file), folder]))
  rmSync(unpacked ? downloads : folder, { recursive: true, force: true })
  return unpacked
}
