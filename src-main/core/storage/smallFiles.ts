import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Writes a small file that only its owner can read. A crash leaves the old text or the new, never half. */
export function replaceFile(path: string, text: string): void {
  const partial = `${path}.${process.pid}.partial`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(partial, text, { mode: 0o600, flush: true })
    renameSync(partial, path)
  } finally {
    if (statSync(partial, { throwIfNoEntry: false })?.isFile()) rmSync(partial)
  }
}

/** Undefined for a file that is missing or is not JSON. */
export function readJsonFile(path: string): unknown {
  if (!existsSync(path)) return undefined
  const text = readFileSync(path, 'utf8')
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
