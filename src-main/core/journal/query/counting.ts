import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { FIELD } from '#shared/journal/fields/fields.ts'
import { selectFrom } from '#shared/journal/query/select.ts'
import { partsOfAccounts } from '#shared/journal/ideas/accountParts.ts'
import type { Ideas } from '#shared/journal/ideas/grouping.ts'
import { ideaColumns, type IdeaColumns } from '#shared/journal/ideas/ideaColumns.ts'
import { ideaFields } from '#shared/journal/ideas/ideaFields.ts'
import type { Count } from '#shared/journal/query/count.ts'
import type { Query } from '#shared/journal/query/filter.ts'
import { columnFields, type Source } from '#shared/journal/query/source.ts'
import { numbersOf } from '#shared/journal/query/units.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { currentIdeas } from '../trades/currentIdeas.ts'
import { sourceOf } from './source.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** Those of `queryFields` that are worked out afresh for ideas, such as the habits. */
    ideaFields: ((context: Context) => Source['fields'])[]
  }
}

const MOST_CACHED = 3
const cache = new WeakMap<TradeColumns, { ideas: Ideas; parts: string; made: IdeaColumns }[]>()

function columnsFor({ journal }: Context, positions: Source, query: Counted): IdeaColumns {
  const { filter, by = [], unit = 'money' } = query
  const ideas = currentIdeas(journal)
  const accountOf = accountLookup(journal)
  const ofAccounts = partsOfAccounts(positions, filter, unit === 'money' ? [...by, 'currency'] : by)
  const names = [...ofAccounts.values()]
  const parts = names.map((name) => names.indexOf(name)).join()
  const held = cache.get(positions.columns) ?? []
  const found = held.find((one) => one.ideas === ideas && one.parts === parts)
  if (found) return found.made
  const made = ideaColumns(positions.columns, ideas, {
    partOf: (account) => ofAccounts.get(account) ?? '',
    currencyOf: (account) => accountOf(account).currency,
    risks: () => numbersOf(positions, 'initialRisk'),
  })
  cache.set(positions.columns, [{ ideas, parts, made }, ...held].slice(0, MOST_CACHED))
  return made
}

type Counted = Pick<Query, 'filter'> & Partial<Query> & { count: Count }

/**
 * The context to answer a query in. Where that counts ideas, they are the rows of `sourceOf`, and so of all that is
 * built on it. In money, an idea has a row for each of its currencies. Call it inside the query's snapshot.
 */
export function counting<Given extends Context>(context: Given, query: Counted): Given {
  if (query.count === 'positions' || currentIdeas(context.journal).grouped.length === 0) return context
  const positions = sourceOf(context)
  const ideas = columnsFor(context, positions, query)
  const { columns } = ideas
  const accountOf = accountLookup(context.journal)
  const fields = { ...ideaFields(positions, ideas), ...columnFields(columns, accountOf) }
  // An idea in several currencies is in none, so that nothing adds its closings to one.
  fields.currency = {
    ...FIELD.currency,
    ofKind: (kind) => (ideas.mixed.has(kind) ? '' : accountOf(kind.account).currency),
  }
  const counted = { ...context, counted: { ...positions, columns, fields } }
  for (const fieldsOf of context.journal.hooks.ideaFields) Object.assign(fields, fieldsOf(counted))
  return counted
}

/** Only the unit `money` may be used for amounts. Any other counts an idea once, whatever its currencies. */
export function selectCounted(context: Context, { filter, count }: Counted, unit: Query['unit']) {
  return context.journal.db.snapshot(() =>
    selectFrom(sourceOf(counting(context, { filter, count, unit })), filter),
  )
}
