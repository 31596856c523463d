import type { CheckedInput } from '#shared/platform/api/call.ts'
import type { MentorProgress } from '#shared/coaching/aiMentor/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { modelImageType, NOT_FOR_A_MODEL } from '#shared/coaching/aiMentor/images.ts'
import {
  EMPTY_QUESTION,
  isEmptyQuestion,
  MENTOR_LIMITS,
  TOO_MANY_IMAGES,
} from '#shared/coaching/aiMentor/protocol.ts'
import { TURN_KIND } from '#shared/platform/records/kinds.ts'
import { conversationOf, tradesShownIn, type Answer, type Sent } from '#shared/coaching/aiMentor/turn.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { storeScreenshot } from '../../journal/screenshots/files.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { hasAgreed } from './consent.ts'
import { turnsOf } from './conversations.ts'
import { converse } from './converse.ts'
import { historyOf } from './history.ts'
import { ToolContext } from './tools/toolContext.ts'
import { runTool } from './tools/runTool.ts'
import type { OnlineContext } from '../../online/session/access.ts'

type Asked = CheckedInput<'mentor.ask'>

/** Screens hear of new words at most this often, in milliseconds. */
const TELL_EVERY = 40

function check({ journal }: Context & OnlineContext, { turn, text, images }: Asked): void {
  const problem =
    (isEmptyQuestion({ text, images }) && EMPTY_QUESTION) ||
    (images.length > MENTOR_LIMITS.images && TOO_MANY_IMAGES) ||
    (!images.every(modelImageType) && NOT_FOR_A_MODEL) ||
    (journal.records.has(TURN_KIND, turn) && 'That message has been answered already.')
  if (problem) throw new PipbookError('invalid-input', problem)
}

function requireConsent(context: Context & OnlineContext): void {
  if (!hasAgreed(context))
    throw new PipbookError('needs-answer', 'Turn on "Use my journal" before the mentor reads your trades.')
}

function progressTeller({ emit }: Context & OnlineContext, turn: string) {
  let latest: MentorProgress
  let timer: NodeJS.Timeout | undefined
  return {
    tell(text: string, tools: string[]) {
      latest = { type: 'mentor', turn, text, tools: [...tools] }
      timer ??= setTimeout(() => {
        timer = undefined
        emit(latest)
      }, TELL_EVERY)
    },
    end: () => clearTimeout(timer),
  }
}

export async function ask(
  context: Context & OnlineContext,
  asked: Asked,
  stopped: AbortSignal,
): Promise<void> {
  const { journal, ports, access } = context
  const { turn, text, images, useJournal } = asked
  check(context, asked)
  const connection = access.requireConnection()
  if (useJournal) requireConsent(context)

  const turns = turnsOf(journal, conversationOf(turn))
  // After the turn that it follows, even if that one's device had a fast clock.
  const at = Math.max(ports.now(), (turns.at(-1)?.question.at ?? 0) + 1)
  const { zone } = readSettings(context)
  const room = { images: MENTOR_LIMITS.images - images.length, useJournal }
  const { earlier, noted } = await historyOf(journal, turns, room)
  const toolContext = new ToolContext(context, asked.accounts, tradesShownIn(turns))
  const progress = progressTeller(context, turn)
  const { instructions, lookups, ...said } = await converse(
    {
      earlier,
      question: { text, images: images.map((bytes) => Buffer.from(bytes).toString('base64')) },
      agent: useJournal ? { today: dayOf(zone, ports.now()), zone } : undefined,
    },
    {
      connection,
      stopped,
      onProgress: progress.tell,
      lookUp(name, given) {
        requireConsent(context)
        return runTool(toolContext, name, given)
      },
    },
  ).finally(progress.end)

  if (said.text === '' && toolContext.proposals.length === 0) {
    if (said.ending === 'stopped') throw new PipbookError('cancelled', 'You stopped the mentor.')
    throw new PipbookError(
      'model-failed',
      'The model read your journal and gave no answer. Try a narrower question.',
    )
  }
  // The files are on disk before the record that cites them.
  const hashes = await Promise.all(images.map((bytes) => storeScreenshot(journal, bytes)))
  const answer: Answer = {
    ...said,
    usedJournal: useJournal,
    lookupCount: lookups.length,
    trades: Object.fromEntries(toolContext.shown),
    proposals: toolContext.proposals,
  }
  journal.update(TURN_KIND, turn, {
    question: { at, text, images: hashes },
    answer,
    sent: { instructions, earlier: noted } satisfies Sent,
    lookups,
    ...Object.fromEntries(hashes.map((hash) => [SCREENSHOT_PREFIX + hash, true])),
  })
}
