import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { JournalName } from '../../src-shared/api/protocol.ts'
import { cashProjection } from './accounts/cashProjection.ts'
import { listBackups } from './backups/backupFiles.ts'
import { damagedJournal } from './failures.ts'
import { noteProjections } from './notes/projections.ts'
import type { Ports } from './ports.ts'
import { awardProjection } from './rewards/projection.ts'
import { fillSample } from './sample/fillSample.ts'
import { screenshotProjections } from './screenshots/projection.ts'
import type { Device } from './session/device.ts'
import { Journal, type OnChange } from './storage/journal.ts'
import { tradeProjection } from './trades/projection.ts'

export function openJournal(file: string, ports: Ports, onChange: OnChange): Promise<Journal> {
  // Notes come after trades, whose links they follow.
  const projections = [
    tradeProjection,
    cashProjection,
    ...noteProjections,
    ...screenshotProjections,
    awardProjection,
  ]
  return Journal.open({ file, ports, onChange, projections })
}

/** The journal files of a data folder. One that fails to open is tried again on the next call. */
export class Journals {
  #opening = new Map<string, Promise<Journal>>()
  #device: Device
  #ports: Ports
  #onChange: OnChange

  constructor(ports: Ports, device: Device, onChange: OnChange) {
    this.#device = device
    this.#ports = ports
    this.#onChange = onChange
  }

  fileOf(name?: JournalName): string {
    return name === 'sample'
      ? join(this.#ports.dataFolder, 'sample.db')
      : this.fileIn(this.#device.state.open)
  }

  fileIn(folder: string): string {
    return join(this.#ports.dataFolder, folder, 'journal.db')
  }

  async open(name?: JournalName): Promise<Journal> {
    return this.openFile(this.fileOf(name))
  }

  /** One that the trader has left stays open, so that work begun in it ends in it. */
  openFile(file: string): Promise<Journal> {
    let opening = this.#opening.get(file)
    if (!opening) {
      opening = this.#open(file).catch((error: unknown) => {
        this.#opening.delete(file)
        throw error
      })
      this.#opening.set(file, opening)
    }
    return opening
  }

  async #open(file: string): Promise<Journal> {
    // SQLite would take a file that has been cut down to nothing for a new journal.
    if (statSync(file, { throwIfNoEntry: false })?.size === 0 && listBackups(file).length > 0)
      throw damagedJournal()
    const journal = await openJournal(file, this.#ports, this.#onChange)
    if (file === this.fileOf('sample')) fillSample(journal, this.#ports.now())
    return journal
  }

  /** `then` runs in the same turn as the closing, before any call can open a file again. */
  async close(then?: () => void): Promise<void> {
    for (const opened of await Promise.allSettled(this.#opening.values())) {
      if (opened.status === 'fulfilled') opened.value.close()
    }
    this.#opening.clear()
    then?.()
  }
}
