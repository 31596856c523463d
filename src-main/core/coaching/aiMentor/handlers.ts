import { PipbookError } from '#shared/platform/errors/errors.ts'
import { MENTOR_STATUS_PATH, mentorStatusSchema } from '#shared/coaching/aiMentor/protocol.ts'
import { TURN_KIND } from '#shared/platform/records/kinds.ts'
import { readSent, readTurn, SAVED_PREFIX } from '#shared/coaching/aiMentor/turn.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import { ask } from './ask.ts'
import { hasAgreed, setConsent } from './consent.ts'
import { listConversations, turnsOf } from './conversations.ts'
import { eraseConversation } from './erasing.ts'
import type { OnlineContext } from '../../online/session/access.ts'
import { resultOf } from './tools/runTool.ts'
import { ToolContext } from './tools/toolContext.ts'
import type { MentorTurns } from './turns.ts'

export const mentorHandlers: Handlers<'mentor', Context & OnlineContext & { turns: MentorTurns }> = {
  'mentor.status'(_, { access }) {
    const call = { method: 'GET', path: MENTOR_STATUS_PATH, patience: 8000 } as const
    return access.requireConnection().ask(call, mentorStatusSchema)
  },

  'mentor.consent': (_, context) => hasAgreed(context),

  'mentor.setConsent': ({ agreed }, context) => setConsent(context, agreed),

  'mentor.conversations': (_, { journal }) => listConversations(journal),

  'mentor.turns': ({ conversation }, { journal }) => turnsOf(journal, conversation),

  'mentor.sent'({ turn }, { journal }) {
    const sent = readSent(journal.records.get(TURN_KIND, turn))
    if (!sent) throw new PipbookError('not-found', 'That conversation has been deleted.')
    return sent
  },

  'mentor.ask': (asked, context) => context.turns.run(asked.turn, (stopped) => ask(context, asked, stopped)),

  async 'mentor.lookUp'({ tool, input, refs }, context) {
    const toolContext = new ToolContext(context, [], new Map(Object.entries(refs)))
    const result = await resultOf(toolContext, tool, input)
    return { result, shown: Object.fromEntries(toolContext.shown) }
  },

  'mentor.stop': ({ turn }, { turns }) => turns.stop(turn),

  async 'mentor.wasAnswered'({ turn }, { journal, turns }) {
    await turns.ended(turn)
    return journal.records.has(TURN_KIND, turn)
  },

  'mentor.markSaved': ({ turn, proposal, as }, { journal }) =>
    journal.write((writer) => {
      const record = journal.records.get(TURN_KIND, turn)
      if (readTurn(record)?.answer.proposals[proposal]) writer.set(record, { [SAVED_PREFIX + proposal]: as })
    }),

  async 'mentor.delete'({ conversation }, { journal, turns }) {
    await turns.stopConversation(conversation)
    await eraseConversation(journal, conversation)
  },
}
