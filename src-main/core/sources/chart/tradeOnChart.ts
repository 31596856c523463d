import { sql } from 'kysely'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { addDays, dayOf, startOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import type { ChartPosition, TradeOnChart } from '#shared/sources/chart/calls.ts'
import { entriesOf } from '#shared/sources/prices/course.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { ideaKeys } from '../../journal/trades/currentIdeas.ts'
import { positionsAt } from '../../journal/trades/ideaNotes.ts'
import type { Parts } from '../../journal/trades/parts.ts'
import { requireParts, viewTrade } from '../../journal/trades/view.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** An EA can make hundreds in a day. The nearest in time are drawn. */
const MOST_OTHERS = 60

function positionOf(journal: Journal, parts: Parts, accountOf = accountLookup(journal)): ChartPosition {
  const { id, instrument, openedAt, closedAt, net, currency, facts } = viewTrade(journal, parts, accountOf)
  const { clock } = accountOf(facts.account)
  const fills = (told: { time: string; price?: string; lots: string }[]) =>
    told.flatMap(({ time, price, lots }) =>
      price ? { at: toInstant(time, clock), price: Number(price), lots } : [],
    )
  return {
    id,
    instrument,
    openedAt,
    closedAt,
    net,
    currency,
    account: facts.account,
    side: facts.side,
    entries: fills(entriesOf(facts)),
    closings: fills(facts.closings),
  }
}

function sameDayKeys(journal: Journal, { account, openedAt }: ChartPosition, zone: string): number[] {
  const { db } = journal
  const accountOf = accountLookup(journal)
  const day = dayOf(zone, openedAt)
  const [from, to] = [startOf(zone, day), startOf(zone, addDays(day, 1)) - 1]
  const days = sql.join([from, openedAt, to].map((instant) => Math.trunc(instant / DAY)))
  // Written as the indexes by day are, so that SQLite uses them.
  const isThatDay = (column: 'at' | 'opened_at') =>
    sql<boolean>`(${sql.ref(column)} / ${sql.lit(DAY)} in (${days}) and ${sql.ref(column)} between ${from} and ${to})`
  const found = db.query
    .selectFrom('trades')
    .select(['key', 'account'])
    .where((eb) => eb.or([isThatDay('at'), isThatDay('opened_at')]))
    .orderBy(sql`abs(opened_at - ${openedAt})`)
  return db.all(found).flatMap((row) => (accountOf(row.account).id === accountOf(account).id ? row.key : []))
}

export function tradeOnChart(journal: Journal, id: string, zone: string): TradeOnChart {
  const accountOf = accountLookup(journal)
  const parts = requireParts(journal, id)
  const { key } = parts[0].record
  const own = positionOf(journal, parts, accountOf)
  const idea = new Set(ideaKeys(journal, key))
  const at = (keys: number[]) => positionsAt(journal, keys).map((one) => positionOf(journal, one, accountOf))
  const others = sameDayKeys(journal, own, zone).filter((one) => !idea.has(one))
  return {
    idea: [own, ...at([...idea].filter((one) => one !== key))],
    others: at(others.slice(0, MOST_OTHERS)),
  }
}
