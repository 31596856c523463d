// better-sqlite3 13 crashes on Node 20, and the tasks and tests run TypeScript directly, as Node does
// from 22.18. On an older Node a private copy of Node 24 is fetched once.
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { attempt, attemptNpm, findOnPath, foreground, onWindows, root, say } from './processes.mjs'

const cache = process.env.LOCALAPPDATA || process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
// An installed package's folder may belong to root, and is replaced by each upgrade.
const isCheckout = existsSync(join(root, 'package-lock.json'))
const folder = isCheckout ? join(root, '.runtime', 'node') : join(cache, 'pipbook-node')
const executable = onWindows ? 'node.exe' : 'node'

/** @param {string} version */
export function isModern(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major >= 24 || (major === 23 && minor >= 6) || (major === 22 && minor >= 18)
}

/** @param {string} target */
function fetchWithMicromamba(target) {
  const micromamba = findOnPath('micromamba')
  const args = ['create', '-q', '-y', '-p', target, '--override-channels', '-c', 'conda-forge', 'nodejs=24']
  return micromamba !== undefined && attempt(micromamba, args)
}

/** @param {string} target */
function fetchWithNpm(target) {
  rmSync(target, { recursive: true, force: true })
  mkdirSync(target, { recursive: true })
  writeFileSync(join(target, 'package.json'), JSON.stringify({ private: true, allowScripts: { node: true } }))
  return attemptNpm(['install', '--prefix', '.', '--no-audit', '--no-fund', 'node@24'], target)
}

function privateNode() {
  return [join(folder, 'bin'), folder, join(folder, 'node_modules', 'node', 'bin')]
    .map((place) => join(place, executable))
    .find((path) => existsSync(path))
}

function fetchNode() {
  say(
    `Node ${process.versions.node} is too old for Pipbook. Getting a private Node 24 into ${folder} (once).`,
  )
  // Fetched beside its place and moved in whole, so that an interrupted download is never used.
  const partial = `${folder}-${process.pid}`
  if (fetchWithMicromamba(partial) || fetchWithNpm(partial)) {
    if (!privateNode()) {
      rmSync(folder, { recursive: true, force: true })
      renameSync(partial, folder)
    }
  }
  rmSync(partial, { recursive: true, force: true })
  const node = privateNode()
  if (node) return node
  say('Node 24 could not be fetched. Check your connection, or install Node 24 yourself, and try again.')
  return process.exit(1)
}

/** The path of a Node that can run Pipbook: this one where it will do. */
function modernNode() {
  return isModern(process.versions.node) ? process.execPath : (privateNode() ?? fetchNode())
}

/** npm puts node_modules/.bin first on the path, so a link there moves every script and npx to Node 24. */
export function linkModernNode() {
  const node = modernNode()
  const bin = join(root, 'node_modules', '.bin')
  if (node === process.execPath || !existsSync(bin)) return
  if (onWindows) return writeFileSync(join(bin, 'node.cmd'), `@"${node}" %*\r\n`)
  rmSync(join(bin, 'node'), { force: true })
  symlinkSync(node, join(bin, 'node'))
}

/** Returns on a modern Node. On an old one it runs the same command again on Node 24, and exits with it. */
export async function continueOnModernNode() {
  const node = modernNode()
  if (node !== process.execPath) process.exit(await foreground(node, process.argv.slice(1)))
}
