import type { Account } from '../../../src-shared/accounts/account.ts'
import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import type { Standing } from '../../../src-shared/limits/standing.ts'
import { warningsOf } from '../../../src-shared/limits/warnings.ts'
import { MINUTE } from '../../../src-shared/time/zones.ts'
import type { Journals } from '../journals.ts'
import type { Ports } from '../ports.ts'
import type { Device } from '../session/device.ts'
import type { Journal } from '../storage/journal.ts'
import { changeSightings, type Sightings } from './sightings.ts'
import { FLOORS, standings, termsOf } from './standings.ts'

interface Host {
  ports: Ports
  device: Device
  journals: Journals
}

const WATCHED = ['trade', 'cash', 'account', 'limits', 'terminal']
/** A fill changes the trades and then the terminal's word. They are judged together. */
const SETTLE = 100
/** A word this soon after the reset stands for the equity at it. */
const AT_RESET = MINUTE

function noteEquity(sightings: Sightings, standing: Standing): void {
  const { funds, day, beganAt, rules } = standing
  if (funds.basis !== 'live') return
  const sinceReset = (funds.heardAt ?? 0) - beganAt
  if (sightings.atReset?.day !== day && sinceReset >= 0 && sinceReset <= AT_RESET)
    sightings.atReset = { day, floating: standing.today }
  for (const limit of FLOORS)
    if (standing[limit]?.isBreached) sightings.breached[limit] = { day, terms: termsOf(rules, limit) }
}

/** Each level of each limit is told once a day, and a limit that is reached in one step is told only as reached. */
function newWarnings({ told }: Sightings, standing: Standing, currency: string) {
  return warningsOf(standing, currency).filter(({ limit, level }) => {
    const occasion = `${standing.day} ${termsOf(standing.rules, limit)}`
    const isNew = told[`${limit}.${level}`] !== occasion
    told[`${limit}.${level}`] = told[`${limit}.near`] = occasion
    return isNew
  })
}

/** Judges every account's limits after each change, with or without a screen open. */
export class LimitWatch {
  #host: Host
  #emit: (event: CoreEvent) => void
  #isOn = false
  #due: NodeJS.Timeout | undefined
  #looking = Promise.resolve()

  constructor(host: Host, emit: (event: CoreEvent) => void) {
    this.#host = host
    this.#emit = emit
  }

  start(): void {
    this.#isOn = true
  }

  hear(event: CoreEvent): void {
    if (!this.#isOn || event.type !== 'changed') return
    if (event.kinds && !event.kinds.some((kind) => WATCHED.includes(kind))) return
    this.#due ??= setTimeout(() => {
      this.#due = undefined
      this.#looking = this.#looking.then(() => this.#look()).catch(this.#host.ports.logError)
    }, SETTLE).unref()
  }

  close(): Promise<void> {
    this.#isOn = false
    clearTimeout(this.#due)
    return this.#looking
  }

  async #look(): Promise<void> {
    const { device, journals, ports } = this.#host
    // The next person at this computer is not told of the last one's losses.
    if (device.state.state === 'signedOut') return
    const journal = await journals.open()
    for (const { account, standing } of standings(journal, ports.now()))
      this.#judge(journal, account, standing)
  }

  #judge(journal: Journal, account: Account, standing: Standing): void {
    const path = `/accounts/${encodeURIComponent(account.id)}`
    changeSightings(journal, account.id, (sightings) => {
      noteEquity(sightings, standing)
      // Told before it is kept: with a full disk, a warning twice is better than none.
      for (const { title, text } of newWarnings(sightings, standing, account.currency))
        this.#emit({ type: 'notify', title, body: `${account.name}: ${text}`, path })
    })
  }
}
