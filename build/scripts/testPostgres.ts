import { existsSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { installWithApt, unpackWithApt } from './apt.ts'
import { findOnPath, root, say } from './processes.mjs'

export interface PostgresPrograms {
  folder: string
  env: NodeJS.ProcessEnv
}

const unpacked = join(root, '.runtime', 'postgresql')

const inside = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name))

/** Debian keeps the server's programs off the PATH. */
function newestUnder(prefix: string): string | undefined {
  return inside(join(prefix, 'usr', 'lib', 'postgresql'))
    .map((version) => join(version, 'bin'))
    .filter((folder) => existsSync(join(folder, 'initdb')))
    .sort()
    .at(-1)
}

function findPostgres(): PostgresPrograms | undefined {
  const onPath = findOnPath('initdb')
  const installed = newestUnder('/') ?? (onPath && dirname(onPath))
  if (installed) return { folder: installed, env: {} }
  const folder = newestUnder(unpacked)
  const libraries = [...inside(join(unpacked, 'usr', 'lib')), ...inside(join(unpacked, 'lib'))]
  return folder ? { folder, env: { LD_LIBRARY_PATH: libraries.join(delimiter) } } : undefined
}

/** PostgreSQL's programs for the server's tests, from Debian's package where there are none. */
export function ensurePostgres(): PostgresPrograms {
  const present = findPostgres()
  if (present) return present

  say('Installing PostgreSQL for the server tests...')
  if (!installWithApt(['postgresql'])) unpackWithApt(['postgresql'], unpacked)
  const installed = findPostgres()
  if (installed) return installed
  throw new Error('PostgreSQL could not be installed. Install it, with initdb on the PATH.')
}
