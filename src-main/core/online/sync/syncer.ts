import PQueue from 'p-queue'
import type { CoreEvent } from '#shared/platform/api/protocol.ts'
import type { SyncStatus } from '#shared/online/sync/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { RECONNECT_DELAYS, TOPICS } from '#shared/online/sync/protocol.ts'
import { explainAndLog } from '../../platform/ports/failures.ts'
import type { Ports } from '../../platform/ports/ports.ts'
import { TokenOutOfReach, type Connection } from '../session/connection.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Link } from './link.ts'
import { takeSyncLock } from './lock.ts'
import { openNoticeSocket } from './noticeSocket.ts'
import { followRenamings, releaseReusedNames } from '../../journal/choices/followRenamings.ts'
import { pull } from './pull.ts'
import { offerRefusedAgain, push } from './push.ts'
import { ScreenshotQueue } from './screenshotQueue.ts'

export type Activity = Omit<SyncStatus, 'waiting' | 'refused' | 'missing'>

interface Terms {
  ports: Ports
  connection: Connection
  openJournal(): Promise<Journal>
  /** Whether it listens for the server's notices and tries again by itself. */
  isLive(): boolean
  onActivity(): void
  emit(event: CoreEvent): void
}

/** Syncs one journal over one connection, until it is stopped. Records and screenshots each have their own turn. */
export class Syncer {
  #activity: Activity = { state: 'syncing', syncedAt: null }
  readonly connection: Connection
  readonly queue = new ScreenshotQueue()
  #terms: Terms
  #stopping = new AbortController()
  #records = new PQueue({ concurrency: 1 })
  #screenshots = new PQueue({ concurrency: 1 })
  #unlock: (() => void) | undefined
  #closeSocket: (() => void) | undefined
  #isListening = false
  #retry: NodeJS.Timeout | undefined
  #failures = 0
  #offersRefused = false
  #downloading: Activity['progress']

  constructor(terms: Terms) {
    this.#terms = terms
    this.connection = terms.connection
  }

  get activity(): Activity {
    const isBusy = this.#activity.state === 'idle' && (this.#downloading || this.queue.isLooking)
    return isBusy ? { ...this.#activity, state: 'syncing', progress: this.#downloading } : this.#activity
  }

  /** What the server has refused is offered again too. */
  async sync(): Promise<void> {
    this.#offersRefused = true
    this.queue.doubt()
    await this.#addRound()
    await this.#screenshots.onIdle()
  }

  /** While it is waiting to try again, or for a sign-in, a change waits with it. */
  syncSoon(): void {
    const { state } = this.#activity
    if (state === 'idle' || state === 'syncing') this.#wantRound()
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    clearTimeout(this.#retry)
    this.#closeSocket?.()
    await this.#records.onIdle()
    await this.#screenshots.onIdle()
    this.#unlock?.()
    this.#unlock = undefined
  }

  #addRound(): Promise<void> {
    return this.#records.add(() => this.#attempt((link) => this.#syncRecords(link)))
  }

  /** A round that is still waiting will carry this change too. */
  #wantRound(): void {
    if (this.#records.size === 0) void this.#addRound()
  }

  async #syncRecords(link: Link): Promise<void> {
    if (this.#activity.state === 'idle') this.#become({ state: 'syncing' })
    if (this.#offersRefused) {
      offerRefusedAgain(link.journal.db)
      this.queue.offerRefusedAgain(link.journal)
      this.#offersRefused = false
    }
    releaseReusedNames(link.journal)
    await push(link)
    if ((await pull(link)) === 'reset') {
      this.queue.doubt()
      await push(link)
      if ((await pull(link)) === 'reset')
        throw new PipbookError('refused', 'The server keeps forgetting how far it has synced.')
    }
    await followRenamings(link.journal)
    if (this.#screenshots.size === 0)
      void this.#screenshots.add(() => this.#attempt((next) => this.#syncScreenshots(next)))
    this.#become({ state: 'idle', syncedAt: this.#terms.ports.now() })
    if (this.#terms.isLive() && !this.#closeSocket && !this.#retry) await this.#listen()
  }

  async #syncScreenshots(link: Link): Promise<void> {
    const { emit, onActivity } = this.#terms
    const onProgress = (progress: Activity['progress']) => {
      this.#downloading = progress
      onActivity()
    }
    const onStep = (hasArrived: boolean) => {
      if (hasArrived) emit({ type: 'changed', kinds: ['screenshot'] })
      onActivity()
    }
    await this.queue
      .move({ ...link, onProgress }, this.#stopping.signal, onStep)
      .finally(() => onProgress(undefined))
    if (this.#isListening) this.#failures = 0
  }

  async #attempt(work: (link: Link) => Promise<void>): Promise<void> {
    const { ports, connection, openJournal } = this.#terms
    const { signal } = this.#stopping
    try {
      signal.throwIfAborted()
      const journal = await openJournal()
      this.#unlock ??= takeSyncLock(journal.file)
      await work({
        journal,
        ports,
        async call(call) {
          const answer = await connection.call({ ...call, signal })
          signal.throwIfAborted()
          return answer
        },
        onProgress: (progress) => this.#become({ state: 'syncing', progress }),
      })
    } catch (error) {
      if (signal.aborted) return
      const { code, message } = explainAndLog(error, ports)
      this.#become({ state: code === 'offline' || code === 'expired' ? code : 'failed', cause: message })
      if (code !== 'expired' || error instanceof TokenOutOfReach) this.#tryAgainLater()
    }
  }

  async #listen(): Promise<void> {
    const { connection, emit } = this.#terms
    const token = await connection.accessToken(this.#stopping.signal)
    this.#stopping.signal.throwIfAborted()
    const tellOfAll = () => emit({ type: 'changed', kinds: ['leaderboard', ...TOPICS] })
    this.#closeSocket = openNoticeSocket(connection.server, token, {
      onOpen: () => {
        this.#isListening = true
        // A notice may have been missed since the last pull.
        this.queue.doubt()
        this.#wantRound()
        tellOfAll()
      },
      onNotice: (type) => {
        if (type === 'pull') this.#wantRound()
        else if (type !== 'heartbeat') emit({ type: 'changed', kinds: [type] })
      },
      // Behind a proxy that carries no sockets, these tries are what keeps the journal in step.
      onClose: (wasTurnedAway) => {
        if (wasTurnedAway) connection.doubt(token)
        this.queue.doubt()
        if (this.#isListening) {
          // Only a request shows whether the server has gone, or just the socket.
          if (this.#activity.state === 'idle') this.#become({ state: 'syncing' })
          this.#wantRound()
          tellOfAll()
        }
        this.#closeSocket = undefined
        this.#isListening = false
        this.#tryAgainLater()
      },
    })
  }

  #tryAgainLater(): void {
    if (this.#retry || !this.#terms.isLive()) return
    const delay = RECONNECT_DELAYS[Math.min(this.#failures++, RECONNECT_DELAYS.length - 1)]
    this.#retry = setTimeout(() => {
      this.#retry = undefined
      this.#wantRound()
    }, delay).unref()
  }

  #become(activity: Partial<Activity> & Pick<Activity, 'state'>): void {
    this.#activity = { syncedAt: this.#activity.syncedAt, ...activity }
    if (!this.#stopping.signal.aborted) this.#terms.onActivity()
  }
}
