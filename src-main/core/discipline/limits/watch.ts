import { FLOORS } from '#shared/discipline/limits/halt.ts'
import type { LimitStatus } from '#shared/discipline/limits/status.ts'
import { warningsOf } from '#shared/discipline/limits/warnings.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { afterChanges, type BackgroundWork } from '../../platform/calls/backgroundWork.ts'
import type { OwnerContext } from '../../online/session/ownership.ts'
import { changeSightings, missingBeforeDay, type Sightings } from './sightings.ts'
import { statuses, termsOf } from './statuses.ts'

const WATCHED = ['trade', 'cash', 'account', 'limits', 'terminal']
/** A fill changes the trades and then the terminal's word. They are judged together. */
const SETTLE = 100
/** A word this soon after the reset stands for the equity at it. */
const AT_RESET = MINUTE

function noteEquity(sightings: Sightings, status: LimitStatus): void {
  const { funds, day, beganAt, rules } = status
  if (funds.basis !== 'live') return
  const sinceReset = (funds.heardAt ?? 0) - beganAt
  if (sinceReset >= 0 && sinceReset <= AT_RESET) sightings.atResets[day] ??= status.today
  sightings.missing = { day, amount: funds.missingLoss ?? '0', before: missingBeforeDay(sightings, day) }
  // A breach that rests on an assumption must go when the trader corrects that.
  const assumed = Number(sum(status.assumptions.map(({ amount }) => amount)))
  for (const limit of FLOORS) {
    const floor = status[limit]
    if (floor?.isBreached && Number(floor.room) + assumed <= 0)
      sightings.breached[limit] = { day, terms: termsOf(rules, limit) }
  }
}

/** Each level of each limit is told once a day, and a limit that is reached in one step is told only as reached. */
function newWarnings({ told }: Sightings, status: LimitStatus, currency: string) {
  return warningsOf(status, currency).filter(({ limit, level }) => {
    const occasion = `${status.day} ${termsOf(status.rules, limit)}`
    const isNew = told[`${limit}.${level}`] !== occasion
    told[`${limit}.${level}`] = told[`${limit}.near`] = occasion
    return isNew
  })
}

/** Judges every account's limits after each change, with or without a screen open. */
export function watchLimits({ device, journals, ports, emit }: OwnerContext): BackgroundWork {
  return afterChanges({ watched: WATCHED, pause: SETTLE, ports }, async () => {
    // The next person at this computer is not told of the last one's losses.
    if (device.state.state === 'signedOut') return
    const journal = await journals.open()
    const judged = statuses(journal, ports.now())
    changeSightings(journal, (sightingsOf) => {
      for (const { account, status } of judged) {
        const [sightings, path] = [sightingsOf(account.id), `/accounts/${encodeURIComponent(account.id)}`]
        noteEquity(sightings, status)
        for (const { title, text } of newWarnings(sightings, status, account.currency))
          emit({ type: 'notify', title, body: `${account.name}: ${text}`, path })
      }
    })
  })
}
