import { Worker } from 'node:worker_threads'
import type { ColumnPreview, ImportQuestion } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { OnProgress } from './files/bytes.ts'
import type { PackedStatement } from './pack.ts'
import { NeedsAnswer } from './refusals.ts'
import type { ReadingChoices } from './statement.ts'

export interface ReadingTask {
  path: string
  choices: ReadingChoices
}

export type ReadingMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'done'; statement: PackedStatement }
  | { type: 'question'; question: ImportQuestion; columns?: ColumnPreview[] }
  | { type: 'refusal'; message: string }

/** In megabytes. By default it grows to about 200, which a reader that keeps what it makes has no use for. */
const YOUNG_HEAP = 16

/** Reads one file, once, on a thread of its own. It is made early, so that it starts while the file arrives. */
export class Reader {
  #worker: Worker
  #outcome = Promise.withResolvers<PackedStatement>()
  #onProgress: OnProgress | undefined

  constructor(script: URL) {
    const { promise, resolve, reject } = this.#outcome
    this.#worker = new Worker(script, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP } })
    this.#worker.on('error', reject)
    this.#worker.on('exit', () => reject(new PipbookError('cancelled', 'The import was cancelled.')))
    this.#worker.on('message', (message: ReadingMessage) => {
      if (message.type === 'progress') this.#onProgress?.(message.fraction)
      else if (message.type === 'done') resolve(message.statement)
      else if (message.type === 'question') reject(new NeedsAnswer(message.question, message.columns))
      else reject(new PipbookError('unreadable-file', message.message))
    })
    // Whoever calls `read` gets the outcome. Here it only ends the thread.
    void Promise.allSettled([promise]).then(() => this.stop())
  }

  read(task: ReadingTask, onProgress: OnProgress): Promise<PackedStatement> {
    this.#onProgress = onProgress
    this.#worker.postMessage(task)
    return this.#outcome.promise
  }

  async stop(): Promise<void> {
    await this.#worker.terminate()
  }
}
