import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { installWithApt } from './apt.ts'
import { attempt, findOnPath, root, say } from './processes.mjs'

const fetched = join(root, '.runtime', 'gxx')

function findCompiler(): string | undefined {
  const own = join(fetched, 'bin', 'g++')
  return findOnPath('g++') ?? findOnPath('clang++') ?? (existsSync(own) ? own : undefined)
}

/** The C++ compiler that the MetaTrader exporters are tested under: Debian's, or conda-forge's without root. */
export function ensureCompiler(): string {
  const present = findCompiler()
  if (present) return present

  say('Installing g++ for the tests of the MetaTrader exporters...')
  const micromamba = findOnPath('micromamba')
  if (!installWithApt(['g++']) && micromamba)
    attempt(micromamba, [
      'create',
      '-q',
      '-y',
      '-p',
      fetched,
      '--override-channels',
      '-c',
      'conda-forge',
      'gxx',
    ])
  const installed = findCompiler()
  if (installed) return installed
  throw new Error('g++ could not be installed. Install it or clang++, on the PATH.')
}
