import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import type { Mentee } from '../../../src-shared/mentoring/protocol.ts'
import { explainAndLog } from '../failures.ts'
import type { Access } from '../session/access.ts'
import { ServerRefusal } from '../session/serverCall.ts'
import { ServerTurns } from '../session/serverTurns.ts'
import { exchange } from './exchange.ts'

const RETRY_AFTER = 10_000

/** Keeps the signed-in trader's comments in step. */
export class MentoringInbox {
  #access: Access
  #emit: (event: CoreEvent) => void
  #turns = new ServerTurns()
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
    return this.#turns.take(async (signal) =>
      exchange({
        journal: await journals.openFile(file),
        call: (call) => connection.call({ ...call, signal }),
        tell: (kinds) => this.#emit({ type: 'changed', kinds }),
      }),
    )
  }

  hear(kinds: string[] | undefined): void {
    if (kinds?.includes('mentoring')) this.heardOfChange()
  }

  /** The server, or the trader, has changed something. It matters here even with no screen open. */
  heardOfChange(): void {
    clearTimeout(this.#retry)
    if (!this.#access.connection || this.#turns.isClosed) return
    this.refresh().catch((error: unknown) => {
      const { code } = explainAndLog(error, this.#access.holdings.ports)
      // No notice follows a round that failed on the way, or on the disk, while the socket held.
      if (error instanceof ServerRefusal || !['offline', 'refused', 'storage'].includes(code)) return
      clearTimeout(this.#retry)
      this.#retry = setTimeout(() => this.heardOfChange(), RETRY_AFTER).unref()
    })
  }

  async close(): Promise<void> {
    await this.#turns.close()
    clearTimeout(this.#retry)
  }
}
