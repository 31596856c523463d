// Ideas in the shape of positions, so that every figure counts them with no code of its own.
import { allRows, gather, gatherWhole, keep, sortedRows } from '../columns/rows.ts'
import { PENDING, placesByKind, RESULTS, type Kind, type TradeColumns } from '../columns/tradeColumns.ts'
import { figuresOfIdea, Total } from './figures.ts'
import type { Ideas } from './grouping.ts'

export interface IdeaColumns {
  /** A row has its first position's key. Each closing keeps its own amount and time. */
  columns: TradeColumns
  /** By the row of an idea: its first position's row. */
  first: Int32Array
  /** By the row of a position: its idea's row, and the next position in that idea or -1. */
  rowOf: Int32Array
  next: Int32Array
  /** The kinds of the ideas that are in several currencies. They have no net. */
  mixed: Set<Kind>
}

export interface Counting {
  /** Positions count together only where their accounts have the same name here. */
  partOf(account: string): string
  currencyOf(account: string): string
  /** By the row of a position. They are slow to read, and needed only where an R of zero does not give the risk. */
  risks(): Float64Array
}

/** The same ideas, cut where their positions are in different parts. */
function parted(ideas: Ideas, { names, places }: { names: string[]; places: Int32Array }) {
  if (names.length < 2) return ideas
  const [first, next] = [ideas.first.slice(), new Int32Array(places.length).fill(-1)]
  const last = new Int32Array(names.length).fill(-1)
  for (const lead of ideas.grouped) {
    if (ideas.first[lead] !== lead) continue
    for (let row = lead; row >= 0; row = ideas.next[row] ?? -1) {
      const before = last[places[row] ?? 0] ?? -1
      const continues = before >= 0 && ideas.first[before] === lead
      if (continues) next[before] = row
      first[row] = continues ? (first[before] ?? 0) : row
      last[places[row] ?? 0] = row
    }
  }
  return { first, next }
}

/** Writes each idea's figures in the row of its first position. */
function summed(positions: TradeColumns, { first, next }: Omit<Ideas, 'grouped'>, counting: Counting) {
  const { kind, result, lots, at, net, r } = positions.trades
  const trades = {
    kind: kind.slice(),
    result: result.slice(),
    lots: lots.slice(),
    at: at.slice(),
    net: net.slice(),
    r: r.slice(),
  }
  const currencies = placesByKind(positions, ({ account }) => counting.currencyOf(account)).places
  const accounts = [...new Set(positions.kinds.map(({ account }) => account))].sort()
  const ranks = positions.kinds.map(({ account }) => accounts.indexOf(account))
  const kinds = [...positions.kinds]
  const [made, mixed] = [new Map<number, number>(), new Set<Kind>()]

  let risks: Float64Array | undefined
  const riskAt = (row: number) =>
    r[row] === 0 ? ((risks ??= counting.risks())[row] ?? 0) : (net[row] ?? 0) / (r[row] ?? 0)

  for (let lead = 0; lead < first.length; lead++) {
    if (first[lead] !== lead || next[lead] === -1) continue
    const totals: Total[] = []
    // The same accounts give the same home, whichever copy was filled first. Habits are read within an account.
    let home = kind[lead] ?? 0
    let closedAt = -Infinity
    let isAssumed = false
    for (let row = lead; row >= 0; row = next[row] ?? -1) {
      const total = (totals[currencies[row] ?? 0] ??= new Total())
      total.add(result[row] ?? 0, lots[row] ?? 0, net[row] ?? 0, riskAt(row))
      if ((ranks[kind[row] ?? 0] ?? 0) < (ranks[home] ?? 0)) home = kind[row] ?? 0
      closedAt = Math.max(closedAt, at[row] ?? 0)
      isAssumed ||= kinds[kind[row] ?? 0]?.assumed === true
    }
    const inCurrencies = totals.length > 1 ? totals.filter(Boolean) : totals
    const figures = figuresOfIdea(inCurrencies, positions.band)
    const isMixed = inCurrencies.length > 1
    const assumed = isAssumed && !Number.isNaN(figures.r)
    const name = (home * RESULTS.length + figures.result) * 4 + Number(assumed) * 2 + Number(isMixed)
    if (!made.has(name)) {
      // The cast is safe, since both places are in their lists.
      const own = { ...kinds[home], result: RESULTS[figures.result], assumed } as Kind
      made.set(name, kinds.push(own) - 1)
      if (isMixed) mixed.add(own)
    }
    trades.kind[lead] = made.get(name) ?? 0
    trades.result[lead] = figures.result
    trades.lots[lead] = figures.lots
    trades.at[lead] = figures.result === PENDING ? (positions.trades.openedAt[lead] ?? 0) : closedAt
    trades.net[lead] = figures.net
    trades.r[lead] = figures.r
  }
  return { kinds, trades, mixed }
}

export function ideaColumns(positions: TradeColumns, whole: Ideas, counting: Counting): IdeaColumns {
  const ideas = parted(
    whole,
    placesByKind(positions, ({ account }) => counting.partOf(account)),
  )
  const { kinds, trades, mixed } = summed(positions, ideas, counting)
  const leads = keep(allRows(trades.at.length), (row) => ideas.first[row] === row)
  const first = gatherWhole(
    leads,
    sortedRows(gather(trades.at, leads), (a, b) => a - b),
  )
  const rowOfLead = new Int32Array(trades.at.length)
  for (let row = 0; row < first.length; row++) rowOfLead[first[row] ?? 0] = row
  const rowOf = gatherWhole(rowOfLead, ideas.first)
  const rowOfKey = new Int32Array(positions.rowOfKey.length).fill(-1)
  for (let row = 0; row < rowOf.length; row++) rowOfKey[positions.trades.key[row] ?? 0] = rowOf[row] ?? -1
  const columns: TradeColumns = {
    kinds,
    trades: {
      key: gather(positions.trades.key, first),
      kind: gatherWhole(trades.kind, first),
      result: gatherWhole(trades.result, first),
      lots: gather(trades.lots, first),
      openedAt: gather(positions.trades.openedAt, first),
      at: gather(trades.at, first),
      net: gather(trades.net, first),
      r: gather(trades.r, first),
    },
    closings: { ...positions.closings, trade: gatherWhole(rowOf, positions.closings.trade) },
    rowOfKey,
  }
  return { columns, first, rowOf, next: ideas.next, mixed }
}
