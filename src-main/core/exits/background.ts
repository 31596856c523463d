import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import type { Journals } from '../journals.ts'
import type { Ports } from '../ports.ts'
import { explain } from '../failures.ts'
import { measureBacklog } from './measureTrades.ts'

const PAUSE = 1000

/** Measures trades soon after they come or change, so that their figures sync with no screen open. */
export class BackgroundMeasuring {
  #journals: Journals
  #ports: Ports
  #isOn = false
  #timer: NodeJS.Timeout | undefined

  constructor(journals: Journals, ports: Ports) {
    this.#journals = journals
    this.#ports = ports
  }

  start(): void {
    this.#isOn = true
  }

  hear(event: CoreEvent): void {
    if (!this.#isOn || event.type !== 'changed') return
    if (event.kinds?.some((kind) => kind === 'trade' || kind === 'account') ?? true)
      this.#timer ??= setTimeout(() => void this.#run(), PAUSE).unref()
  }

  /** Work in hand stops when the journal closes. */
  close(): void {
    this.#isOn = false
    clearTimeout(this.#timer)
  }

  async #run(): Promise<void> {
    this.#timer = undefined
    try {
      await measureBacklog(await this.#journals.open())
    } catch (error) {
      // A screen that asks for the figures tries again, and tells the trader of any failure that has words.
      if (explain(error).code === 'unexpected') this.#ports.logError(error)
    }
  }
}
