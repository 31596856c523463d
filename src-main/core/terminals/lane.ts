import type { PipbookError } from '../../../src-shared/errors.ts'
import { explain } from '../failures.ts'

/** Work that is done again and again, never twice at once, and whose failure is shown until it next succeeds. */
export class Lane {
  problem: string | undefined
  #work: () => Promise<void>
  #onProblem: (problem?: PipbookError) => void
  #running: Promise<void> | undefined

  /** `onProblem` hears of each new problem, and of its end. */
  constructor(work: () => Promise<void>, onProblem: (problem?: PipbookError) => void) {
    this.#work = work
    this.#onProblem = onProblem
  }

  /** Joins the run that is under way, or else begins one. It never rejects. */
  run(): Promise<void> {
    return (this.#running ??= this.#work()
      .then(() => undefined, explain)
      .then((problem) => {
        this.#running = undefined
        if (problem?.code === 'cancelled' || problem?.message === this.problem) return
        this.problem = problem?.message
        this.#onProblem(problem)
      }))
  }

  /** A run that begins no earlier than now. */
  async runAfresh(): Promise<void> {
    await this.idle()
    await this.run()
  }

  async idle(): Promise<void> {
    await this.#running
  }
}
