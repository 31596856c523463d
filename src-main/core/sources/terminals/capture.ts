import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { OwnerContext } from '../../online/session/ownership.ts'
import { choicesOf, type Choices } from './watching/choices.ts'
import { folderListOf, type FolderList } from './folders/folderList.ts'
import { JournalCapture } from './journalCapture.ts'
import { Poll } from './watching/poll.ts'
import type { ImportContext } from '../importing/jobs.ts'

/** Files are polled: change events do not cross Wine, network shares or virtual machines. */
const GLANCE_EVERY = 250
const EVERYWHERE_ONCE_IN = 4

/** Keeps the capture on the journal that is open, and off while nobody is signed in. */
export class Capture {
  #context: OwnerContext & Pick<ImportContext, 'imports'>
  #setUp: { file: string; choices: Choices; folders: FolderList } | undefined
  #current: JournalCapture | undefined
  #stopping: Promise<unknown> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #glancing: Poll
  #glances = 0

  constructor(context: OwnerContext & Pick<ImportContext, 'imports'>) {
    this.#context = context
    // A journal that cannot be opened is reported by every screen.
    this.#glancing = new Poll(
      () => this.#glance(),
      (problem) => problem?.code === 'unexpected' && context.ports.logError(problem.cause),
    )
  }

  start(): void {
    this.#timer ??= setInterval(() => this.#glancing.runIfIdle(), GLANCE_EVERY).unref()
  }

  async current(): Promise<JournalCapture> {
    const { journals } = this.#context
    const { file, choices, folders } = this.#openSetUp()
    const journal = await journals.openFile(file)
    if (this.#isSignedOut || journals.fileOf() !== file)
      throw new PipbookError('cancelled', 'Open your journal first.')
    if (this.#current?.context.journal === journal) return this.#current
    this.#leave()
    return (this.#current = new JournalCapture({ ...this.#context, journal }, choices, folders))
  }

  /** Nothing more goes to a journal that its trader has left. */
  sessionChanged(): void {
    if (this.#isSignedOut || this.#current?.context.journal.file !== this.#context.journals.fileOf())
      this.#leave()
  }

  async close(): Promise<void> {
    clearInterval(this.#timer)
    await this.#glancing.queue.onIdle()
    this.#leave()
    await this.#stopping
  }

  get #isSignedOut(): boolean {
    return this.#context.device.state.state === 'signedOut'
  }

  #openSetUp() {
    const file = this.#context.journals.fileOf()
    if (this.#setUp?.file !== file)
      this.#setUp = { file, choices: choicesOf(file), folders: folderListOf(file) }
    return this.#setUp
  }

  #leave(): void {
    this.#stopping = Promise.all([this.#stopping, this.#current?.stop().catch(this.#context.ports.logError)])
    this.#current = undefined
  }

  async #glance(): Promise<void> {
    const everywhere = this.#glances++ % EVERYWHERE_ONCE_IN === 0
    if (this.#isSignedOut || !(everywhere || this.#current)) return
    const { choices, folders } = this.#openSetUp()
    const { followed, commonFolders, histories } = choices.state
    if ([...followed, ...commonFolders, ...histories, ...Object.keys(folders.state.folders)].length === 0)
      return
    const capture = await this.current()
    capture.glance({ everywhere })
  }
}
