// What the trader can do about twins.
import { DISTINCT_PREFIX } from '#shared/journal/fields/storedNotes.ts'
import { rowFigures } from '#shared/journal/columns/rowFigures.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { rankOf } from '#shared/journal/twins/sketch.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { toInstant, utcTime, type Time } from '#shared/platform/time/brokerClock.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { accountLookup, requireAccount } from '../accounts/accounts.ts'
import { requireParts } from '../trades/view.ts'

function requireTrade(journal: Journal, id: string) {
  const parts = requireParts(journal, id)
  const trade = readTrade(parts)
  if (trade.trashed) throw new PipbookError('invalid-input', 'This trade is in Trash. Restore it first.')
  const { ticket } = rowFigures(trade.facts, trade)
  return { parts, first: parts[0], trade, rank: rankOf({ source: trade.source, ticket }) }
}

export function match(journal: Journal, writer: Writer, id: string, other: string): void {
  const [a, b] = [requireTrade(journal, id), requireTrade(journal, other)]
  if (a.trade.id === b.trade.id) throw new PipbookError('changed-meanwhile', 'These are one trade already.')
  const [twin, kept] = a.rank > b.rank ? [b, a] : [a, b]
  // Twins that had joined by themselves are stored too, or the new match would push them out.
  const joined = [twin, kept].flatMap(({ parts }) =>
    parts.filter(({ leadsTwin, record }) => leadsTwin && !record.fields.sameAs?.heads.length),
  )
  for (const { record } of [twin.first, ...joined]) writer.set(record, { sameAs: kept.trade.id })
}

export function part(journal: Journal, writer: Writer, id: string, other: string): void {
  const parts = requireParts(journal, id)
  const own = parts.find(({ record }) => record.id === id) ?? parts[0]
  const [kept] = requireParts(journal, other)
  if (kept.record.id === id)
    throw new PipbookError('changed-meanwhile', 'These two have been matched the other way round meanwhile.')
  const isJoined = kept.record.id === parts[0].record.id
  writer.set(own.record, { [DISTINCT_PREFIX + kept.record.id]: true, sameAs: isJoined ? null : undefined })
}

/** A sheet's row stays where its next import looks for it, and gives its notes to a copy in the other account. */
export function move(journal: Journal, writer: Writer, id: string, to: string, copyId: string): void {
  const { first, trade } = requireTrade(journal, id)
  const { facts, source } = trade
  const [from, target] = [accountLookup(journal)(facts.account), requireAccount(journal, to)]
  if (source !== 'manual' && source !== 'table')
    throw new PipbookError('invalid-input', "This trade is the broker's, and stays in its account.")
  if (from.currency !== target.currency)
    throw new PipbookError(
      'invalid-input',
      `This trade's amounts are in ${from.currency}. Choose an account in that currency.`,
    )
  if (source === 'manual')
    return writer.set(first.record, { [factsField(source)]: { ...first.facts, account: to } })
  const inUtc = (time: Time) => utcTime(toInstant(time, from.clock))
  const timed = <Fill extends { time: Time }>(fill: Fill) => ({ ...fill, time: inUtc(fill.time) })
  const { addedBy: _import, toTicket: _to, fromTicket: _from, ...own } = facts
  const times = {
    openTime: inUtc(own.openTime),
    entries: own.entries?.map(timed),
    closings: own.closings.map(timed),
  }
  writer.update('trade', copyId, { [factsField('manual')]: { ...own, ...times, account: to } })
  writer.set(first.record, { sameAs: copyId })
}
