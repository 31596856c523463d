import { basename, win32 } from 'node:path'
import type { FeedView } from '#shared/sources/terminals/calls.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { accountLookup } from '../../../journal/accounts/accounts.ts'
import { keepBars } from '../../prices/barStore.ts'
import { tradedSeries } from '../../prices/namedSeries.ts'
import { digest } from '../../../platform/ports/digest.ts'
import { changeFeed, type Choices, type FeedChoices } from '../watching/choices.ts'
import { Poll } from '../watching/poll.ts'
import { forgetLive, keepLive } from './liveAccounts.ts'
import type { Terminal } from '../setup/findTerminals.ts'
import type { CaptureContext } from '../watching/captureContext.ts'
import { BarRequests } from './barRequests.ts'
import { setConsent, takePictures } from './chartPictures.ts'
import { EDITION } from './rows.ts'
import { findAccount, storeAccount } from './feedAccount.ts'
import { FeedFiles } from './feedFiles.ts'
import { liveStateOf, tradesOfPositions } from './liveState.ts'
import { newsOf } from './news.ts'
import { withAccount, type AccountExport } from './readExport.ts'
import { storeCalendar } from './storeCalendar.ts'
import { storeStops } from './storeStops.ts'
import { storeHistory, storeLive, type Filled } from './storeTold.ts'
import { openPositions } from './told.ts'

/** All that a live file says, but for prices. */
function substanceOf(file: AccountExport): string {
  const { offsetMinutes, balance } = file.state
  const day = Math.floor(file.writtenAt / DAY)
  return JSON.stringify([day, offsetMinutes, balance, file.deal, file.order, openPositions(file)])
}

/** The folder that an exporter writes one account's files to. */
export class Feed {
  readonly id: string
  /** A fill must not wait for a long history, so each has a queue of its own. */
  readonly live: Poll
  readonly rest: Poll
  #folder: string
  #context: CaptureContext
  #choices: Choices
  #files: FeedFiles
  #bars: BarRequests
  #heard: AccountExport | undefined
  #stored:
    { account: string; file: AccountExport; substance: string; trades: Map<string, string> } | undefined
  #question: string | undefined
  #readingHistory = false
  #unexplained: Decimal | undefined

  constructor(folder: string, choices: Choices, context: CaptureContext) {
    this.id = digest([folder])
    this.#folder = folder
    this.#context = context
    this.#choices = choices
    this.#files = new FeedFiles(folder)
    this.#bars = new BarRequests(context.journal.file, this.id, folder)
    this.live = new Poll(
      async () => void (await this.#files.take('live.tsv', (file) => this.#hear(withAccount(file)))),
      context.onProblem,
    )
    this.rest = new Poll(() => this.#takeRest(), context.onProblem)
  }

  get view(): FeedView {
    const { account, paused = false, pictures = false } = this.#chosen
    const { state, platform, edition = EDITION, writtenAt: heardAt, position = [] } = this.#heard ?? {}
    const named = account && accountLookup(this.#context.journal)(account)
    return {
      id: this.id,
      name: named ? named.name : state ? `${state.server ?? ''} ${state.login}` : basename(this.#folder),
      account: named ? named.id : undefined,
      platform,
      heardAt,
      figures: state && {
        currency: state.currency,
        balance: state.balance,
        equity: state.equity,
        openPositions: position.length,
      },
      paused,
      pictures,
      isOutdated: edition < EDITION,
      readingHistory: this.#readingHistory,
      unexplained: this.#unexplained,
      beyondMaxBars: state && this.#bars.beyondMaxBars(state),
      question: paused ? undefined : this.#question,
      problem: this.live.problem ?? this.rest.problem,
    }
  }

  /** Under Wine a terminal gives its folder as Windows would, so only the last step can be compared. */
  heardFrom({ platform, folder }: Terminal): number | undefined {
    const heard = this.#heard
    const isIts = heard?.platform === platform && win32.basename(heard.state.dataFolder) === basename(folder)
    return isIts ? heard.writtenAt : undefined
  }

  /** After the trader's choice, every file is read again. */
  async choose(changes: FeedChoices): Promise<void> {
    const wanted = { ...this.#chosen, ...changes }
    if (wanted.pictures !== undefined) await setConsent(this.#folder, wanted.pictures && !wanted.paused)
    changeFeed(this.#choices, this.id, changes)
    const { account, paused } = this.#chosen
    if (paused && account) forgetLive(this.#context.journal, account)
    this.#stored = undefined
    this.#files = new FeedFiles(this.#folder)
    await this.live.run()
    this.#context.changed()
  }

  get #chosen(): FeedChoices {
    return this.#choices.state.feeds[this.id] ?? {}
  }

  #hear(file: AccountExport): boolean {
    const { journal, signal, changed } = this.#context
    signal.throwIfAborted()
    this.#heard = file
    const found = findAccount(journal, file, this.#chosen)
    this.#question = 'question' in found ? found.question : undefined
    if ('account' in found && !this.#chosen.paused) this.#store(found.account, file)
    changed()
    return true
  }

  #store(account: string, file: AccountExport): void {
    const { journal, ports, emit } = this.#context
    const substance = substanceOf(file)
    const same = this.#stored?.substance === substance ? this.#stored : undefined
    const isFirstEver = this.#chosen.account === undefined
    let filled: Filled[] = []
    if (!same) {
      changeFeed(this.#choices, this.id, storeAccount(journal, account, file, this.#chosen))
      filled = storeLive(journal, account, file)
    }
    const trades = same?.trades ?? tradesOfPositions(journal, account, file)
    if (!isFirstEver) newsOf(journal, file, filled, ports.now()).forEach(emit)
    if (filled.length > 0 || !this.#stored) this.#wantContext(account, file)
    this.#wantBars(filled, file)
    keepLive(journal, liveStateOf(account, file, trades), ports.now(), { atOnce: !same })
    this.#stored = { account, file, substance, trades }
  }

  #wantBars(filled: Filled[], { state }: AccountExport): void {
    this.#bars.want(
      filled.flat().map(({ facts }) => facts),
      state.serverTime,
    )
  }

  /** Only for what Market Watch lists, since a symbol that the broker has dropped never loads. */
  #wantContext(account: string, { state, symbol: listed }: AccountExport): void {
    const traded = tradedSeries(this.#context.journal).filter((series) => series.account === account)
    const names = new Set(traded.map(({ symbol }) => symbol.toUpperCase()))
    const symbols = listed.map(({ symbol }) => symbol).filter((symbol) => names.has(symbol.toUpperCase()))
    this.#bars.wantContext(symbols, state.serverTime)
  }

  /** A file that is later than the live one waits for it, so that each fill is announced and each stop has its trade. */
  async #takeRest(): Promise<void> {
    const { journal, ports, signal } = this.#context
    if (!this.#stored) return
    const { account, file: live } = this.#stored
    // One from the future was written before the computer's clock was put back.
    const isDue = ({ writtenAt }: { writtenAt: number }) => {
      signal.throwIfAborted()
      return (
        this.#stored !== undefined &&
        (writtenAt <= this.#stored.file.writtenAt || writtenAt > ports.now() + MINUTE)
      )
    }

    const hasHistory = await this.#files.take('history.tsv', async (file) => {
      if (isDue(file)) await this.#storeHistory(account, withAccount(file))
      return isDue(file)
    })
    let hasStops = hasHistory
    for (const name of hasHistory ? await this.#files.stopFiles() : []) {
      const isTaken = await this.#files.take(name, (file) => {
        if (isDue(file)) storeStops(journal, account, file.stop)
        return isDue(file)
      })
      hasStops &&= isTaken
    }
    // A caption names the stop, so the moves go first.
    if (hasStops && this.#chosen.pictures)
      await takePictures(this.#context, this.#folder, account, live.state.serverTime)
    await this.#files.take('bars.tsv', async (file) => {
      signal.throwIfAborted()
      await this.#bars.take(file, (symbol, bars, minutes) =>
        keepBars(journal, account, symbol, bars, minutes),
      )
      return true
    })
    await this.#bars.ask(live, ports.randomId())
    for (const name of await this.#files.calendarFiles()) {
      await this.#files.take(name, (file) => {
        signal.throwIfAborted()
        storeCalendar(this.#context, file)
        return true
      })
    }
  }

  async #storeHistory(account: string, file: AccountExport): Promise<void> {
    const { journal, signal, changed } = this.#context
    const filled: Filled[] = []
    this.#readingHistory = true
    changed()
    try {
      const onFilled = (more: Filled[]) => filled.push(...more)
      this.#unexplained = await storeHistory(journal, account, file, { signal, onFilled })
    } finally {
      if (!signal.aborted && this.#stored) this.#wantContext(account, this.#stored.file)
      this.#wantBars(filled, file)
      this.#readingHistory = false
      changed()
    }
  }
}
