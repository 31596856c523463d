import { Worker } from 'node:worker_threads'
import type { ColumnPreview, ImportQuestion } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { OnProgress } from './files/bytes.ts'
import type { PackedStatement } from './pack.ts'
import type { PackedPositions } from './packedPositions.ts'
import { NeedsAnswer } from './refusals.ts'
import type { ReadingChoices } from './statement.ts'

export interface ReadingTask {
  path: string
  choices: ReadingChoices
}

export type ReadingMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'checked'; statement: PackedStatement; batches: number }
  | { type: 'batch'; positions: PackedPositions }
  | { type: 'question'; question: ImportQuestion; columns?: ColumnPreview[] }
  | { type: 'refusal'; message: string }

/** A file as the core holds it between the preview and the commit. */
export interface CheckedFile extends PackedStatement {
  /** They arrive one after another, once the whole file has been checked. */
  batches: Promise<PackedPositions>[]
}

/** In megabytes. By default it grows to about 200, which a reader that keeps what it makes has no use for. */
const YOUNG_HEAP = 16

/** Reads one file, once, on a thread of its own. It is made early, so that it starts while the file arrives. */
export class Reader {
  #worker: Worker
  #outcome = Promise.withResolvers<CheckedFile>()
  /** The batches still to come. Undefined until the file has been checked. */
  #awaited: PromiseWithResolvers<PackedPositions>[] | undefined
  #onProgress: OnProgress | undefined

  /** `warmUp` is for a reader that has no file yet, and so has time to spare. */
  constructor(script: URL, { warmUp = false } = {}) {
    this.#worker = new Worker(script, {
      workerData: { warmUp },
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP },
    })
    this.#worker.on('error', (error) => this.#fail(error))
    this.#worker.on('exit', () => this.#fail(new PipbookError('cancelled', 'The import was cancelled.')))
    this.#worker.on('message', (message: ReadingMessage) => this.#hear(message))
    // Whoever calls `read` gets the outcome. Here it only ends the thread.
    void Promise.allSettled([this.#outcome.promise.then(({ batches }) => Promise.all(batches))]).then(() =>
      this.stop(),
    )
  }

  read(task: ReadingTask, onProgress: OnProgress): Promise<CheckedFile> {
    this.#onProgress = onProgress
    this.#worker.postMessage(task)
    return this.#outcome.promise
  }

  /** Gives up the reading. A file that has been checked may be half stored, so its batches still come. */
  abandon(): void {
    if (!this.#awaited) void this.stop()
  }

  async stop(): Promise<void> {
    await this.#worker.terminate()
  }

  #hear(message: ReadingMessage): void {
    if (message.type === 'progress') this.#onProgress?.(message.fraction)
    else if (message.type === 'checked') {
      this.#awaited = Array.from({ length: message.batches }, () => Promise.withResolvers<PackedPositions>())
      this.#outcome.resolve({ ...message.statement, batches: this.#awaited.map(({ promise }) => promise) })
    } else if (message.type === 'batch') this.#awaited?.shift()?.resolve(message.positions)
    else if (message.type === 'question') this.#fail(new NeedsAnswer(message.question, message.columns))
    else this.#fail(new PipbookError('unreadable-file', message.message))
  }

  #fail(error: unknown): void {
    for (const { reject } of [this.#outcome, ...(this.#awaited ?? [])]) reject(error)
  }
}
