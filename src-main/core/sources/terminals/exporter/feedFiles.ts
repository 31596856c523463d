import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { codeOf } from '../../../platform/ports/failures.ts'
import { checkSize } from '../../importing/reading/limits.ts'
import { namesIn, versionOf } from '../watching/disk.ts'
import { readExport, type Export } from './readExport.ts'

/** The files of one exporter's folder, each taken once for each time that it is written. */
export class FeedFiles {
  #folder: string
  #seen = new Map<string, { version: string; isWhole: boolean; refusal?: PipbookError }>()

  constructor(folder: string) {
    this.#folder = folder
  }

  /** Oldest first. Only the latest that has been taken can still grow, so those before it are left out. */
  async stopFiles(): Promise<string[]> {
    const names = (await namesIn(this.#folder)).filter((name) => /^stops-\d+\.tsv$/.test(name))
    return names.filter((name, index) => !this.#seen.has(name) || !this.#seen.has(names[index + 1] ?? ''))
  }

  async calendarFiles(): Promise<string[]> {
    return (await namesIn(this.#folder)).filter((name) => /^calendar-\d+\.tsv$/.test(name))
  }

  /**
   * Gives a file that has changed to `accept`, which answers false to have it again at the next look.
   * Tells whether all that the file holds has been taken. One that is half written is ignored.
   */
  async take(name: string, accept: (file: Export) => boolean | Promise<boolean>): Promise<boolean> {
    const path = join(this.#folder, name)
    const found = await versionOf(path)
    if (!found) return false
    const { version, size } = found
    const seen = this.#seen.get(name)
    if (seen?.version === version) {
      if (seen.refusal) throw seen.refusal
      return seen.isWhole
    }
    let file: Export | undefined
    try {
      checkSize(size, "The exporter's file")
      file = await readExport(await readFile(path))
    } catch (error) {
      // Windows shuts a file for a moment while it is replaced.
      if (['ENOENT', 'EBUSY', 'EPERM'].includes(codeOf(error))) return false
      if (!(error instanceof PipbookError))
        throw new PipbookError('unreadable-file', `Pipbook cannot open ${path}. Check its permissions.`, {
          cause: error,
        })
      this.#seen.set(name, { version, isWhole: false, refusal: error })
      throw error
    }
    if (file && !(await accept(file))) return false
    this.#seen.set(name, { version, isWhole: file !== undefined })
    return file !== undefined
  }
}
