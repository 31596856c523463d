import { streakOf } from '#shared/discipline/challenge/progress.ts'
import { PROMPTS } from '#shared/discipline/challenge/prompts.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { Earnings } from '../rewards/earnings.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { readRuns, reflectionDates, reflectionId } from '../reflections/runs.ts'

export const challengeHandlers: Handlers<'challenge'> = {
  'challenge.get'(_, context) {
    const { journal, ports } = context
    const { zone } = readSettings(context)
    const [current, ...earlier] = readRuns(journal, zone)
    const dates = reflectionDates([current, ...earlier])
    const today = dayOf(zone, ports.now())
    return { current, earlier, streak: streakOf(dates, today), doneToday: dates.has(today) }
  },

  'challenge.save'({ run, day, response, mood, seen }, context) {
    const { journal, ports } = context
    const prompt = PROMPTS[day - 1]
    if (!prompt) throw new PipbookError('not-found', 'Prompt not found')
    const { zone } = readSettings(context)
    const findRun = () => readRuns(journal, zone).find(({ number }) => number === run)
    const earnings = new Earnings(context)
    journal.write((writer) => {
      const before = findRun()
      if (!before) throw new PipbookError('not-found', 'That challenge has not begun.')
      const isNew = !before.reflections.some((reflection) => reflection.day === day)
      const id = reflectionId(run, day)
      const first = isNew && { prompt, doneAt: ports.now() }
      writer.update('reflection', id, { response, mood, ...first }, new Set(seen))
      const reached = findRun()?.milestones.filter((milestone) => !before.milestones.includes(milestone))
      if (isNew) earnings.forReflection(writer, run, day, reached ?? [])
    })
    earnings.announce()
  },

  'challenge.beginAgain'(_, context) {
    const { journal, ports } = context
    journal.write((writer) => {
      const [current] = readRuns(journal, readSettings(context).zone)
      if (current.remaining > 0)
        throw new PipbookError('invalid-input', 'Finish this challenge before you begin another.')
      writer.update('challenge', String(current.number + 1), { begunAt: ports.now() })
    })
  },
}
