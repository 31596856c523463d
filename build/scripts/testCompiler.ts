import { installWithApt } from './apt.ts'
import { condaTool } from './condaTools.ts'
import { findOnPath } from './processes.mjs'

/** The C++ compiler that the MetaTrader exporters are tested under: Debian's, or conda-forge's without root. */
export function ensureCompiler(): string {
  const present = findOnPath('g++') ?? findOnPath('clang++')
  if (present) return present
  const installed = installWithApt(['g++']) ? findOnPath('g++') : condaTool('gxx', 'g++')
  if (installed) return installed
  throw new Error('g++ could not be installed. Install it or clang++, on the PATH.')
}
