import { allRows, keep } from '#shared/journal/columns/rows.ts'
import { kindAt, kindFlags } from '#shared/journal/columns/tradeColumns.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { addDays, dayOf, startOf } from '#shared/platform/time/days.ts'
import type { ChartPosition, TradeOnChart } from '#shared/sources/chart/calls.ts'
import { entriesOf } from '#shared/sources/prices/course.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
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
  const entries = entriesOf(facts)
  return {
    id,
    instrument,
    openedAt,
    closedAt,
    net,
    currency,
    account: facts.account,
    side: facts.side,
    entries: fills(
      entries.length > 0 ? entries : [{ time: facts.openTime, price: facts.openPrice, lots: facts.lots }],
    ),
    closings: fills(facts.closings),
  }
}

function sameDayKeys(journal: Journal, own: number, opened: number, zone: string): number[] {
  const columns = tradeColumns(journal)
  const { key, openedAt, at } = columns.trades
  const account = kindAt(columns, columns.rowOfKey[own] ?? -1)?.account
  const isInAccount = kindFlags(columns, (kind) => kind.account === account)
  const day = dayOf(zone, opened)
  const [from, to] = [startOf(zone, day), startOf(zone, addDays(day, 1))]
  const isThatDay = (time = 0) => time >= from && time < to
  const gap = (row: number) => Math.abs((openedAt[row] ?? 0) - opened)
  const rows = keep(
    allRows(key.length),
    (row) => isInAccount[row] === 1 && (isThatDay(openedAt[row]) || isThatDay(at[row])),
  )
  return [...rows].sort((a, b) => gap(a) - gap(b)).map((row) => key[row] ?? 0)
}

export function tradeOnChart(journal: Journal, id: string, zone: string): TradeOnChart {
  const accountOf = accountLookup(journal)
  const parts = requireParts(journal, id)
  const { key } = parts[0].record
  const own = positionOf(journal, parts, accountOf)
  const idea = new Set(ideaKeys(journal, key))
  const at = (keys: number[]) => positionsAt(journal, keys).map((one) => positionOf(journal, one, accountOf))
  const others = sameDayKeys(journal, key, own.openedAt, zone).filter((one) => !idea.has(one))
  return {
    idea: [own, ...at([...idea].filter((one) => one !== key))],
    others: at(others.slice(0, MOST_OTHERS)),
  }
}
