import PQueue from 'p-queue'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Journals } from '../../platform/storage/journals.ts'

/** One request at a time, so that an old answer cannot replace a newer one. */
export class RequestQueue {
  #journals: Journals
  #queue = new PQueue({ concurrency: 1 })
  #closing = new AbortController()

  constructor(journals: Journals) {
    this.#journals = journals
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted
  }

  /** `work` gets the journal that is open now, so that one trader's can never meet another's connection. */
  add<T>(work: (journal: Journal, signal: AbortSignal) => Promise<T>): Promise<T> {
    const [file, { signal }] = [this.#journals.fileOf(), this.#closing]
    return this.#queue.add(async () => {
      signal.throwIfAborted()
      return work(await this.#journals.openFile(file), signal)
    })
  }

  close(): Promise<void> {
    this.#closing.abort(new PipbookError('cancelled', 'Pipbook is closing.'))
    return this.#queue.onIdle()
  }
}
