import { PipbookError } from '../../../src-shared/errors.ts'

/** Requests that take turns, so that an old answer cannot replace a newer one. */
export class ServerTurns {
  #closing = new AbortController()
  #latest: Promise<unknown> = Promise.resolve()

  get isClosed(): boolean {
    return this.#closing.signal.aborted
  }

  /** `signal` aborts when the app closes. */
  take<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.#closing
    const result = this.#latest.then(() => {
      signal.throwIfAborted()
      return work(signal)
    })
    // Its caller hears of a failure.
    this.#latest = result.catch(() => undefined)
    return result
  }

  async close(): Promise<void> {
    this.#closing.abort(new PipbookError('cancelled', 'Pipbook is closing.'))
    await this.#latest
  }
}
