// What a Linux machine needs to run the tests as a Windows program. Each is fetched once.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { installWithApt } from '../../build/scripts/apt.ts'
import { attempt, attemptNpm, findOnPath, root, say } from '../../build/scripts/processes.mjs'
import { CROSS_COMPILER } from '../support/compileCpp.ts'

/** Without the preloader, about one process in 5,000 finds an address that Wine needs taken, and does not start. */
const PACKAGES = ['wine', 'wine64', 'wine64-preloader', 'g++-mingw-w64-x86-64-posix']
/** Node 24 does not start on Wine 8, which Debian 12 has. */
const NODE = 22

export function ensureWine() {
  if (['wine', 'wineserver', CROSS_COMPILER].every(findOnPath)) return
  say('Installing Wine and a compiler for Windows...')
  if (!installWithApt(PACKAGES))
    throw new Error(`Run this on Windows, or on Linux with these packages: ${PACKAGES.join(' ')}`)
}

/** Gives a folder in .runtime/. It gets its name only once `fetch` has filled it. */
function fetchedOnce(name, fetch) {
  const folder = join(root, '.runtime', name)
  if (existsSync(folder)) return folder
  say(`Getting ${name} into .runtime/ (once).`)
  const partial = `${folder}-${process.pid}`
  try {
    if (!fetch(partial)) throw new Error(`${name} could not be fetched. Check your connection.`)
    renameSync(partial, folder)
    return folder
  } finally {
    rmSync(partial, { recursive: true, force: true })
  }
}

export function windowsNode() {
  const folder = fetchedOnce(`windows-node-${NODE}`, (target) => {
    if (!findOnPath('micromamba')) throw new Error('Install micromamba, which gets Node for Windows.')
    const source = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge']
    return attempt('micromamba', ['create', '-q', '-y', '-p', target, ...source, `nodejs=${NODE}`])
  })
  return join(folder, 'node.exe')
}

/**
 * Gives a node_modules with the Windows build of Rolldown, which Vitest loads. npm left that out of the checkout's,
 * while better-sqlite3 and keytar come with builds for every system.
 */
export function windowsBundler() {
  const { version } = createRequire(import.meta.resolve('vite'))('rolldown/package.json')
  const folder = fetchedOnce(`windows-rolldown-${version}`, (target) => {
    mkdirSync(target, { recursive: true })
    // As an optional package, npm installs it for the system that it is told.
    const optionalDependencies = { '@rolldown/binding-win32-x64-msvc': version }
    writeFileSync(join(target, 'package.json'), JSON.stringify({ optionalDependencies }))
    const flags = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--no-audit', '--no-fund']
    attemptNpm(['install', '--prefix', '.', ...flags], target)
    return existsSync(join(target, 'node_modules', '@rolldown'))
  })
  return join(folder, 'node_modules')
}

/** Rolldown takes random bytes from a library that Wine 8 lacks. This one passes the call to an older function. */
export function writeRandomLibrary(systemFolder) {
  if (existsSync(join(systemFolder, 'bcryptprimitives.dll'))) return
  writeFileSync(join(systemFolder, 'random.def'), 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n')
  execFileSync(
    CROSS_COMPILER,
    ['-shared', '-nostdlib', '-Wl,-e,0', 'random.def', '-o', 'bcryptprimitives.dll'],
    {
      cwd: systemFolder,
    },
  )
}
