// Decides which trades count. The desktop and a mentor's view both go by it.
import type { Account } from '../accounts/account.ts'
import type { Decisions } from './decisions.ts'
import { matchTwins } from './matchTwins.ts'
import { coverOf, type Period } from './periods.ts'
import { RANK, rankOf, type Sketch } from './sketch.ts'

/**
 * - `joined`: it gives its notes to a clear twin, whose figures count.
 * - `unmatched`: the broker's statement covers its time and does not list it, so it does not count.
 * - `unlisted`: the same, but the broker may have yet to list it, so loss limits still count its loss.
 * - `offered`: it counts, but looks like another trade.
 */
export type TwinState = 'joined' | 'unmatched' | 'unlisted' | 'offered'

export const isSetAside = (state: TwinState | undefined) => state === 'unmatched' || state === 'unlisted'

export interface Held extends Sketch {
  account: string
  trashed: boolean
}

export interface Verdict<Trade> {
  state: TwinState
  /** The trade that it is joined to, or else the likeliest. */
  other?: Trade
}

export interface Setting<Trade> {
  periods: readonly Period[]
  /** The account that a trade is shown under. */
  accountOf(id: string): Account
  decisionsOn(trade: Trade): Decisions
}

export const OWN_RANKS = [RANK.rowWithTicket, RANK.rowWithoutTicket, RANK.byHand]

export function mayBeOne<Trade extends Held>(
  { decisionsOn }: Setting<Trade>,
  own: Trade,
  held: Trade,
): boolean {
  const { distinctFrom, matched } = decisionsOn(held)
  return (
    !decisionsOn(own).distinctFrom.includes(held.id) &&
    !distinctFrom.includes(own.id) &&
    !matched.includes(own.source)
  )
}

const byTrash = <Trade extends Held>(trades: Trade[]) => ({
  live: trades.filter(({ trashed }) => !trashed),
  deleted: trades.filter(({ trashed }) => trashed),
})

/** Trades of one rank are never twins in one account, so nor are two rows of one file. */
function settleAccount<Trade extends Held>(
  trades: Trade[],
  setting: Setting<Trade>,
  verdicts: Map<Trade, Verdict<Trade>>,
): void {
  const isCovered = (trade: Trade) => coverOf(trade, setting.periods) !== undefined
  // One file may give a ticket in some rows and not in others. One that covers rows with none has no such row.
  // The broker's time is asked about, since a sheet's may fall just outside the period.
  const mayPair = (own: Trade, held: Trade) =>
    (own.source !== held.source || isCovered(own) || isCovered({ ...own, at: held.at })) &&
    mayBeOne(setting, own, held)
  const match = (own: Trade[], held: Trade[]) => matchTwins(own, held, { isCovered, mayPair })

  for (const rank of OWN_RANKS) {
    const own = byTrash(trades.filter((one) => rankOf(one) === rank))
    const held = byTrash(trades.filter((one) => rankOf(one) > rank && !verdicts.has(one)))
    const joined = new Map([...match(own.live, held.live), ...match(own.deleted, held.deleted)])
    for (const [twin, other] of joined) verdicts.set(twin, { state: 'joined', other })

    const taken = new Set(joined.values())
    const left = (some: Trade[]) => some.filter((one) => !joined.has(one) && !taken.has(one))
    // Where the trader deleted one of two twins, the other is the one that counts.
    const standIns = match(left(own.live), left(held.deleted))
    const deletedCopies = match(left(own.deleted), left(held.live))
    for (const trade of left([...own.live, ...own.deleted])) {
      const cover = deletedCopies.has(trade) ? 'sure' : coverOf(trade, setting.periods)
      if (cover && !standIns.has(trade) && !setting.decisionsOn(trade).isCounted)
        verdicts.set(trade, { state: cover === 'sure' ? 'unmatched' : 'unlisted' })
    }
  }
}

/** A trade with no verdict simply counts. */
export function countOnce<Trade extends Held>(
  trades: readonly Trade[],
  setting: Setting<Trade>,
): Map<Trade, Verdict<Trade>> {
  const { accountOf } = setting
  const verdicts = new Map<Trade, Verdict<Trade>>()
  const real = trades.filter(({ account }) => !accountOf(account).broker?.backtest)
  for (const [id, ofAccount] of Map.groupBy(real, ({ account }) => accountOf(account).id)) {
    const periods = setting.periods.filter(({ account }) => accountOf(account).id === id)
    settleAccount(ofAccount, { ...setting, periods }, verdicts)
  }
  return verdicts
}
