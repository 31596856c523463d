import { dayAt } from '#shared/platform/time/days.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { readForexFactory } from './forexFactory.ts'
import { keepCalendar, newsBetween } from './stored.ts'

export const newsHandlers: Handlers<'news'> = {
  'news.list': ({ from, to }, context) => newsBetween(context, from, to),

  'news.add': ({ event }, { journal, ports, undo }) =>
    undo.write(journal, (writer) => writer.update('news', ports.randomId(), { event })),

  'news.remove': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => writer.update('news', id, { event: null })),

  'news.importFile'({ text }, context) {
    const calendar = readForexFactory(text)
    const { events, days } = calendar
    const isChanged = keepCalendar(context, 'file', calendar)
    return { events: events.length, from: dayAt(days[0] ?? 0), to: dayAt(days.at(-1) ?? 0), isChanged }
  },
}
