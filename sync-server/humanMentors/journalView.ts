// The figures and the list of trades that a mentor gets.
import type { JournalQuery, SharedJournal } from '#shared/coaching/humanMentors/views.ts'
import type { TradeColumns, Selection } from '#shared/journal/columns/tradeColumns.ts'
import { runningTotal, stepsInMoney, stepsInR } from '#shared/analysis/statistics/curve.ts'
import { listingOf } from '#shared/journal/columns/listing.ts'
import { splitByCurrency } from '#shared/journal/columns/subsets.ts'
import { countTrades, totalMoney } from '#shared/analysis/statistics/summary.ts'
import { countByKind, familiesOf, viewOf, type AccountView } from '#shared/journal/accounts/shownAccounts.ts'
import { addDays } from '#shared/platform/time/days.ts'
import { NAMED_PERIODS } from '#shared/platform/time/periods.ts'
import { during, inAccounts, type TradeFilter } from '#shared/journal/query/filter.ts'
import { selectFrom } from '#shared/journal/query/select.ts'
import { columnFields, type Source } from '#shared/journal/query/source.ts'
import { isShown } from '#shared/journal/fields/field.ts'
import { FIELDS } from '#shared/journal/fields/fields.ts'
import type { Grant } from './grant.ts'
import { ideaNotesFor } from './ideaNotes.ts'
import { pageOf } from './paging.ts'
import { sharedColumns } from './sharedColumns.ts'
import { allowedBy, lineOf, roundedR } from './tradeView.ts'

function daysOf({ period }: JournalQuery): TradeFilter {
  return during(NAMED_PERIODS.find((name) => name === period) ?? { from: period, to: addDays(period, 6) })
}

/** As on the desktop, real, prop, demo and backtest money are added only when that is asked for. */
function accountsAsked(
  grant: Grant,
  { account, family }: JournalQuery,
): Pick<AccountView, 'shown' | 'leftOut'> {
  const accounts = grant.accounts()
  if (!account) return viewOf(accounts, family && { family })
  return { shown: accounts.filter(({ id }) => id === grant.idBehind(account)), leftOut: [] }
}

/** A hidden field is left out, so no condition can name it. An account is chosen by its stand-in, not its name. */
export function sourceFor(grant: Grant, columns: TradeColumns, now: number): Source {
  const fields = columnFields(columns, (id) => grant.shownAccount(id))
  for (const field of FIELDS)
    if (field.id !== 'account' && !isShown(field, allowedBy(grant))) delete fields[field.id]
  return { columns, fields, zone: grant.zone, now }
}

function moneyOf(grant: Grant, selection: Selection): SharedJournal['money'] {
  return splitByCurrency(selection, (account) => grant.shownAccount(account).currency).map((own) => ({
    currency: own.currency,
    ...totalMoney(own),
    curve: runningTotal(stepsInMoney(own)),
  }))
}

export async function journalView(grant: Grant, query: JournalQuery, now: number): Promise<SharedJournal> {
  const { columns, ids } = await sharedColumns(grant)
  const { shown, leftOut } = accountsAsked(grant, query)
  const selection = selectFrom(sourceFor(grant, columns, now), [...daysOf(query), ...inAccounts(shown)])
  const counts = countTrades(selection)
  const { rows, parts } = listingOf(selection)
  const { paging, start, end } = pageOf(query.page, rows.length)
  const onPage = Array.from(rows.subarray(rows.length - end, rows.length - start)).reverse()
  const idAt = (row: number) => ids[columns.trades.key[row] ?? -1] ?? ''
  const positions = await grant.positions(onPage.map(idAt))
  const inIdea = await ideaNotesFor(grant, onPage.map(idAt))
  const trades = onPage.flatMap((row) => {
    const position = positions.get(idAt(row))
    // A trade may have moved to another account since the columns were made.
    if (!position || !grant.shows(position)) return []
    const line = lineOf(grant, inIdea(position))
    if (line.outcome.money) line.outcome.money.part = parts.get(row)
    return [line]
  })
  return {
    zone: grant.zone,
    accounts: grant.accounts().map(({ id, name, kind }) => ({ id: grant.standIn(id), name, kind })),
    families: familiesOf(shown),
    leftOut: countByKind(leftOut),
    counts: { ...counts, expectancy: roundedR(counts.expectancy) },
    curveInR: runningTotal(stepsInR(selection)),
    money: grant.terms.money ? moneyOf(grant, selection) : undefined,
    trades,
    ...paging,
  }
}
