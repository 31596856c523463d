// A calendar stays on this computer, since it is not ours to pass on. An event that the trader typed is a record.
import type { Generated } from 'kysely'
import { dayAt, dayNumber, startOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { News } from '#shared/sources/news/calls.ts'
import { typedEventSchema, type NewsEvent } from '#shared/sources/news/event.ts'
import { covers, type Calendar } from '#shared/sources/news/tradeNews.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'

type NewsSource = 'file' | 'mt5'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** All of a source's events on a UTC day, as JSON. A changed day gets a higher key. No rebuild empties it. */
    news_days: { key: Generated<number>; day: number; source: NewsSource; events: string; as_of: number }
  }
}

/** Replaces all that a source said of these UTC days, so that a moved event is not doubled. True if anything changed. */
export function keepCalendar(
  { journal: { db }, ports, emit }: Pick<Context, 'journal' | 'ports' | 'emit'>,
  source: NewsSource,
  { days, events }: Calendar,
  asOf = ports.now(),
): boolean {
  const byDay = new Map(days.map((day) => [day, new Set<string>()]))
  for (const event of events) byDay.get(Math.floor(event.at / DAY))?.add(JSON.stringify(event))
  const held = db.query.selectFrom('news_days').select(['events', 'as_of']).where('source', '=', source)
  const changed = [...byDay]
    .map(([day, texts]) => ({ day, source, as_of: asOf, events: `[${[...texts].sort().join()}]` }))
    .filter((row) => {
      const old = db.get(held.where('day', '=', row.day))
      // A terminal that has been off must not undo what another wrote since.
      return !old || (old.events !== row.events && (old.as_of <= asOf || old.as_of > ports.now()))
    })
  if (changed.length === 0) return false
  db.write(() => changed.forEach((row) => db.run(db.query.replaceInto('news_days').values(row))))
  emit({ type: 'changed', kinds: ['news'] })
  return true
}

export function typedEvents({ records }: Journal): NewsEvent[] {
  return records.values('news', 'event', typedEventSchema).map((event) => ({ ...event, timing: 'timed' }))
}

/** Of some UTC days. Two sources name one event differently, so a day that has a file is not also read from MT5. */
export function readCalendar(journal: Journal, first = -Infinity, last = Infinity): Calendar {
  const { db } = journal
  const rows = db.all(
    db.query
      .selectFrom('news_days')
      .select(['day', 'events'])
      .where((where) => where.between('day', first, last))
      .orderBy('day')
      .orderBy('source'),
  )
  const chosen = rows.filter(({ day }, place) => day !== rows[place - 1]?.day)
  const listed = chosen.flatMap(({ events }): NewsEvent[] => JSON.parse(events))
  return { days: chosen.map(({ day }) => day), events: [...listed, ...typedEvents(journal)] }
}

/** `to` is excluded. */
export function newsBetween(context: Context, from: number, to: number): News {
  const { zone } = readSettings(context)
  const [first, last] = [dayNumber(zone, from), dayNumber(zone, to - 1)]
  const { events, days } = readCalendar(context.journal, first - 1, last + 1)
  const isWithin = ({ at, timing }: NewsEvent) =>
    timing === 'timed' ? at >= from && at < to : at >= first * DAY && at <= last * DAY
  const start = (day: number) => startOf(zone, dayAt(day))
  return {
    events: events.filter(isWithin).sort((a, b) => a.at - b.at),
    days: days
      .filter((day) => day >= first && day <= last && covers(days, start(day), start(day + 1) - 1))
      .map(dayAt),
    isCovered: covers(days, from, to - 1),
  }
}
