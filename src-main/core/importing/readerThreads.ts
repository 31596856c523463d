import { Worker } from 'node:worker_threads'

/** In megabytes. By default it grows to about 200, which a reader that keeps what it makes has no use for. */
const YOUNG_HEAP = 16
/** In milliseconds. Long enough to find a file, or to answer a question about one. */
const LONGEST_IDLE = 5 * 60_000

/** Starting a thread takes longer than reading a usual file, so one may wait for the next. It holds no process open. */
export class ReaderThreads {
  #script: URL
  #spare: { thread: Worker; expiry: NodeJS.Timeout } | undefined

  constructor(script: URL) {
    this.#script = script
  }

  /** For a file that is on its way. `warmUp` is for when there is time to spare before it comes. */
  prepare({ warmUp = false } = {}): void {
    if (!this.#spare) this.giveBack(this.#start(warmUp))
  }

  take(): Worker {
    const thread = this.#takeSpare() ?? this.#start(false)
    thread.ref()
    return thread
  }

  /** The thread must have finished its file. */
  giveBack(thread: Worker): void {
    void this.#takeSpare()?.terminate()
    thread.unref()
    const expiry = setTimeout(() => void this.#takeSpare()?.terminate(), LONGEST_IDLE).unref()
    this.#spare = { thread, expiry }
  }

  #takeSpare(): Worker | undefined {
    const spare = this.#spare
    this.#spare = undefined
    clearTimeout(spare?.expiry)
    return spare?.thread
  }

  #start(warmUp: boolean): Worker {
    const thread = new Worker(this.#script, {
      workerData: { warmUp },
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP },
    })
    // A spare that cannot start is dropped. The next file then starts its own, and hears why that fails.
    const drop = () => this.#spare?.thread === thread && this.#takeSpare()
    return thread.on('error', drop).on('exit', drop)
  }
}
