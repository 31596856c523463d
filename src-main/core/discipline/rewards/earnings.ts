import type { Milestone } from '#shared/discipline/challenge/progress.ts'
import { readText } from '#shared/platform/records/read.ts'
import { limitBegins, PRICES, type AwardRule } from '#shared/discipline/rewards/awards.ts'
import { BADGES, type Achievements, type Badge } from '#shared/discipline/rewards/badges.ts'
import { dayOf, startOf, type Day } from '#shared/platform/time/days.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { reflectionId } from '../reflections/runs.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { effortsOn } from '../../journal/notes/marks.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { requireParts } from '../../journal/trades/view.ts'
import { ideaKeys } from '../../journal/trades/currentIdeas.ts'
import { notedPositions, recordsIn } from '../../journal/trades/ideaNotes.ts'
import { readNotes } from '#shared/journal/fields/storedNotes.ts'
import { withNotesOf } from '#shared/journal/ideas/notes.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { measure } from './achievements.ts'
import type { Holder } from './projection.ts'
import { heldAward, holderOf, orphanedAward, overlappedAward } from './tradeAward.ts'
import type { HandEdits } from '../../journal/trades/handEdits.ts'

/**
 * What one call earns. Awards are written in the transaction of their cause, or a trade's just after it.
 * Only calls that the trader makes by hand use this, so an import earns nothing.
 */
export class Earnings implements HandEdits {
  #context: Context
  #zone: string
  #today: Day
  #paid: AwardRule[] = []
  #touched = new Set<string>()

  constructor(context: Context) {
    this.#context = context
    this.#zone = readSettings(context).zone
    this.#today = dayOf(this.#zone, context.ports.now())
  }

  afterTrade(id: string): void {
    this.announce(id)
  }

  /** An idea earns once. It is known only after the write, since a new trade may have joined one. */
  #payForIdea(id: string): void {
    const { journal } = this.#context
    const parts = requireParts(journal, id)
    const own = readTrade(parts)
    for (const [name, made] of Object.entries(effortsOn(own, recordsIn(parts))))
      if (made) this.#touched.add(name)
    if (own.trashed) return

    const holder = holderOf(own, accountLookup(journal)(own.facts.account), this.#zone)
    const { key } = parts[0].record
    let award = heldAward(
      journal,
      recordsIn(parts).map((record) => record.id),
    )
    if (award) this.#handOver(award, holder)
    award ??= overlappedAward(journal, key)
    const causeOf = (held: string) => held.slice('trade:'.length)
    const hasStop = (own.notes.initialStop ?? own.facts.firstStop) !== undefined
    const mayEarnStop = hasStop && this.#mayEarn('stop', award && causeOf(award))
    // After a new trade, finding its idea takes a pass over the journal.
    if (!mayEarnStop && (award || !(this.#mayEarn('trade') || orphanedAward(journal, holder)))) return

    const [, ...others] = notedPositions(journal, id)()
    const records = [parts, ...others].flatMap(recordsIn)
    const efforts = effortsOn(withNotesOf(own, others.map(recordsIn).map(readNotes)), records)
    if (!efforts.journaled) return
    const ids = ideaKeys(journal, key).flatMap((one) => journal.records.byKey(one)?.id ?? [])
    award ??= heldAward(journal, ids)
    // A trade that takes the place of a deleted one takes over its award, and earns no second one.
    if (!award && (award = orphanedAward(journal, holder))) this.#handOver(award, holder)
    // The cause is the idea's first position, so two computers that each journal another of them earn one award.
    const cause = award ? causeOf(award) : (ids[0] ?? id)
    journal.write((writer) => {
      if ((award || this.#earn(writer, 'trade', cause, this.#today, holder)) && efforts.withStop)
        this.#earn(writer, 'stop', cause, this.#today, holder)
    })
  }

  forDiary(writer: Writer, kind: 'day' | 'week', day: Day, field: string): void {
    if (readText(this.#context.journal.records.get(kind, day), field).trim() === '') return
    const rule = kind === 'week' ? 'week' : field === 'plan' ? 'plan' : 'review'
    this.#mayHaveReached(`${rule}s`)
    // A plan made ahead counts on its own day. What has not happened yet cannot be reviewed.
    if (day <= this.#today) this.#earn(writer, rule, day)
    else if (rule === 'plan') this.#earn(writer, rule, day, day)
  }

  forReflection(writer: Writer, run: number, day: number, reached: Milestone[]): void {
    this.#mayHaveReached('reflections', 'longestStreak', 'challenges')
    this.#earn(writer, 'reflection', reflectionId(run, day))
    for (const milestone of reached) this.#earn(writer, `milestone${milestone}`, String(run))
  }

  afterSetup(): void {
    this.#mayHaveReached('setups')
    this.announce()
  }

  #mayHaveReached(...measures: (keyof Achievements)[]): void {
    for (const name of measures) this.#touched.add(name)
  }

  /** Unlocks badges, which are counted from the query tables as the write left them, and tells the screens. */
  announce(trade?: string): void {
    const { ports, emit } = this.#context
    let badges: Badge[] = []
    try {
      if (trade !== undefined) this.#payForIdea(trade)
      badges = this.#unlockBadges()
    } catch (error) {
      // What the trader typed is saved, and must not be reported as lost. The next save earns it.
      ports.logError(error)
    }
    if (this.#paid.length + badges.length === 0) return
    const awards = this.#paid.map((rule) => ({ points: PRICES[rule].points, reason: PRICES[rule].reason }))
    emit({ type: 'earned', awards, badges: badges.map(({ name }) => name) })
  }

  #unlockBadges(): Badge[] {
    const { journal, ports } = this.#context
    if (this.#paid.length > 0) this.#mayHaveReached('level')
    const reached = BADGES.filter(
      (badge) =>
        this.#touched.has(badge.measure) &&
        !journal.records.find('badge', badge.id) &&
        measure(this.#context, badge.measure, badge.target) >= badge.target,
    )
    if (reached.length === 0) return []
    journal.write((writer) => {
      for (const { id } of reached) writer.update('badge', id, { unlockedAt: ports.now() })
    })
    return reached
  }

  #handOver(award: string, holder: Holder): void {
    const { journal } = this.#context
    const record = () => journal.records.get('award', award)
    if (JSON.stringify(record().fields.trade?.heads[0]?.value) !== JSON.stringify(holder))
      journal.write((writer) => writer.set(record(), { trade: holder }))
  }

  /** False if the cause has been paid for, or the rule has reached its limit. */
  #mayEarn(rule: AwardRule, cause?: string, day = this.#today): boolean {
    const { journal } = this.#context
    if (cause && journal.records.find('award', `${rule}:${cause}`)) return false
    const awards = journal.db.query.selectFrom('awards').select('key').where('rule', '=', rule)
    const paid = journal.db.count(awards.where('day', '>=', limitBegins(rule, day)).where('day', '<=', day))
    return paid < PRICES[rule].most
  }

  #earn(writer: Writer, rule: AwardRule, cause: string, day = this.#today, trade?: Holder): boolean {
    if (!this.#mayEarn(rule, cause, day)) return false
    const at = day === this.#today ? this.#context.ports.now() : startOf(this.#zone, day)
    writer.update('award', `${rule}:${cause}`, { earned: { rule, day, at }, trade })
    if (day === this.#today) this.#paid.push(rule)
    return true
  }
}
