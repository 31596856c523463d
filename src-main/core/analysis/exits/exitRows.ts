import { courseOf, firstTargetOf } from '#shared/sources/prices/course.ts'
import { exitFigures } from '#shared/analysis/exits/exitFigures.ts'
import { ENDINGS, type ExitColumns } from '#shared/analysis/exits/groups.ts'
import { EXITS_FIELD, heldMeasurement } from '#shared/analysis/exits/measurement.ts'
import type { BrokerClock } from '#shared/platform/time/brokerClock.ts'
import type { Trade } from '#shared/journal/trades/trade.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Tables } from '../../platform/storage/tables.ts'
import type { Parts } from '../../journal/trades/parts.ts'
import { noteChangedTrade } from './backlog.ts'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** The figures of each position whose stored measurement holds. */
    trade_exits: Record<'key' | keyof ExitColumns, number | null>
  }
}

/** Conditions on a row named `trade`: it has figures but awaits later bars, or else it may have none at all. */
const STATE = '(select undecided from trade_exits where key = trade.key)'
export const UNDECIDED = `${STATE} is 1`
export const UNSETTLED = `${STATE} is not 0`

/** For the trades' projection. A position has a row only while its stored measurement holds. */
export function addExitRow(journal: Journal, parts: Parts, trade: Trade, clock: BrokerClock): void {
  const { key } = parts[0].record
  noteChangedTrade(journal, key)
  if (trade.result === 'PENDING' || !parts.some(({ record }) => record.fields[EXITS_FIELD])) return
  const course = courseOf(trade, clock)
  const records = parts.map(({ record }) => record)
  const held = course && heldMeasurement(records, course)
  if (!held) return

  const { mae, mfe, potential, alone, efficiency, verdict } = exitFigures(trade, course, held)
  const row: Tables['trade_exits'] = {
    key,
    mae: mae.money ?? null,
    mfe: mfe.money ?? null,
    potential: potential.money ?? null,
    alone: alone.money ?? null,
    mae_r: mae.r ?? null,
    mfe_r: mfe.r ?? null,
    potential_r: potential.r ?? null,
    alone_r: alone.r ?? null,
    efficiency: efficiency ?? null,
    ending: held.alone ? ENDINGS.indexOf(held.alone.by) : null,
    managed: verdict ?? null,
    bid_only: Number(held.bidOnly),
    last_target: Number(firstTargetOf(trade)?.isLast ?? false),
    undecided: Number(course.bracket !== undefined && !held.alone),
  }
  const names = Object.keys(row)
  journal.db
    .statement(`insert into trade_exits (${names}) values (${names.map(() => '?')})`)
    .run(Object.values(row))
}
