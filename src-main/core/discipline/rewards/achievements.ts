import { longestStreak } from '#shared/discipline/challenge/progress.ts'
import { readSetup } from '#shared/journal/playbook/setup.ts'
import { readText } from '#shared/platform/records/read.ts'
import { levelOf, paidAwards, pointsOf } from '#shared/discipline/rewards/awards.ts'
import type { Achievements } from '#shared/discipline/rewards/badges.ts'
import { dayOf } from '#shared/platform/time/days.ts'
import { readRuns, reflectionDates } from '../reflections/runs.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { tradesMarked } from '../../journal/notes/marks.ts'
import { readSettings } from '../../journal/settings/handlers.ts'

export function readAwards(context: Context) {
  const { db } = context.journal
  const today = dayOf(readSettings(context).zone, context.ports.now())
  const awards = db.all(db.query.selectFrom('awards').select(['id', 'rule', 'day', 'at', 'trade']))
  return { today, paid: paidAwards(awards, today) }
}

/** Counts one achievement. Trades are counted only up to `enough`, so that a save costs the same in any journal. */
export function measure(
  context: Context,
  name: keyof Achievements,
  enough = Number.MAX_SAFE_INTEGER,
): number {
  const { db, records } = context.journal
  const written = (kind: string, field: string) =>
    records.all(kind).filter((record) => readText(record, field).trim() !== '').length
  const runs = () => readRuns(context.journal, readSettings(context).zone)

  switch (name) {
    case 'plans':
      return written('day', 'plan')
    case 'reviews':
      return written('day', 'review')
    case 'weeks':
      return written('week', 'review')
    case 'setups':
      return records.all('setup').filter((record) => readSetup(record).rules.length > 0).length
    case 'reflections':
      return runs().reduce((count, run) => count + run.completed, 0)
    case 'longestStreak':
      return longestStreak(reflectionDates(runs()))
    case 'challenges':
      return runs().filter((run) => run.remaining === 0).length
    case 'level':
      return levelOf(pointsOf(readAwards(context).paid))
    default:
      return db.count(tradesMarked(db, name).limit(enough))
  }
}
