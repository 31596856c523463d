// Day plans and reviews, the weekly review and the challenge's reflections. None of them belongs to an account.
import { readReflection } from '#shared/discipline/challenge/reflection.ts'
import type { SharedWeek } from '#shared/coaching/humanMentors/views.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { readText } from '#shared/platform/records/read.ts'
import { compareText } from '#shared/platform/records/record.ts'
import { daysOf, weekOf, type Day } from '#shared/platform/time/days.ts'
import type { Query } from '../database/database.ts'
import { readStored, recordIn } from '../sync/journal.ts'
import type { Grant } from './grant.ts'

export async function reflectionsOf(
  query: Query,
  grant: Grant,
  sunday: Day,
): Promise<SharedWeek['reflections']> {
  if (!grant.terms.reflections) return 'private'
  // A note of any date can have been written after the trade.
  if (grant.blind.length > 0) return 'withheld'

  const days = daysOf(sunday).flatMap((id) => [
    { kind: 'day', id, field: 'plan', title: 'Plan' },
    { kind: 'day', id, field: 'review', title: 'Review' },
  ])
  const notes = [{ kind: 'week', id: sunday, field: 'review', title: 'Weekly review' }, ...days]
  const stored = await readStored(query, grant.row.user_id, notes)
  const written = notes.map((note) => ({
    day: note.id,
    title: note.title,
    text: plainText(readText(recordIn(stored, note), note.field)),
  }))
  const challenge = [...grant.digest.reflections.values()]
    .flatMap((record) => readReflection(record, grant.zone) ?? [])
    .filter(({ doneOn }) => weekOf(doneOn) === sunday)
    .map(({ doneOn, prompt, response }) => ({ day: doneOn, title: prompt, text: response }))
  return [...written, ...challenge]
    .filter(({ text }) => text.trim())
    .sort((a, b) => compareText(a.day, b.day))
}
