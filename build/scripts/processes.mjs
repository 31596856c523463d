import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..')
export const onWindows = process.platform === 'win32'

/**
 * Set-up talks on standard error, so that `pipbook --json` keeps its standard output to itself.
 * @param {string} line
 */
export function say(line) {
  process.stderr.write(`${line}\n`)
}

/** @param {string} name */
export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, onWindows ? `${name}.exe` : name))
    .find((path) => existsSync(path))
}

/**
 * Runs a set-up step to its end and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function attempt(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/**
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function attemptNpm(args, cwd = root) {
  const script = process.env.npm_execpath
  if (script?.endsWith('npm-cli.js')) return attempt(process.execPath, [script, ...args], { cwd })
  // On Windows npm is a batch file, which only a shell can start.
  return attempt('npm', args, { cwd, shell: onWindows })
}

/**
 * Runs a program in the foreground, passing stop signals on, and gives its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function foreground(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  /** @param {NodeJS.Signals} signal */
  const pass = (signal) => child.kill(signal)
  process.on('SIGINT', pass).on('SIGTERM', pass)
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (code) => {
      process.off('SIGINT', pass).off('SIGTERM', pass)
      resolve(code ?? 1)
    })
  })
}
