import { join } from 'node:path'
import type { JournalName } from '#shared/platform/api/protocol.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from './journal.ts'
import { LockWait } from './lockWait.ts'

interface Options {
  dataFolder: string
  /** The folder of the trader's own journal, within the data folder. */
  ownFolder(): string
  open(file: string, lockWait: LockWait): Promise<Journal>
}

/** The journal files of a data folder. One that fails to open is tried again on the next call. */
export class Journals {
  #opening = new Map<string, Promise<Journal>>()
  #opened = new Map<string, Journal>()
  #lockWaits = new Map<string, LockWait>()
  #options: Options

  constructor(options: Options) {
    this.#options = options
  }

  fileOf(name?: JournalName): string {
    return name === 'sample'
      ? join(this.#options.dataFolder, 'sample.db')
      : this.fileIn(this.#options.ownFolder())
  }

  fileIn(folder: string): string {
    return join(this.#options.dataFolder, folder, 'journal.db')
  }

  async open(name?: JournalName): Promise<Journal> {
    return this.openFile(this.fileOf(name))
  }

  /** One that the trader has left stays open, so that work begun in it ends in it. */
  openFile(file: string): Promise<Journal> {
    return this.#opening.get(file) ?? this.#hold(file, this.#open(file))
  }

  /** Closes a journal, lets `work` put another file in its place, and opens that. Calls wait for it meanwhile. */
  replace(file: string, work: () => Promise<void>): Promise<Journal> {
    const replaced = this.closeFile(file).then(work)
    return this.#hold(
      file,
      replaced.then(() => this.#open(file)),
    )
  }

  async closeFile(file: string): Promise<void> {
    const opening = this.#opening.get(file)
    this.#opening.delete(file)
    // Whoever asked for it has heard why it did not open.
    const journal = await opening?.catch(() => undefined)
    journal?.close()
    this.#opened.delete(file)
  }

  /** For a file that is about to be removed, which Windows refuses while it is open. */
  closeNow(file: string): void {
    this.#opening.delete(file)
    this.#opened.get(file)?.close()
    this.#opened.delete(file)
  }

  async close(): Promise<void> {
    for (const file of this.#opening.keys()) await this.closeFile(file)
  }

  #hold(file: string, opening: Promise<Journal>): Promise<Journal> {
    const held = opening.catch((error: unknown) => {
      if (this.#opening.get(file) === held) this.#opening.delete(file)
      this.#lockWaits.get(file)?.failed(error)
      throw error
    })
    this.#opening.set(file, held)
    return held
  }

  async #open(file: string): Promise<Journal> {
    const lockWait = cached(this.#lockWaits, file, () => new LockWait())
    const journal = await this.#options.open(file, lockWait)
    this.#opened.set(file, journal)
    return journal
  }
}
