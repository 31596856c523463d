import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import { explainAndLog } from '../../platform/ports/failures.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import { ServerRefusal } from '../../online/session/serverCall.ts'
import { exchange } from './exchange.ts'
import { RequestQueue } from '../../online/session/requestQueue.ts'

const RETRY_AFTER = 10_000

/** Keeps the signed-in trader's comments in step. */
export class MentoringInbox {
  #context: OnlineContext
  #queue: RequestQueue
  #retry: NodeJS.Timeout | undefined

  constructor(context: OnlineContext) {
    this.#context = context
    this.#queue = new RequestQueue(context.journals)
  }

  refresh(): Promise<Mentee[]> {
    const connection = this.#context.access.requireConnection()
    const tell = (kinds: string[]) => this.#context.emit({ type: 'changed', kinds })
    return this.#queue.add((journal, signal) =>
      exchange({ journal, call: (call) => connection.call({ ...call, signal }), tell }),
    )
  }

  hear(kinds: string[] | undefined): void {
    if (kinds?.includes('mentoring')) this.heardOfChange()
  }

  /** The server, or the trader, has changed something. It matters here even with no screen open. */
  heardOfChange(): void {
    clearTimeout(this.#retry)
    if (!this.#context.access.connection || this.#queue.isClosed) return
    this.refresh().catch((error: unknown) => {
      const { code } = explainAndLog(error, this.#context.ports)
      // No notice follows a round that failed on the way, or on the disk, while the socket held.
      if (error instanceof ServerRefusal || !['offline', 'refused', 'storage'].includes(code)) return
      clearTimeout(this.#retry)
      this.#retry = setTimeout(() => this.heardOfChange(), RETRY_AFTER).unref()
    })
  }

  async close(): Promise<void> {
    await this.#queue.close()
    clearTimeout(this.#retry)
  }
}
