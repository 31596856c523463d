import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const projectRoot = join(import.meta.dirname, '..', '..')
export const builtCli = join(projectRoot, 'out', 'main', 'cli.js')

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'pipbook-'))
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) }
}
