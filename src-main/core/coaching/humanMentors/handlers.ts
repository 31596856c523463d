import { z, type ZodType } from 'zod'
import { INBOX_CHANGED } from '#shared/coaching/humanMentors/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import {
  MENTORING_PATH,
  mentorshipPath,
  type Sharing,
  type Terms,
} from '#shared/coaching/humanMentors/protocol.ts'
import {
  reviewListSchema,
  sharedJournalSchema,
  sharedTradeSchema,
  sharedWeekSchema,
  threadListSchema,
} from '#shared/coaching/humanMentors/views.ts'
import { imageType } from '#shared/journal/screenshots/imageType.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { memberIds, requireAccount } from '../../journal/accounts/accounts.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { fetchWithdrawal } from '../../online/session/fetchWithdrawal.ts'
import { readAnswer, type ServerCall, isRefusal } from '../../online/session/serverCall.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { changeCopy } from './copy.ts'
import { inboxView } from './inboxView.ts'
import { addUnsent, dropUnsent, markRefused } from './unsent.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import type { Sync } from '../../online/sync/sync.ts'
import type { MentoringInbox } from './inbox.ts'

type MentoringContext = Context & OnlineContext & { sync: Sync; inbox: MentoringInbox }

const madeSchema = z.object({ id: z.string() })

type Asked = { mentorship: string } & Record<string, string | number | undefined>

function requireOwn({ journal, journals }: MentoringContext): void {
  if (journal.file === journals.fileOf('sample'))
    throw new PipbookError('refused', 'The sample journal has no mentors. Leave it first.')
}

function termsOf(context: MentoringContext, { accounts, money, reflections }: Sharing): Terms {
  const { journal } = context
  const members = accounts.flatMap((id) => memberIds(journal, requireAccount(journal, id).id))
  return { accounts: [...new Set(members)], money, reflections, zone: readSettings(context).zone }
}

/** The copy is brought up to date before the answer. The change has been made even if that fails. */
async function change(context: MentoringContext, call: ServerCall): Promise<Uint8Array> {
  requireOwn(context)
  const { access, inbox, sync, emit } = context
  const answer = await access.requireConnection().call(call)
  if (call.method !== 'POST') await fetchWithdrawal(sync)
  await inbox.refresh().catch(() => inbox.heardOfChange())
  emit({ type: 'changed', kinds: [INBOX_CHANGED] })
  return answer
}

const done = () => null

function get(
  { access }: MentoringContext,
  what: string,
  { mentorship, ...asked }: Asked,
): Promise<Uint8Array> {
  const given = Object.entries(asked).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  const path = mentorshipPath(mentorship, `/${what}?${new URLSearchParams(given)}`)
  // The server's first reading of a long journal takes a while.
  return access.requireConnection().call({ method: 'GET', path, patience: MINUTE })
}

function reader<View>(what: string, schema: ZodType<View>) {
  return async (asked: Asked, context: MentoringContext) =>
    readAnswer(await get(context, what, asked), schema)
}

function unsentChanged({ emit, inbox }: MentoringContext): void {
  emit({ type: 'changed', kinds: [INBOX_CHANGED] })
  inbox.heardOfChange()
}

export const mentoringHandlers: Handlers<'mentoring', MentoringContext> = {
  'mentoring.inbox': (_, { journal, access }) => inboxView(journal, access.connection !== undefined),

  'mentoring.markRead'({ ids }, { journal, emit }) {
    const hasChanged = changeCopy(journal, (held) =>
      held.map((mentor) => ({ ...mentor, unread: mentor.unread.filter((id) => !ids.includes(id)) })),
    )
    if (hasChanged) emit({ type: 'changed', kinds: [INBOX_CHANGED] })
  },

  'mentoring.refresh': (_, { inbox }) => inbox.refresh(),

  async 'mentoring.invite'({ handle, ...sharing }, context) {
    const body = { handle, ...termsOf(context, sharing) }
    return readAnswer(await change(context, { method: 'POST', path: MENTORING_PATH, body }), madeSchema)
  },

  'mentoring.share'({ mentorship, ...sharing }, context) {
    const path = mentorshipPath(mentorship, '/terms')
    return change(context, { method: 'PUT', path, body: termsOf(context, sharing) }).then(done)
  },

  'mentoring.accept': ({ mentorship }, context) =>
    change(context, { method: 'POST', path: mentorshipPath(mentorship, '/accept') }).then(done),

  'mentoring.end': ({ mentorship }, context) =>
    change(context, { method: 'DELETE', path: mentorshipPath(mentorship) }).then(done, (error: unknown) => {
      // The other party has done it already, or an earlier try whose answer was lost.
      if (!isRefusal(error, 404)) throw error
      return context.inbox.refresh().then(done)
    }),

  'mentoring.comment'(comment, context) {
    requireOwn(context)
    const { journal, ports } = context
    addUnsent(journal, { ...comment, id: ports.randomId(), at: ports.now() })
    unsentChanged(context)
  },

  'mentoring.sendAgain'({ id }, context) {
    markRefused(context.journal, id, undefined)
    unsentChanged(context)
  },

  'mentoring.discard'({ id }, context) {
    dropUnsent(context.journal, [id])
    unsentChanged(context)
  },

  async 'mentoring.sendReview'({ mentorship, ...body }, context) {
    // The server makes the brief from its own copy of the trade.
    await context.sync.now()
    const path = mentorshipPath(mentorship, '/reviews')
    return readAnswer(await change(context, { method: 'POST', path, body, patience: MINUTE }), madeSchema)
  },

  'mentoring.withdrawReview': ({ mentorship, review }, context) =>
    change(context, { method: 'DELETE', path: mentorshipPath(mentorship, `/reviews/${review}`) }).then(done),

  'mentoring.grade': ({ mentorship, review, ...body }, context) =>
    change(context, {
      method: 'POST',
      path: mentorshipPath(mentorship, `/reviews/${review}/grade`),
      body,
    }).then(done),

  'mentoring.journal': reader('journal', sharedJournalSchema),
  'mentoring.trade': reader('trade', sharedTradeSchema),
  'mentoring.week': reader('week', sharedWeekSchema),
  'mentoring.threads': reader('threads', threadListSchema),
  'mentoring.reviews': reader('reviews', reviewListSchema),

  async 'mentoring.screenshot'({ mentorship, hash, source }, context) {
    const bytes = await get(context, `screenshots/${hash}`, { mentorship, ...source })
    const type = imageType(bytes)
    if (!type) throw new PipbookError('refused', 'This picture is damaged and cannot be shown.')
    return { type, bytes: new Uint8Array(bytes) }
  },
}
