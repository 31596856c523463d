// Looking at folders that other programs own, where anything can vanish at any moment.
import { readdir, stat } from 'node:fs/promises'

/** None, for a folder that is missing or closed to us. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).sort()
}

export interface FileVersion {
  size: number
  savedAt: number
  /** Changes whenever the file is written or replaced. */
  version: string
}

/** Undefined for anything but a file. */
export async function versionOf(path: string): Promise<FileVersion | undefined> {
  const found = await stat(path).catch(() => undefined)
  return found?.isFile()
    ? { size: found.size, savedAt: found.mtimeMs, version: `${found.size} ${found.mtimeMs}` }
    : undefined
}
