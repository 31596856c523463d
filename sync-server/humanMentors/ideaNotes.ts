// Notes are shared among the positions that a mentor may see, so nothing of another account reaches one.
import { leaderOf, type Account } from '#shared/journal/accounts/account.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { groupIdeas, positionsOf, type Ideas } from '#shared/journal/ideas/grouping.ts'
import { withNotesOf } from '#shared/journal/ideas/notes.ts'
import type { Digest } from './digest.ts'
import type { Grant, Position } from './grant.ts'
import { columnsOf, sharedColumns, type SharedColumns } from './sharedColumns.ts'

const cache = new WeakMap<TradeColumns, { ideas: Ideas; rows: Map<string, number> }>()

function ideasIn(grant: Grant, { columns, ids }: SharedColumns, accountOf: (id: string) => Account) {
  const held = cache.get(columns)
  if (held) return held
  const [rows, labels] = [new Map<string, number>(), new Map<number, string>()]
  for (const [key, id] of ids.entries()) {
    const [row = -1, label] = [columns.rowOfKey[key], grant.digest.entries.get(id)?.idea]
    rows.set(id, row)
    if (label) labels.set(row, label)
  }
  const made = { ideas: groupIdeas(columns, accountOf, labels), rows }
  cache.set(columns, made)
  return made
}

const wholeJournals = new WeakMap<Digest, SharedColumns & { version: number }>()

/** The ids of the positions in the ideas under blind review. Any account can link two, as it does on the desktop. */
export async function blindIdeas(grant: Grant): Promise<Set<string>> {
  const { blind, digest } = grant
  if (blind.length === 0) return new Set()
  let whole = wholeJournals.get(digest)
  if (whole?.version !== digest.version) {
    whole = { version: digest.version, ...(await columnsOf(grant, [...digest.entries])) }
    wholeJournals.set(digest, whole)
  }
  const { columns, ids } = whole
  const accounts = [...digest.accounts.values()]
  const { ideas, rows } = ideasIn(grant, whole, (id) => leaderOf(grant.account(id), accounts))
  const positions = blind.flatMap(({ trade }) => positionsOf(ideas, rows.get(trade.id) ?? -1))
  return new Set(positions.map((row) => ids[columns.trades.key[row] ?? -1] ?? ''))
}

/** Gives a way to add to each of these positions the notes and screenshots of its idea. */
export async function ideaNotesFor(
  grant: Grant,
  wanted: string[],
): Promise<(position: Position) => Position> {
  const shared = await sharedColumns(grant)
  const { ideas, rows } = ideasIn(grant, shared, (id) => grant.shownAccount(id))
  const notedBeside = (id: string) =>
    positionsOf(ideas, rows.get(id) ?? -1)
      .map((row) => shared.ids[shared.columns.trades.key[row] ?? -1] ?? '')
      .filter((other) => other !== id && grant.digest.entries.get(other)?.isNoted)
  const found = await grant.positions([...new Set(wanted.flatMap(notedBeside))])
  return (position) => {
    const others = notedBeside(position.trade.id)
      .flatMap((id) => found.get(id) ?? [])
      .filter((other) => grant.shows(other))
    const [first, ...later] = position.parts
    return {
      ...position,
      trade: withNotesOf(
        position.trade,
        others.map(({ trade }) => trade),
      ),
      parts: [first, ...later, ...others.flatMap(({ parts }) => parts)],
    }
  }
}

export async function withIdeaNotes(grant: Grant, position: Position): Promise<Position> {
  return (await ideaNotesFor(grant, [position.trade.id]))(position)
}
