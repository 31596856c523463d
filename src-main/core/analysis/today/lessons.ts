import type { Lessons } from '#shared/analysis/today/calls.ts'
import { during } from '#shared/journal/query/filter.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { readText } from '#shared/platform/records/read.ts'
import { addDays } from '#shared/platform/time/days.ts'
import { listContext, rowViewer } from '../../journal/query/ideaRows.ts'
import { select } from '../../journal/query/selection.ts'
import type { Context } from '../../platform/calls/handler.ts'

const DAYS_BACK = 7

export function lessonsBefore(given: Context, input: CheckedInput<'today.lessons'>): Lessons | null {
  const { filter } = input
  // The positions of an idea share one lesson.
  const context = { ...given, ...listContext(given, { filter, count: 'ideas' }) }
  for (let back = 1; back <= DAYS_BACK; back++) {
    const day = addDays(input.day, -back)
    const review = readText(context.journal.records.get('day', day), 'review')
    const { columns, trades: rows } = select(context, [...filter, ...during({ from: day, to: day })])
    if (rows.length === 0 && review.trim() === '') continue
    const view = rowViewer(context)
    const trades = Array.from(rows).flatMap((row) => {
      const trade = view(columns.trades.key[row] ?? 0)
      const lesson = trade?.notes.lesson
      return trade && lesson?.trim() ? { id: trade.id, instrument: trade.instrument, lesson } : []
    })
    return { day, review, trades }
  }
  return null
}
