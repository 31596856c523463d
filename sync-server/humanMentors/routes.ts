import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import {
  commentPageSchema,
  gradingSchema,
  hashSchema,
  invitationSchema,
  MENTORING_PATH,
  mentorshipPath,
  newCommentSchema,
  newReviewSchema,
  overviewSchema,
  standInSchema,
  sundaySchema,
  termsSchema,
} from '#shared/coaching/humanMentors/protocol.ts'
import {
  journalQuerySchema,
  pageQuerySchema,
  pictureSourceSchema,
  reviewListSchema,
  sharedJournalSchema,
  sharedTradeSchema,
  sharedWeekSchema,
  threadListSchema,
} from '#shared/coaching/humanMentors/views.ts'
import { callerOf } from '../auth/guard.ts'
import type { Context } from '../context/context.ts'
import { parse, Refusal } from '../http/refusal.ts'
import { BYTES, DONE, done, parsedInHandler, rawResponse, type App } from '../http/schemas.ts'
import { readScreenshot } from '../sync/screenshots.ts'
import { addComment, commentsAfter, threadList, tradeThread, weekThread } from './comments.ts'
import { Digests } from './digests.ts'
import { withGrant, withLook, type Mentoring } from './grant.ts'
import { journalView } from './journalView.ts'
import { accept, changeTerms, end, invite } from './mentorships.ts'
import { readOverview } from './overview.ts'
import { reflectionsOf } from './reflections.ts'
import { gradeReview, pickedScreenshots, reviewList, sendReview, withdrawReview } from './reviews.ts'
import type { Claim } from './permissions.ts'
import { withIdeaNotes } from './ideaNotes.ts'
import { shownScreenshots, viewOf } from './tradeView.ts'

/** Room for the longest text, with every character escaped. */
const WITH_TEXT = { bodyLimit: 64 * 1024 }

const params = z.object({ mentorship: z.uuid('There is no such mentorship.') })
const review = z.uuid('There is no such review.')
const hashParams = z.object({ hash: hashSchema })
const CREATED = { 200: z.object({ id: z.uuid() }) }

const at = (rest?: string) => mentorshipPath(':mentorship', rest)

function claimOf(request: FastifyRequest): Claim {
  return { user: callerOf(request).user, ...parse(params, request.params) }
}

/** The options of a route that a mentor reads by. A bad query is refused before a bad id, which `claimOf` checks. */
function reading<Asked, Answer>(summary: string, querystring: Asked, answer: Answer) {
  return { ...parsedInHandler('params'), schema: { summary, params, querystring, response: { 200: answer } } }
}

function mentorshipRoutes(app: App, context: Mentoring): void {
  app.get(MENTORING_PATH, {
    schema: { summary: 'List mentors and mentees', response: { 200: overviewSchema } },
    handler: (request) => readOverview(context, callerOf(request).user),
  })

  app.post(MENTORING_PATH, {
    ...WITH_TEXT,
    schema: { summary: 'Invite a mentor', body: invitationSchema, response: CREATED },
    async handler(request) {
      const { handle, ...terms } = request.body
      return { id: await invite(context, callerOf(request).user, handle, terms) }
    },
  })

  app.post(at('/accept'), {
    schema: { summary: 'Accept an invitation', params, response: DONE },
    handler: (request) => accept(context, claimOf(request)).then(done),
  })

  app.put(at('/terms'), {
    ...WITH_TEXT,
    schema: { summary: 'Change what is shared', params, body: termsSchema, response: DONE },
    handler: (request) => changeTerms(context, claimOf(request), request.body).then(done),
  })

  app.delete(at(), {
    schema: { summary: 'End a mentorship', params, response: DONE },
    handler: (request) => end(context, claimOf(request)).then(done),
  })
}

function journalRoutes(app: App, context: Mentoring): void {
  const { query } = context.db

  app.get(at('/journal'), {
    ...reading("Read a mentee's figures and trades", journalQuerySchema, sharedJournalSchema),
    handler: (request) =>
      withLook(context, claimOf(request), (grant) => journalView(grant, request.query, context.now())),
  })

  app.get(at('/trade'), {
    ...reading('Read a shared trade', z.object({ trade: standInSchema }), sharedTradeSchema),
    handler: (request) =>
      withLook(context, claimOf(request), async (grant) => {
        const position = await grant.requireShown(request.query.trade)
        return {
          ...viewOf(grant, await withIdeaNotes(grant, position)),
          comments: await tradeThread(query, grant, position),
        }
      }),
  })

  app.get(at('/week'), {
    ...reading('Read a shared week', z.object({ sunday: sundaySchema }), sharedWeekSchema),
    handler: (request) =>
      withLook(context, claimOf(request), async (grant) => ({
        reflections: await reflectionsOf(query, grant, request.query.sunday),
        comments: await weekThread(query, grant, request.query.sunday),
      })),
  })

  const [ofTrade, ofReview] = pictureSourceSchema.options
  app.get(at('/screenshots/:hash'), {
    ...parsedInHandler('params', 'querystring'),
    schema: {
      summary: 'Read a screenshot, through the trade or the review that shows it',
      params: params.extend(hashParams.shape),
      // OpenAPI cannot say "one of these two parameters".
      querystring: ofTrade.extend(ofReview.shape).partial(),
      response: rawResponse(BYTES),
    },
    async handler(request, reply) {
      const { hash } = parse(hashParams, request.params)
      const source = parse(pictureSourceSchema, request.query)
      const mentee = await withGrant(context, claimOf(request), 'mentor', async (grant) => {
        const shown =
          'review' in source
            ? await pickedScreenshots(query, grant, source.review)
            : shownScreenshots(grant, await withIdeaNotes(grant, await grant.requireShown(source.trade)))
        if (!shown.includes(hash)) throw new Refusal(404, 'not-found', 'This screenshot is not shared.')
        return grant.row.user_id
      })
      return reply.type(BYTES).send(await readScreenshot(context, mentee, hash))
    },
  })
}

function commentRoutes(app: App, context: Mentoring): void {
  const { query } = context.db

  app.get(at('/comments'), {
    schema: {
      summary: 'Read the comments after one',
      params,
      querystring: z.object({ after: newCommentSchema.shape.id.optional() }),
      response: { 200: commentPageSchema },
    },
    handler: (request) => commentsAfter(query, claimOf(request), request.query.after),
  })

  app.get(at('/threads'), {
    ...reading('List the threads', pageQuerySchema, threadListSchema),
    handler: (request) =>
      withLook(context, claimOf(request), (grant) => threadList(query, grant, request.query.page)),
  })

  app.post(at('/comments'), {
    ...WITH_TEXT,
    schema: { summary: 'Comment on a trade or a week', params, body: newCommentSchema, response: DONE },
    handler: (request) => addComment(context, claimOf(request), request.body).then(done),
  })
}

function reviewRoutes(app: App, context: Mentoring): void {
  const { query } = context.db

  app.get(at('/reviews'), {
    ...reading('List the blind reviews', pageQuerySchema, reviewListSchema),
    handler: (request) =>
      withGrant(context, claimOf(request), 'mentor', (grant) => reviewList(query, grant, request.query.page)),
  })

  app.post(at('/reviews'), {
    ...WITH_TEXT,
    schema: { summary: 'Send a trade for blind review', params, body: newReviewSchema, response: CREATED },
    handler: async (request) => ({ id: await sendReview(context, claimOf(request), request.body) }),
  })

  app.post(at('/reviews/:review/grade'), {
    ...WITH_TEXT,
    schema: {
      summary: 'Grade a blind review',
      params: z.object({ review, ...params.shape }),
      body: gradingSchema,
      response: DONE,
    },
    handler: (request) =>
      gradeReview(context, claimOf(request), request.params.review, request.body).then(done),
  })

  app.delete(at('/reviews/:review'), {
    schema: { summary: 'Withdraw a blind review', params: params.extend({ review }), response: DONE },
    handler: (request) => withdrawReview(context, claimOf(request), request.params.review).then(done),
  })
}

export function mentoringRoutes(app: App, context: Context): void {
  const mentoring = { ...context, digests: new Digests(context.db) }
  for (const routes of [mentorshipRoutes, journalRoutes, commentRoutes, reviewRoutes]) routes(app, mentoring)
}
