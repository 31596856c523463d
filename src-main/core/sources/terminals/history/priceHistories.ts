// MT4 keeps its bars in history/SERVER/SYMBOL60.hst, so they can be had with nothing running inside it.
import { join } from 'node:path'
import { z } from 'zod'
import type { Account } from '#shared/journal/accounts/account.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { accountsOnServer } from '#shared/sources/prices/sameBroker.ts'
import type { HistoryView } from '#shared/sources/terminals/calls.ts'
import { allAccounts } from '../../../journal/accounts/accounts.ts'
import { codeOf } from '../../../platform/ports/failures.ts'
import { isHeld } from '../../../platform/storage/busyFiles.ts'
import { LocalFile } from '../../../platform/storage/localFile.ts'
import { fileBytes, firstChunk } from '../../importing/files/bytes.ts'
import { historyHeader } from '../../prices/historyFile.ts'
import { importBars } from '../../prices/importBars.ts'
import { seriesNamed, tradedSeries } from '../../prices/namedSeries.ts'
import type { CaptureContext } from '../watching/captureContext.ts'
import type { Choices } from '../watching/choices.ts'
import { namesIn, versionOf } from '../watching/disk.ts'
import { Poll } from '../watching/poll.ts'

/** Any other length is an offline chart's, such as Renko bricks. */
const TIMEFRAMES = [1, 5, 15, 30, 60, 240, 1440]
/** These hold MetaQuotes' bars, or old ones, and no broker's. */
const NOT_SERVERS = /^(default|downloads|deleted)$/i
const LOOK_EVERY = 5 * MINUTE

const fileSchema = z.object({
  version: z.string(),
  /** One that was not kept is tried again once the journal has other trades than so many. */
  trades: z.number(),
  /** Only if it has been traded. */
  symbol: z.string().optional(),
  isKept: z.boolean(),
})
const stateSchema = z.object({ folders: z.record(z.string(), z.record(z.string(), fileSchema)).default({}) })

async function filesIn(folder: string) {
  const servers = (await namesIn(join(folder, 'history'))).filter((name) => !NOT_SERVERS.test(name))
  const ofServer = async (server: string) =>
    (await namesIn(join(folder, 'history', server)))
      .filter((name) => /\.hst$/i.test(name))
      .map((name) => ({ server, name, path: join(folder, 'history', server, name) }))
  return (await Promise.all(servers.map(ofServer))).flat()
}

/** The terminals whose history files a journal reads. */
export class PriceHistories {
  readonly reading: Poll
  #file: LocalFile<z.infer<typeof stateSchema>>
  #choices: Choices
  #context: CaptureContext
  #lookedAt = -Infinity
  #busyWith: string | undefined

  constructor(choices: Choices, context: CaptureContext) {
    this.#file = new LocalFile(context.journal.file, 'histories', stateSchema)
    this.#choices = choices
    this.#context = context
    this.reading = new Poll(() => this.#readIfDue(), context.onProblem)
  }

  viewOf(folder: string): HistoryView | undefined {
    if (!this.#choices.state.histories.includes(folder)) return undefined
    const files = Object.values(this.#file.state.folders[folder] ?? {})
    const symbols = (isKept: boolean) =>
      new Set(files.flatMap((file) => (file.isKept === isKept && file.symbol) || []))
    return {
      isReading: this.#busyWith === folder,
      kept: [...symbols(true)].sort(),
      unmatched: [...symbols(false)].filter((symbol) => !symbols(true).has(symbol)).sort(),
      problem: this.reading.problem,
    }
  }

  /** Once it is turned on, every file is read afresh. */
  async choose(folder: string, isOn: boolean): Promise<void> {
    this.#choices.change((state) => {
      state.histories = [...state.histories.filter((one) => one !== folder), ...(isOn ? [folder] : [])]
    })
    this.#file.change(({ folders }) => void delete folders[folder])
    if (isOn) await this.readNow()
  }

  readNow(): Promise<void> {
    this.#lookedAt = -Infinity
    return this.reading.run()
  }

  async #readIfDue(): Promise<void> {
    const { ports, changed } = this.#context
    if (Math.abs(ports.now() - this.#lookedAt) < LOOK_EVERY) return
    this.#lookedAt = ports.now()
    for (const folder of this.#choices.state.histories) {
      this.#busyWith = folder
      await this.#readFolder(folder).finally(() => (this.#busyWith = undefined))
      changed()
    }
  }

  async #readFolder(folder: string): Promise<void> {
    const { journal, signal } = this.#context
    const files = await filesIn(folder)
    signal.throwIfAborted()
    const trades = journal.db.count(journal.db.query.selectFrom('trades').select('key'))
    const [accounts, traded] = [allAccounts(journal), tradedSeries(journal)]
    const read = { ...this.#file.state.folders[folder] }
    for (const { server, name, path } of files) {
      const [found, was] = [await versionOf(path), read[path]]
      signal.throwIfAborted()
      if (!found || (was?.version === found.version && (was.isKept || was.trades === trades))) continue
      const { named, possible } = accountsOnServer(accounts, server)
      // A statement does not name its server, and a demo's prices can differ a little from the real ones.
      const hasRealTwin =
        /demo/i.test(server) && files.some((one) => one.name === name && !/demo/i.test(one.server))
      const owners = named.length > 0 || hasRealTwin ? named : possible
      const theirs = traded.filter(({ account }) => owners.some(({ id }) => id === account))
      try {
        const header = historyHeader(firstChunk(fileBytes(path)))
        const isWanted =
          header && TIMEFRAMES.includes(header.minutes) && seriesNamed([header.symbol], theirs).length > 0
        const isKept = !!isWanted && (await this.#import(path, found.savedAt, owners, named.length === 0))
        read[path] = { version: found.version, trades, symbol: isWanted ? header.symbol : undefined, isKept }
      } catch (error) {
        // The terminal has the file open, or is replacing it. The next look tries again.
        if (!isHeld(error) && codeOf(error) !== 'ENOENT') throw error
      }
    }
    this.#file.change(({ folders }) => void (folders[folder] = read))
  }

  async #import(path: string, savedAt: number, accounts: Account[], needsProof: boolean): Promise<boolean> {
    const { signal } = this.#context
    try {
      return (
        'bars' in
        (await importBars(this.#context, { path, fileName: '', savedAt, accounts, needsProof, signal }))
      )
    } catch (error) {
      if (error instanceof PipbookError && error.code === 'unreadable-file') return false
      throw error
    }
  }
}
