// Blind review: the mentor grades a decision, and only then learns how it went.
import { randomUUID } from 'node:crypto'
import { briefOf } from '#shared/coaching/humanMentors/brief.ts'
import type { Grading, NewReview } from '#shared/coaching/humanMentors/protocol.ts'
import type { ReviewList } from '#shared/coaching/humanMentors/views.ts'
import { countWithin } from '../auth/attempts.ts'
import type { Query } from '../database/database.ts'
import type { ReviewRow } from '../database/tables/humanMentors.ts'
import { Refusal } from '../http/refusal.ts'
import { heldScreenshots } from '../sync/screenshots.ts'
import { withGrant, type Grant, type Mentoring, type Position } from './grant.ts'
import { mayHaveSeen, noteRevealed } from './looks.ts'
import { pageOf } from './paging.ts'
import { reviewsOf, shownReview, waitingReviews } from './reviewRows.ts'
import { lockMentorship, requireActive, tellBoth, type Claim } from './permissions.ts'
import { outcomeOf, readable, screenshotsOf } from './tradeView.ts'
import { lockToWithdraw, noteReviewWithdrawn } from './withdrawals.ts'

const MOST_WAITING = 20

const noReview = () => new Refusal(404, 'not-found', 'This blind review has been withdrawn.')
const notArrived = (what: string) =>
  new Refusal(409, 'not-synced', `${what} has not reached the server. Try again once the journal has synced.`)

function requireReview(query: Query, mentorship: string, id: string): Promise<ReviewRow> {
  return reviewsOf(query, mentorship).selectAll().where('id', '=', id).executeTakeFirstOrThrow(noReview)
}

async function requireRoom(query: Query, mentorship: string, { parts }: Position): Promise<void> {
  const ids = parts.map(({ record }) => record.id)
  if (await reviewsOf(query, mentorship).select('id').where('trade', 'in', ids).executeTakeFirst())
    throw new Refusal(409, 'already-sent', 'You have already sent this trade to this mentor.')
  if ((await waitingReviews(query, mentorship)).length >= MOST_WAITING)
    throw new Refusal(409, 'too-many', `${MOST_WAITING} reviews are waiting for a grade. Withdraw one first.`)
}

/** The trade may be of any account: sending it shares that one trade. */
export function sendReview(context: Mentoring, claim: Claim, form: NewReview): Promise<string> {
  const { db, now } = context
  return withGrant(context, claim, 'mentee', async (grant) => {
    const position = await grant.position(form.trade)
    if (!position) throw notArrived('This trade')
    const screenshots = [...new Set(form.screenshots)]
    const arrived = await heldScreenshots(db.query, claim.user, screenshots)
    const own = screenshotsOf(position).filter((hash) => arrived.includes(hash))
    if (!screenshots.every((hash) => own.includes(hash))) throw notArrived('A screenshot of this trade')

    const { trade, openedAt } = position
    return db.write(async (transaction) => {
      const { query } = transaction
      const row = await lockMentorship(query, claim, 'mentee')
      await requireActive(context, query, row, claim.user)
      await requireRoom(query, row.id, position)
      await countWithin(query, now(), 'blindReview', claim.user)
      const review = {
        id: randomUUID(),
        mentorship_id: row.id,
        trade: trade.id,
        brief: JSON.stringify(briefOf(readable(grant, position), form.plan, screenshots)),
        may_have_seen: (await mayHaveSeen(query, row, trade, openedAt)) ? 1 : 0,
        created_at: now(),
      } as const
      await query.insertInto('blind_reviews').values(review).execute()
      tellBoth(transaction, row)
      return review.id
    })
  })
}

/** The mentee can take a review back at any time, graded or not. */
export function withdrawReview(context: Mentoring, claim: Claim, id: string): Promise<void> {
  return context.db.write(async (transaction) => {
    const { query } = transaction
    const row = await lockToWithdraw(query, claim, 'mentee')
    const review = await query
      .deleteFrom('blind_reviews')
      .where('mentorship_id', '=', row.id)
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst()
    if (review?.grading) await noteRevealed(query, row, review.trade, context.now())
    if (review) await noteReviewWithdrawn(context, transaction, claim, id)
    tellBoth(transaction, row)
  })
}

/** A grade is final, because it reveals the outcome. Repeating the same grade succeeds, in case a reply was lost. */
export function gradeReview(context: Mentoring, claim: Claim, id: string, { grade, remark }: Grading) {
  return context.db.write(async (transaction) => {
    const { query } = transaction
    const row = await lockMentorship(query, claim, 'mentor')
    await requireActive(context, query, row, claim.user)
    const given = shownReview(await requireReview(query, row.id, id)).grading
    if (given?.grade === grade && given.remark === remark) return
    if (given) throw new Refusal(409, 'already-graded', 'This trade has been graded, and a grade is final.')
    const grading = JSON.stringify({ grade, remark, at: context.now() })
    await query.updateTable('blind_reviews').set({ grading }).where('id', '=', id).execute()
    tellBoth(transaction, row)
  })
}

export async function reviewList(query: Query, grant: Grant, page: number): Promise<ReviewList> {
  const all = reviewsOf(query, grant.row.id)
  const { count } = await all.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()
  const { paging, start, end } = pageOf(page, count)
  const rows = await all
    .selectAll()
    .orderBy((row) => row('grading', 'is not', null))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(end - start)
    .offset(start)
    .execute()
  const positions = await grant.positions(rows.map(({ trade }) => trade))
  const reviews = rows.map((row): ReviewList['reviews'][number] => {
    const position = positions.get(row.trade)
    if (!position) return { id: row.id, isGone: true }
    // Showing this outcome would give away that of a similar trade which is not graded yet.
    const { trade, openedAt } = position
    const isShown = row.grading !== null && !grant.withholds(trade.id, trade.facts.symbol, openedAt)
    return { ...shownReview(row), outcome: isShown ? outcomeOf(grant, position) : null }
  })
  return { reviews, zone: grant.zone, ...paging }
}

/** The screenshots that the mentee picked, while they are still on the trade. */
export async function pickedScreenshots(query: Query, grant: Grant, id: string): Promise<string[]> {
  const row = await requireReview(query, grant.row.id, id)
  const position = await grant.position(row.trade)
  const { screenshots } = shownReview(row).brief
  return position ? screenshotsOf(position).filter((hash) => screenshots.includes(hash)) : []
}
