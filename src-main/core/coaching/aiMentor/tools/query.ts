import { askWritten, offeredFields } from '#shared/analysis/explore/writtenQuery.ts'
import { marketIn } from '#shared/journal/columns/unit.ts'
import { isNumeric } from '#shared/journal/fields/field.ts'
import { fieldsOf } from '#shared/journal/ownFields/entries.ts'
import { fieldNamed } from '#shared/journal/query/writtenConditions.ts'
import { amount, resultsOf } from './figures.ts'
import type { ToolContext, Tools } from './toolContext.ts'

/** No model learns of a field that the trader keeps private. */
async function askerOf({ read }: ToolContext) {
  const { own } = fieldsOf(await read('ownFields.list', {}))
  const hidden = own.filter(({ reveals }) => reveals.includes('private')).map(({ id }) => id)
  // `notes` searches their words too.
  return { read, hidden: hidden.length > 0 ? [...hidden, 'notes'] : [] }
}

export const queryTools: Tools<'fields' | 'query'> = {
  async fields({ valuesOf }, toolContext) {
    const asker = await askerOf(toolContext)
    const menu = await offeredFields(asker, [])
    if (valuesOf === undefined)
      return { fields: Object.fromEntries(menu.map(({ id, label, type }) => [id, `${label} (${type})`])) }
    const { id } = fieldNamed(menu, valuesOf)
    const { type, unit, values } = fieldNamed(await offeredFields(asker, [id]), id)
    const names = values?.map(({ value, label }) => (id === 'account' ? label : value))
    return { id, type, unit, [isNumeric(type) ? 'bands' : 'values']: names }
  },

  async query(query, toolContext) {
    const { filter, covers } = await toolContext.scopeOf({})
    const { rows, namesAccounts } = await askWritten(
      { ...(await askerOf(toolContext)), inView: filter },
      query,
    )
    return {
      covers: { ...(!namesAccounts && { account: covers.account, leavesOut: covers.leavesOut }), ...query },
      rows: rows.map(({ group, currency, losses, netPnl, unit, total, ...results }) => ({
        group,
        currency,
        market: query.unit === 'pips' ? marketIn(unit) : undefined,
        wins: results.wins,
        losses,
        netPnl: currency && amount(currency, netPnl),
        ...resultsOf(unit, { ...results, total: total ?? 0 }),
        total: amount(unit, total),
      })),
    }
  },
}
