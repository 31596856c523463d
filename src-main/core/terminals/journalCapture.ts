import { PipbookError } from '../../../src-shared/errors.ts'
import type { ImportContext } from '../handler.ts'
import type { Choices } from './choices.ts'
import { Feeds } from './exporter/feeds.ts'
import type { FolderList } from './folders/folderList.ts'
import { WatchedFolders } from './folders/watchedFolders.ts'
import type { Lane } from './lane.ts'
import { saveLiveAccounts } from './liveAccounts.ts'
import type { Surroundings } from './surroundings.ts'

/** All that is captured into one journal. */
export class JournalCapture {
  readonly around: Surroundings
  readonly choices: Choices
  readonly feeds: Feeds
  readonly folders: WatchedFolders
  #control = new AbortController()

  constructor(context: ImportContext, choices: Choices, folders: FolderList) {
    const changed = () => context.emit({ type: 'changed', kinds: ['terminal'] })
    const onProblem = (problem?: PipbookError) => {
      if (problem?.code === 'unexpected') context.ports.logError(problem.cause)
      changed()
    }
    this.around = { ...context, signal: this.#control.signal, changed, onProblem }
    this.choices = choices
    this.feeds = new Feeds(choices, this.around)
    this.folders = new WatchedFolders(folders, this.around)
  }

  /** Sets off whatever is not already under way. Only live files are looked at every time. */
  glance({ everywhere }: { everywhere: boolean }): void {
    for (const lane of everywhere ? this.#lanes : this.feeds.all.map(({ live }) => live)) void lane.run()
  }

  async look(): Promise<void> {
    await this.feeds.finding.runAfresh()
    for (const feed of this.feeds.all) await feed.live.runAfresh()
    for (const feed of this.feeds.all) await feed.rest.runAfresh()
    await this.folders.looking.runAfresh()
  }

  async stop(): Promise<void> {
    this.#control.abort(new PipbookError('cancelled', 'The journal was closed.'))
    await Promise.all(this.#lanes.map((lane) => lane.idle()))
    saveLiveAccounts(this.around.journal)
  }

  get #lanes(): Lane[] {
    return [
      this.feeds.finding,
      ...this.feeds.all.flatMap(({ live, rest }) => [live, rest]),
      this.folders.looking,
    ]
  }
}
