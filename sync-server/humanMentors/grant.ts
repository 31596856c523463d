import { leaderOf, readAccount, type Account } from '#shared/journal/accounts/account.ts'
import { nameForOthers } from '#shared/journal/accounts/nameForOthers.ts'
import { withoutUnsharedNotes } from '#shared/journal/ideas/notes.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { couldTellOutcome } from '#shared/coaching/humanMentors/brief.ts'
import type { Terms } from '#shared/coaching/humanMentors/protocol.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Assumptions } from '#shared/journal/trades/assumed.ts'
import { readTrade, type Trade } from '#shared/journal/trades/trade.ts'
import type { Context } from '../context/context.ts'
import type { MentorshipRow } from '../database/tables/humanMentors.ts'
import { Refusal } from '../http/refusal.ts'
import type { Digest, Parts } from './digest.ts'
import type { Digests } from './digests.ts'
import { blindIdeas } from './ideaNotes.ts'
import { noteLook } from './looks.ts'
import { waitingReviews } from './reviewRows.ts'
import { findMentorship, requireActive, termsOf, type Claim, type Role } from './permissions.ts'
import { idBehind, standInFor } from './standIns.ts'

/** Trades in one instrument opened this close together likely end alike, so a blind review hides them all. */
const TWINS = 5 * MINUTE

/** A position outside Trash, with the records that it was read from. */
export interface Position {
  trade: Trade
  parts: Parts
  instrument: string
  openedAt: number
}

/** The same refusal for a trade that is unshared, withheld, in Trash or unknown, so that it reveals nothing. */
export const notShared = () => new Refusal(404, 'not-found', 'This trade is not shared with the mentor.')

/** What one mentor may see of a digest, at this moment. */
export class Grant {
  readonly row: MentorshipRow
  readonly digest: Digest
  readonly terms: Terms
  readonly zone: string
  /** The trades whose blind reviews wait for a grade. */
  blind: Position[] = []
  /** Every position of their ideas. */
  blindIdeas: ReadonlySet<string> = new Set()
  #shared: Set<string>
  #accounts = new Map<string, Account>()

  constructor(row: MentorshipRow, digest: Digest) {
    this.row = row
    this.digest = digest
    this.terms = termsOf(row)
    this.zone = digest.zone ?? this.terms.zone
    const all = [...digest.accounts.values()]
    this.#shared = new Set(this.terms.accounts.filter((id) => !leaderOf(this.account(id), all).deleted))
  }

  standIn(id: string): string {
    return standInFor(this.row.secret, id)
  }

  idBehind(standIn: string): string | undefined {
    return idBehind(this.row.secret, standIn)
  }

  /** An account that has not arrived yet gets the defaults. */
  account(id: string): Account {
    return this.digest.accounts.get(id) ?? readAccount({ kind: 'account', id, fields: {} })
  }

  /** The account that a trade is shown under. Joins count only among shared accounts, so they share nothing new. */
  shownAccount(id: string): Account {
    return cached(this.#accounts, id, () => {
      const shared = this.terms.accounts.flatMap((one) => this.digest.accounts.get(one) ?? [])
      return leaderOf(this.account(id), shared)
    })
  }

  assumptionsFor(account: string): Assumptions {
    return { usualRisk: this.shownAccount(account).usualRisk, band: this.digest.band }
  }

  /** A name can hold a size, such as "100K". */
  accounts(): Account[] {
    const shown = this.terms.accounts.flatMap((id) =>
      this.digest.accounts.has(id) && this.shares(id) ? this.shownAccount(id) : [],
    )
    return [...new Set(shown)].map((account, index) => ({
      ...account,
      name: this.terms.money ? nameForOthers(account) : `Account ${index + 1}`,
    }))
  }

  shares(account: string): boolean {
    return this.#shared.has(account)
  }

  withholds(id: string, symbol: string, openedAt: number): boolean {
    const isTwin = (one: Position) =>
      Math.abs(one.openedAt - openedAt) <= TWINS && one.instrument === instrumentOf(symbol)
    return this.blindIdeas.has(id) || this.blind.some(isTwin)
  }

  withholdsWeek(sunday: string): boolean {
    return this.blind.some((position) => couldTellOutcome(sunday, position, this.zone))
  }

  shows({ trade: { id, facts }, openedAt }: Position): boolean {
    return this.shares(facts.account) && !this.withholds(id, facts.symbol, openedAt)
  }

  /** By the ids asked for, whether they are shared or not. */
  async positions(ids: readonly string[]): Promise<Map<string, Position>> {
    const found = await this.digest.positions(ids, (account) => this.shares(account))
    const positions = new Map<string, Position>()
    for (const id of ids) {
      const [first, ...later] = (found.get(id) ?? []).map((part) => ({
        ...part,
        record: withoutUnsharedNotes(part.record, (account) => this.shares(account)),
      }))
      const parts: Parts | undefined = first && [first, ...later]
      const trade = parts && readTrade(parts)
      if (!trade || trade.trashed) continue
      const { symbol, openTime, account } = trade.facts
      const openedAt = toInstant(openTime, this.account(account).clock)
      positions.set(id, { trade, parts, instrument: instrumentOf(symbol), openedAt })
    }
    return positions
  }

  async position(id: string): Promise<Position | undefined> {
    return (await this.positions([id])).get(id)
  }

  async requireShown(standIn: string): Promise<Position> {
    const id = this.idBehind(standIn)
    const position = id === undefined ? undefined : await this.position(id)
    if (!position || !this.shows(position)) throw notShared()
    return position
  }
}

export interface Mentoring extends Context {
  digests: Digests
}

/** Runs `work` for a party to an active mentorship. */
export async function withGrant<T>(
  context: Mentoring,
  claim: Claim,
  role: Role | undefined,
  work: (grant: Grant) => Promise<T>,
): Promise<T> {
  const { query } = context.db
  async function active(): Promise<MentorshipRow> {
    const row = await findMentorship(query, claim, role)
    await requireActive(context, query, row, claim.user)
    return row
  }
  return context.digests.use((await active()).user_id, async (digest) => {
    // The first reading of a long journal takes seconds, in which the mentee may have ended it or shared less.
    const grant = new Grant(await active(), digest)
    const waiting = (await waitingReviews(query, claim.mentorship)).map(({ trade }) => trade)
    grant.blind = [...(await grant.positions(waiting)).values()]
    grant.blindIdeas = await blindIdeas(grant)
    const result = await work(grant)
    // The first new text after a restore may have arrived while it was reading.
    if (grant.row.held_after !== null) await active()
    return result
  })
}

/** `withGrant`, and records that the mentor opened the journal and may have seen how trades ended. */
export function withLook<T>(
  context: Mentoring,
  claim: Claim,
  work: (grant: Grant) => Promise<T>,
): Promise<T> {
  return withGrant(context, claim, 'mentor', async (grant) => {
    await noteLook(context, claim, grant.row)
    return work(grant)
  })
}
