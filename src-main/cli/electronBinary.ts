import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const DOWNLOAD_LIMIT = 10 * 60_000

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Electron's program, if it has been downloaded. Asking the package itself would start the download. */
export function installedElectron(): string | undefined {
  const folder = electronPackage()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const program = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim())
  return existsSync(program) ? program : undefined
}

/** Electron's program, downloaded on first use, or the reason why there is none. */
export function ensureElectron(say: (line: string) => void): { path: string } | { reason: string } {
  if (!hasDisplay()) return { reason: 'There is no display for a desktop window' }
  const folder = electronPackage()
  if (!folder) return { reason: 'Electron is not installed' }
  if (!installedElectron()) {
    say('Downloading Electron (once)...')
    spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT })
  }
  const path = installedElectron()
  return path ? { path } : { reason: 'Electron could not be downloaded' }
}
