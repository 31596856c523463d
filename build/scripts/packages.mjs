import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { attemptNpm, root, say } from './processes.mjs'

/** Installs the locked packages when they are missing or older than the lock file. */
export function ensurePackages() {
  // npm writes this file last, so it also marks an install as complete.
  const installed = join(root, 'node_modules', '.package-lock.json')
  const locked = statSync(join(root, 'package-lock.json')).mtimeMs
  if (existsSync(installed) && statSync(installed).mtimeMs >= locked - 2000) return

  say('Installing packages...')
  // No package needs an install script, and --loglevel hides engine warnings that Node 24 answers.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  if (attemptNpm(['ci', ...flags])) return
  say('The packages could not be installed. Check your connection and try again.')
  process.exit(1)
}
