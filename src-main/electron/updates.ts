import { once, type EventEmitter } from 'node:events'
import type { AppUpdater } from 'electron-updater'
import type { Update } from '#shared/platform/api/updates.ts'
import { HOUR } from '#shared/platform/time/zones.ts'
import { codeOf } from '../core/platform/ports/failures.ts'

const CHECK_EVERY = 4 * HOUR
const BAD_SIGNATURE = 'ERR_UPDATER_INVALID_SIGNATURE'

export interface UpdateListeners {
  onChange(update: Update): void
  logError(error: unknown): void
}

function problemOf(error: unknown, wasDownloading: boolean): string {
  const code = codeOf(error)
  if (code === 'ERR_CHECKSUM_MISMATCH' || code === BAD_SIGNATURE)
    return 'The update was damaged or not signed by its publisher, and was thrown away.'
  return wasDownloading ? 'The download was interrupted.' : 'The update server could not be reached.'
}

/** Fetches updates in the background. One is installed when the trader quits, or asks for a restart. */
export class Updates {
  state: Update = { stage: 'none' }
  #updater: AppUpdater
  #listeners: UpdateListeners
  #squirrel: EventEmitter | undefined
  #checking: Promise<void> | undefined

  /** On macOS, `squirrel` is Electron's own updater, which checks the download's signature afterwards. */
  constructor(updater: AppUpdater, listeners: UpdateListeners, squirrel?: EventEmitter) {
    this.#squirrel = squirrel
    this.#updater = Object.assign(updater, { logger: null, autoDownload: false, disableWebInstaller: true })
    this.#listeners = listeners
    updater.on('error', listeners.logError).on('download-progress', ({ percent }) => {
      if (this.state.stage === 'downloading') this.#become({ ...this.state, percent: Math.floor(percent) })
    })
  }

  keepChecking(): void {
    void this.check()
    setInterval(() => void this.check(), CHECK_EVERY).unref()
  }

  /** Ends when any download has. */
  async check(): Promise<void> {
    if (this.state.stage === 'ready') return
    return (this.#checking ??= this.#fetch().finally(() => (this.#checking = undefined)))
  }

  /** The journal must be closed first. `onFailure` runs if the installer cannot be started. */
  install(onFailure: () => void): void {
    this.#updater.once('error', onFailure).quitAndInstall(true, true)
  }

  async #fetch(): Promise<void> {
    try {
      const found = await this.#updater.checkForUpdates()
      if (!found?.isUpdateAvailable) return this.#become({ stage: 'none', checkedAt: Date.now() })
      const { version } = found.updateInfo
      this.#become({ stage: 'downloading', version, percent: 0 })
      await this.#download()
      this.#become({ stage: 'ready', version })
    } catch (error) {
      this.#become({ stage: 'none', problem: problemOf(error, this.state.stage === 'downloading') })
    }
  }

  async #download(): Promise<void> {
    const ended = new AbortController()
    const accepted =
      this.#squirrel &&
      once(this.#squirrel, 'update-downloaded', ended).catch((cause: unknown) => {
        throw Object.assign(new Error('Squirrel refused the update.', { cause }), { code: BAD_SIGNATURE })
      })
    await Promise.all([this.#updater.downloadUpdate(), accepted]).finally(() => ended.abort())
  }

  #become(state: Update): void {
    this.#listeners.onChange((this.state = state))
  }
}
