import { join } from 'node:path'
import type { JournalName } from '../../src-shared/api/protocol.ts'
import { cashProjection } from './accounts/cashProjection.ts'
import type { Ports } from './ports.ts'
import { fillSample } from './sample/fillSample.ts'
import { Journal, type OnChange } from './storage/journal.ts'
import { tradeProjection } from './trades/projection.ts'

export function openJournal(file: string, ports: Ports, onChange: OnChange): Promise<Journal> {
  return Journal.open({ file, ports, onChange, projections: [tradeProjection, cashProjection] })
}

/** The journal files of a data folder. One that fails to open is tried again on the next call. */
export class Journals {
  #opening = new Map<JournalName, Promise<Journal>>()
  #ports: Ports
  #onChange: OnChange

  constructor(ports: Ports, onChange: OnChange) {
    this.#ports = ports
    this.#onChange = onChange
  }

  open(wanted: JournalName | undefined): Promise<Journal> {
    const name = wanted === 'sample' ? 'sample' : 'own'
    let opening = this.#opening.get(name)
    if (!opening) {
      opening = this.#open(name).catch((error: unknown) => {
        this.#opening.delete(name)
        throw error
      })
      this.#opening.set(name, opening)
    }
    return opening
  }

  async #open(name: JournalName): Promise<Journal> {
    const file = join(this.#ports.dataFolder, name === 'own' ? 'journal.db' : 'sample.db')
    const journal = await openJournal(file, this.#ports, this.#onChange)
    if (name === 'sample') fillSample(journal, this.#ports.now())
    return journal
  }

  async close(): Promise<void> {
    for (const opened of await Promise.allSettled(this.#opening.values())) {
      if (opened.status === 'fulfilled') opened.value.close()
    }
    this.#opening.clear()
  }
}
