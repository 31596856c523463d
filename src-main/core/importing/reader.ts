import type { Worker } from 'node:worker_threads'
import type { ColumnPreview, ImportQuestion } from '../../../src-shared/api/imports.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { OnProgress } from './files/bytes.ts'
import type { PackedStatement } from './pack.ts'
import type { PackedPositions } from './packedPositions.ts'
import type { ReaderThreads } from './readerThreads.ts'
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

/** In bytes. An idle thread collects no garbage, so one that has read more than this is ended. */
const MOST_FOR_REUSE = 4 * 2 ** 20

/** Reads one file, once, on another thread. It is made early, so that the thread starts while the file arrives. */
export class Reader {
  #threads: ReaderThreads
  #size: number
  /** Undefined once it has been given back or ended. */
  #thread: Worker | undefined
  #ending: Promise<unknown> | undefined
  #outcome = Promise.withResolvers<CheckedFile>()
  /** The batches still to come. Undefined until the file has been checked. */
  #awaited: PromiseWithResolvers<PackedPositions>[] | undefined
  #onProgress: OnProgress | undefined

  constructor(threads: ReaderThreads, size: number) {
    this.#threads = threads
    this.#size = size
    this.#thread = threads.take().on('error', this.#fail).on('exit', this.#cancel).on('message', this.#hear)
    // Whoever calls `read` gets the outcome, but a file may be given up before anyone has.
    void Promise.allSettled([this.#outcome.promise.then(({ batches }) => Promise.all(batches))])
  }

  read(task: ReadingTask, onProgress: OnProgress): Promise<CheckedFile> {
    this.#onProgress = onProgress
    this.#thread?.postMessage(task)
    return this.#outcome.promise
  }

  /** Gives up the reading. A file that has been checked may be half stored, so its batches still come. */
  abandon(): void {
    if (!this.#awaited) void this.stop()
  }

  async stop(): Promise<void> {
    this.#ending ??= this.#thread?.terminate()
    this.#thread = undefined
    await this.#ending
  }

  #hear = (message: ReadingMessage): void => {
    if (message.type === 'progress') this.#onProgress?.(message.fraction)
    else if (message.type === 'checked') {
      this.#awaited = Array.from({ length: message.batches }, () => Promise.withResolvers<PackedPositions>())
      this.#outcome.resolve({ ...message.statement, batches: this.#awaited.map(({ promise }) => promise) })
    } else if (message.type === 'batch') this.#awaited?.shift()?.resolve(message.positions)
    else if (message.type === 'question') this.#fail(new NeedsAnswer(message.question, message.columns))
    else this.#fail(new PipbookError('unreadable-file', message.message))

    const isLast = message.type === 'question' || message.type === 'refusal' || this.#awaited?.length === 0
    if (isLast) this.#release()
  }

  #release(): void {
    if (!this.#thread || this.#size > MOST_FOR_REUSE) return void this.stop()
    this.#threads.giveBack(
      this.#thread.off('error', this.#fail).off('exit', this.#cancel).off('message', this.#hear),
    )
    this.#thread = undefined
  }

  #cancel = (): void => this.#fail(new PipbookError('cancelled', 'The import was cancelled.'))

  #fail = (error: unknown): void => {
    for (const { reject } of [this.#outcome, ...(this.#awaited ?? [])]) reject(error)
  }
}
