import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Choices } from './watching/choices.ts'
import { Feeds } from './exporter/feeds.ts'
import type { FolderList } from './folders/folderList.ts'
import { WatchedFolders } from './folders/watchedFolders.ts'
import { PriceHistories } from './history/priceHistories.ts'
import type { Poll } from './watching/poll.ts'
import { saveLiveAccounts } from './exporter/liveAccounts.ts'
import type { CaptureContext } from './watching/captureContext.ts'
import type { ImportContext } from '../importing/jobs.ts'

/** All that is captured into one journal. */
export class JournalCapture {
  readonly context: CaptureContext
  readonly choices: Choices
  readonly feeds: Feeds
  readonly folders: WatchedFolders
  readonly histories: PriceHistories
  #control = new AbortController()

  constructor(context: ImportContext, choices: Choices, folders: FolderList) {
    const changed = () => context.emit({ type: 'changed', kinds: ['terminal'] })
    const onProblem = (problem?: PipbookError) => {
      if (problem?.code === 'unexpected') context.ports.logError(problem.cause)
      changed()
    }
    this.context = { ...context, signal: this.#control.signal, changed, onProblem }
    this.choices = choices
    this.feeds = new Feeds(choices, this.context)
    this.folders = new WatchedFolders(folders, this.context)
    this.histories = new PriceHistories(choices, this.context)
  }

  /** Sets off whatever is not already under way. Only live files are looked at every time. */
  glance({ everywhere }: { everywhere: boolean }): void {
    for (const poll of everywhere ? this.#polls : this.feeds.all.map(({ live }) => live)) poll.runIfIdle()
  }

  async look(): Promise<void> {
    await this.feeds.finding.run()
    for (const feed of this.feeds.all) await feed.live.run()
    for (const feed of this.feeds.all) await feed.rest.run()
    await this.folders.looking.run()
    await this.histories.readNow()
  }

  async stop(): Promise<void> {
    this.#control.abort(new PipbookError('cancelled', 'The journal was closed.'))
    await Promise.all(this.#polls.map((poll) => poll.queue.onIdle()))
    saveLiveAccounts(this.context.journal)
  }

  get #polls(): Poll[] {
    return [
      this.feeds.finding,
      ...this.feeds.all.flatMap(({ live, rest }) => [live, rest]),
      this.folders.looking,
      this.histories.reading,
    ]
  }
}
