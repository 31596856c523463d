import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { Mentee } from '../../../src-shared/mentoring/protocol.ts'
import type { Access } from '../session/access.ts'
import { exchange } from './exchange.ts'

const RETRY_AFTER = 10_000

/** Keeps the signed-in trader's comments in step. Rounds take turns, so that an old answer cannot replace a newer. */
export class MentoringInbox {
  #access: Access
  #emit: (event: CoreEvent) => void
  #closing = new AbortController()
  #turn: Promise<unknown> = Promise.resolve()
  #retry: NodeJS.Timeout | undefined

  constructor(access: Access, emit: (event: CoreEvent) => void) {
    this.#access = access
    this.#emit = emit
  }

  refresh(): Promise<Mentee[]> {
    const connection = this.#access.requireConnection()
    const { journals } = this.#access.holdings
    // The file is fixed now, so that one trader's comments can never travel over another's connection.
    const file = journals.fileOf()
    const { signal } = this.#closing
    const round = this.#turn.then(async () => {
      signal.throwIfAborted()
      return exchange({
        journal: await journals.openFile(file),
        call: (call) => connection.call({ ...call, signal }),
        tell: (kinds) => this.#emit({ type: 'changed', kinds }),
      })
    })
    this.#turn = round.catch(() => undefined)
    return round
  }

  /** The server, or the trader, has changed something. It matters here even with no screen open. */
  heardOfChange(): void {
    clearTimeout(this.#retry)
    if (!this.#access.connection || this.#closing.signal.aborted) return
    this.refresh().catch((error: unknown) => {
      if (!(error instanceof PipbookError)) return this.#access.holdings.ports.logError(error)
      // No notice follows a request that was lost while the socket held. Anything else waits for the next one.
      if (error.code !== 'offline') return
      clearTimeout(this.#retry)
      this.#retry = setTimeout(() => this.heardOfChange(), RETRY_AFTER).unref()
    })
  }

  async close(): Promise<void> {
    this.#closing.abort(new PipbookError('cancelled', 'Pipbook is closing.'))
    await this.#turn
    clearTimeout(this.#retry)
  }
}
