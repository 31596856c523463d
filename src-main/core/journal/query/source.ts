// Every field that a query on this journal can name.
import { distinct } from '#shared/journal/columns/rows.ts'
import { rowsOfKeys, type TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { sharedInIdeas } from '#shared/journal/ideas/noteColumns.ts'
import { isOfIdea } from '#shared/journal/ideas/notes.ts'
import { rowsWithBrokerWords } from '#shared/journal/query/brokerWords.ts'
import { groupsOf } from '#shared/journal/query/grouping.ts'
import { riskFields } from '#shared/journal/query/riskFields.ts'
import { ruleFields } from '#shared/journal/query/ruleFields.ts'
import { columnFields, type Source } from '#shared/journal/query/source.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { tradeColumns } from '../columns/columnCache.ts'
import { matchQuery } from '../notes/searchIndex.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { allSetups } from '../playbook/setups.ts'
import { readSettings } from '../settings/handlers.ts'
import { currentIdeas } from '../trades/currentIdeas.ts'
import { storedColumn } from './storedColumn.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** The fields that higher areas work out, such as the weekday. */
    queryFields: ((context: Context, columns: TradeColumns) => Source['fields'])[]
  }
}

export interface QueryContext extends Context {
  /** Ideas, in the place of the positions: see `counting`. */
  counted?: Source
}

/** Call it inside a snapshot. */
export function sourceOf(context: QueryContext): Source {
  const { journal, ports, counted } = context
  if (counted) return counted
  const columns = tradeColumns(journal)
  const fields = columnFields(columns, accountLookup(journal))
  const source = { columns, fields, zone: readSettings(context).zone, now: ports.now() }
  const { all, notes } = journalFields(journal)
  for (const field of all) fields[field.id] ??= storedColumn(journal, columns, { section: 'Notes', ...field })
  Object.assign(fields, riskFields(source, accountLookup(journal)))
  fields.notes = {
    label: 'Any Note',
    type: 'text',
    section: 'Notes',
    reveals: ['private'],
    find(words, rows) {
      const found = journal.db.statement<number>('select rowid from note_search(?)').pluck()
      if (!`${words}`.trim()) return rows
      const noted = rowsOfKeys(columns, found.all(matchQuery(`${words}`)))
      return distinct(Int32Array.from([...noted, ...rowsWithBrokerWords(source, `${words}`)]).sort())
    },
  }
  for (const id of ['notes', ...notes.map((note) => note.id)].filter(isOfIdea))
    fields[id] &&= sharedInIdeas(fields[id], () => currentIdeas(journal))
  const rules = allSetups(journal).flatMap((setup) => setup.rules)
  Object.assign(
    fields,
    ruleFields(rules, (id) => groupsOf(source, id)),
  )
  for (const fieldsOf of journal.hooks.queryFields) Object.assign(fields, fieldsOf(context, columns))
  return source
}
