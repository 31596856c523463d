import { placesByKind, WIN, type TradeColumns } from '../../journal/columns/tradeColumns.ts'
import { allRows, except, gatherWhole, split, type Rows } from '../../journal/columns/rows.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { balancesOf, type Balances, type Purse } from './balances.ts'
import { binOf, HOURS, R_BINS, WEEKDAYS, type Dimension } from './dimensions.ts'
import { findHabits } from './habits.ts'
import { SESSIONS, type SessionHours } from '../../journal/settings/sessionHours.ts'
import { timingOf, type Timing } from './timing.ts'
import type { Groups } from '../../journal/query/source.ts'

/** What is worked out once for a whole journal, whatever the filter. */
export interface DerivedColumns extends Timing {
  columns: TradeColumns
  groups: Record<Dimension, Groups>
  /** The trades of each account, without those in Trash. */
  accounts: Rows[]
  balances: Balances
  /** Whether every net is in whole cents, so that plain numbers add them up exactly. */
  isInCents: boolean
  won: Float64Array
}

/** 100 for a win and else 0, so that its mean is the win rate. */
export function winsOf({ trades }: TradeColumns): Float64Array {
  const won = new Float64Array(trades.result.length)
  for (let row = 0; row < won.length; row++) won[row] = trades.result[row] === WIN ? 100 : 0
  return won
}

export interface JournalDetails {
  zone: string
  sessionHours: SessionHours
  purseOf(account: string): Purse
  /** By day. */
  moods: ReadonlyMap<number, string>
  /** All trades, by their values of a field. */
  groupsOf(field: string): Groups
  /** For ideas, those of their positions: a balance is one account's. */
  balances?: Balances
}

export function rowsOfGroup({ groups }: DerivedColumns, by: Dimension, value: string): Rows {
  return [...groups[by]].find(([name]) => sameLabel(name, value))?.[1] ?? new Int32Array()
}

function placesOf(count: number, placeOf: (row: number) => number): Int32Array {
  const places = new Int32Array(count)
  for (let row = 0; row < count; row++) places[row] = placeOf(row)
  return places
}

function isInWholeCents(nets: Float64Array): boolean {
  let size = 0
  for (let row = 0; row < nets.length; row++) {
    const net = nets[row] || 0
    if (Math.floor(net * 100 + 0.5) / 100 !== net) return false
    size += Math.abs(net)
  }
  return size < 1e13
}

function byMood(rows: Rows, openDay: Int32Array, moods: JournalDetails['moods']): Groups {
  if (moods.size === 0) return new Map()
  const names = [...new Set(moods.values())]
  return split(
    rows,
    placesOf(openDay.length, (row) => names.indexOf(moods.get(openDay[row] ?? 0) ?? '')),
    names,
  )
}

function byRules(rows: Rows, count: number, kept: Groups, broken: Groups): Groups {
  if (kept.size + broken.size === 0) return new Map()
  const places = new Int32Array(count).fill(-1)
  for (const [place, answers] of [kept, broken].entries())
    for (const list of answers.values()) for (const row of list) places[row] = place
  return split(rows, places, ['kept', 'broken'])
}

export function deriveColumns(
  columns: TradeColumns,
  { zone, sessionHours, purseOf, moods, groupsOf, ...known }: JournalDetails,
): DerivedColumns {
  const count = columns.trades.at.length
  const timing = timingOf(columns, zone, sessionHours)
  const purses = placesByKind(columns, ({ account, trashed }) => (trashed ? null : purseOf(account)))
  const rows = except(allRows(count), purses.places, -1)
  const accounts = [...split(rows, purses.places, purses.names).values()]
  const brokenRule = groupsOf('brokenRules')
  const groups = {
    symbol: groupsOf('symbol'),
    side: groupsOf('side'),
    weekday: split(rows, timing.weekday, WEEKDAYS),
    hour: split(rows, timing.hour, HOURS),
    session: split(rows, timing.session, SESSIONS),
    r: split(
      rows,
      placesOf(count, (row) => binOf(columns.trades.r[row] ?? 0)),
      R_BINS,
    ),
    habit: findHabits(columns, timing, accounts),
    mood: byMood(rows, timing.openDay, moods),
    setup: groupsOf('setup'),
    tag: groupsOf('tags'),
    emotion: groupsOf('emotion'),
    mistake: groupsOf('mistakes'),
    rules: byRules(rows, count, groupsOf('keptRules'), brokenRule),
    brokenRule,
  }
  const balances =
    known.balances ?? balancesOf(columns, gatherWhole(purses.places, columns.closings.trade), purses.names)
  const isInCents = isInWholeCents(columns.trades.net)
  return { columns, ...timing, groups, accounts, balances, isInCents, won: winsOf(columns) }
}
