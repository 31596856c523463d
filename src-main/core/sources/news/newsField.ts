import { PENDING, type TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { namesFrom } from '#shared/journal/fields/field.ts'
import type { Groups, Source } from '#shared/journal/query/source.ts'
import { versioned } from '#shared/platform/caching/cached.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { IMPACT_NAMES } from '#shared/sources/news/event.ts'
import { groupByNews, NEWS_VALUES } from '#shared/sources/news/tradeNews.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { readCalendar, typedEvents } from './stored.ts'

/** Cached until a trade or the news changes, or for a minute while a trade is open. */
const held = versioned<TradeColumns, Groups>()

function groupsFor({ journal, ports }: Context, columns: TradeColumns): Groups {
  const [{ db }, now] = [journal, ports.now()]
  const version = JSON.stringify([
    db.get(db.query.selectFrom('news_days').select(({ fn }) => fn.max('key').as('latest'))),
    typedEvents(journal),
    columns.trades.result.includes(PENDING) && Math.floor(now / MINUTE),
  ])
  return held(columns, version, () => groupByNews(columns, readCalendar(journal), now))
}

export function newsField(context: Context, columns: TradeColumns): Source['fields'] {
  let groups: Groups | undefined
  return {
    news: {
      label: 'News',
      type: 'choice',
      section: 'Time',
      choices: NEWS_VALUES,
      isClosed: true,
      nameOf: namesFrom(IMPACT_NAMES),
      // It depends on when the trade closed.
      reveals: ['outcome'],
      groups: () => (groups ??= groupsFor(context, columns)),
    },
  }
}

/** An idea meets the news from its first opening to its last closing. */
export const newsFieldOfIdeas = (counted: Context) => newsField(counted, sourceOf(counted).columns)
