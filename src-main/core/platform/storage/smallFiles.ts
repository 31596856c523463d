import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { readJson } from '#shared/platform/text/json.ts'
import { retrySync, whenFreeSync } from './busyFiles.ts'

/** Writes a small file that only its owner can read. A crash leaves the old text or the new, never half. */
export function replaceFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  // The library does not notice when a full disk takes only part of its write. This one does, and throws.
  const tmpfileCreated = (partial: string) => writeFileSync(partial, content)
  retrySync(() => writeFileAtomic.sync(path, content, { mode: 0o600, tmpfileCreated }))
}

/** Undefined for a file that is missing or is not JSON. */
export function readJsonFile(path: string): unknown {
  return existsSync(path) ? readJson(whenFreeSync(() => readFileSync(path, 'utf8'))) : undefined
}
