import type { WaitingPlan } from '#shared/discipline/sizing/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { fillWindow, PLAN_FIELD, planSchema, sideOf, type Plan } from '#shared/discipline/sizing/plan.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { readValues } from '#shared/platform/records/read.ts'
import { kindAt } from '#shared/journal/columns/tradeColumns.ts'
import { countBelow } from '#shared/journal/columns/rows.ts'
import { memberIds } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { partsAt, type Parts } from '../../journal/trades/parts.ts'
import { viewTrade } from '../../journal/trades/view.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { follows, type Renaming } from '../../journal/playbook/relabel.ts'
import type { NewName } from '../../journal/choices/renameOnTrades.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { recordsIn } from '../../journal/trades/ideaNotes.ts'

export const PLAN_KIND = 'tradePlan'
/** On a waiting plan, with the id of a trade that is not its fill. */
export const DECLINED_PREFIX = 'declined:'

/** Newest first. */
export function waitingPlans({ records }: Journal): WaitingPlan[] {
  return records.values(PLAN_KIND, PLAN_FIELD, planSchema).sort((a, b) => b.savedAt - a.savedAt)
}

export function planOn(parts: Parts): Plan | undefined {
  return readValues(recordsIn(parts), PLAN_FIELD, planSchema)[0]
}

/** Whether the trade in a row of the columns can be the plan's fill. */
function fillTest(journal: Journal, plan: WaitingPlan): (row: number) => Parts | undefined {
  const columns = tradeColumns(journal)
  const [from, until] = fillWindow(plan)
  const accounts = memberIds(journal, plan.account)
  const [instrument, side] = [instrumentOf(plan.symbol), sideOf(plan)]
  const { fields } = journal.records.get(PLAN_KIND, plan.id)
  // Trades are timed to the second, and plans more finely.
  const savedAt = plan.savedAt - (plan.savedAt % 1000)
  return (row) => {
    const [kind, openedAt = 0] = [kindAt(columns, row), columns.trades.openedAt[row]]
    if (openedAt < from || openedAt > until || !kind || kind.trashed) return undefined
    // A trade that was over before the plan was written cannot have followed it.
    if (kind.result !== 'PENDING' && (columns.trades.at[row] ?? 0) < savedAt) return undefined
    if (kind.instrument !== instrument || kind.side !== side || !accounts.includes(kind.account))
      return undefined
    const parts = partsAt(journal, columns.trades.key[row] ?? 0)
    const isDeclined = parts?.some(({ record }) => fields[DECLINED_PREFIX + record.id]?.heads.length)
    return parts && !isDeclined && !planOn(parts) ? parts : undefined
  }
}

export function plansFor(journal: Journal, [first]: Parts): WaitingPlan[] {
  const plans = waitingPlans(journal)
  if (plans.length === 0) return []
  const row = tradeColumns(journal).rowOfKey[first.record.key] ?? -1
  return plans.filter((plan) => fillTest(journal, plan)(row))
}

/** The first to open of the trades that can be the plan's fill. */
export function fillOf(journal: Journal, plan: WaitingPlan): TradeView | undefined {
  const { at, openedAt } = tradeColumns(journal).trades
  const canFill = fillTest(journal, plan)
  let first: { parts: Parts; openedAt: number } | undefined
  for (let row = countBelow(at, fillWindow(plan)[0]); row < at.length; row++) {
    const opened = openedAt[row] ?? 0
    const parts = opened < (first?.openedAt ?? Infinity) && canFill(row)
    if (parts) first = { parts, openedAt: opened }
  }
  return first && viewTrade(journal, first.parts)
}

/** A plan hands its setup and its answers to the trade that fills it. */
export function relabelPlans(journal: Journal, writer: Writer, renaming: Renaming, setup: string): void {
  for (const { id, ...plan } of waitingPlans(journal)) {
    if (!follows(renaming, plan.setup)) continue
    const checklist = plan.checklist.map(({ rule, kept }) => ({
      rule: renaming.reworded.find(({ from }) => from === rule)?.to ?? rule,
      kept,
    }))
    writer.update(PLAN_KIND, id, { [PLAN_FIELD]: { ...plan, setup, checklist } })
  }
}

export function renameEmotionInPlans(
  journal: Journal,
  writer: Writer,
  field: string,
  newName: NewName,
): void {
  for (const { id, ...plan } of field === 'emotion' ? waitingPlans(journal) : []) {
    const emotion = plan.emotion && newName(plan.emotion)
    if (emotion !== plan.emotion) writer.update(PLAN_KIND, id, { [PLAN_FIELD]: { ...plan, emotion } })
  }
}
