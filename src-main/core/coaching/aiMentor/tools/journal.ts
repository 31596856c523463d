import { formatIn, formatR } from '#shared/journal/columns/unit.ts'
import { NOTES, readField, written } from '#shared/journal/fields/fields.ts'
import { isShown } from '#shared/journal/fields/field.ts'
import { fieldsOf } from '#shared/journal/ownFields/entries.ts'
import type { Subject } from '#shared/journal/notes/calls.ts'
import type { ListedTrade } from '#shared/journal/query/calls.ts'
import { IN_NOTE_PREFIX } from '#shared/journal/screenshots/citations.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { daysOf, weekOf } from '#shared/platform/time/days.ts'
import type { ToolContext, Tools } from './toolContext.ts'

const ORDERS = {
  newest: { by: 'date', descending: true },
  oldest: { by: 'date', descending: false },
  worst: { by: 'net', descending: false },
  best: { by: 'net', descending: true },
} as const

const HITS = 15

/** A list shows only the short notes, such as the setup. */
const CHOSEN_NOTES = NOTES.filter(({ type }) => type === 'choice')

const notesOf = (trade: ListedTrade, notes: typeof NOTES) =>
  Object.fromEntries(notes.map((note) => [note.id, written(trade, note)]))

function rowOf(trade: ListedTrade, toolContext: ToolContext) {
  const { id, facts, openedAt, closedAt, result, net, r, currency, part } = trade
  return {
    ref: toolContext.refOf(id),
    symbol: facts.symbol,
    side: facts.side,
    lots: facts.lots,
    opened: toolContext.timeOf(openedAt),
    closed: closedAt === null ? undefined : toolContext.timeOf(closedAt),
    result,
    net: net === undefined ? undefined : formatIn(currency, net),
    netInPeriod: part && formatIn(currency, part.net ?? '0'),
    r: r === undefined ? undefined : formatR(r),
    riskAssumedFrom: trade.assumed,
    ...notesOf(trade, CHOSEN_NOTES),
  }
}

/** Every version of each text, so that a conflict hides nothing. */
async function textsOf(subject: Subject, toolContext: ToolContext): Promise<Record<string, string>> {
  const sheet = await toolContext.read('notes.get', subject)
  const texts = Object.entries(sheet)
    .filter(([name]) => !name.startsWith(IN_NOTE_PREFIX))
    .map(([name, versions]) => [name, plainText(versions.map(({ value }) => value).join('\n\n'))])
  return Object.fromEntries(texts)
}

export const journalTools: Tools<'accounts' | 'list_trades' | 'get_trade' | 'search_notes' | 'week_notes'> = {
  async accounts(_, toolContext) {
    const accounts = await toolContext.read('accounts.list', {})
    return {
      accounts: accounts.map(({ name, currency, kind, archived, groups }) => ({
        name,
        currency,
        kind,
        archived: archived || undefined,
        groups: groups.length > 0 ? groups : undefined,
      })),
      labels: await toolContext.read('notes.labels', {}),
    }
  },

  async list_trades({ filter: asked, order, count }, toolContext) {
    const { filter, covers } = await toolContext.scopeOf(asked)
    const { trades, total } = await toolContext.read('trades.page', {
      filter,
      sort: ORDERS[order],
      pageSize: count,
    })
    return { covers, matching: total, order, trades: trades.map((trade) => rowOf(trade, toolContext)) }
  },

  async get_trade({ ref }, toolContext) {
    const trade = await toolContext.read('trades.get', { id: toolContext.tradeOf(ref) })
    if (trade.trashed) throw new PipbookError('not-found', 'That trade has been deleted.')
    const { facts, closingTimes, openedAt } = trade
    const { own } = fieldsOf(await toolContext.read('ownFields.list', {}))
    const shared = own.filter((field) => isShown(field, ['outcome', 'money']))
    return {
      ...rowOf(trade, toolContext),
      account: trade.accountName,
      currency: trade.currency,
      entry: facts.openPrice,
      initialStop: readField(trade, 'initialStop'),
      stopAsLastMoved: facts.lastStop,
      target: facts.target,
      risk: trade.risk,
      closings: facts.closings.map((closing, index) => ({
        ...closing,
        time: toolContext.timeOf(closingTimes[index] ?? openedAt),
      })),
      brokerComment: facts.comment,
      notes: notesOf(trade, NOTES),
      ownFields: Object.fromEntries(shared.map((field) => [field.label, field.read(trade)])),
    }
  },

  async search_notes({ words }, toolContext) {
    const { hits, total } = await toolContext.read('notes.search', {
      text: words,
      pageSize: HITS,
      ownFields: false,
    })
    return {
      matching: total,
      hits: hits.map((hit) => ({
        in: hit.kind,
        ...(hit.kind === 'trade' && rowOf(hit.trade, toolContext)),
        ...(['day', 'week', 'month'].includes(hit.kind) && { date: hit.id }),
        ...('name' in hit && { name: hit.name }),
        excerpt: hit.excerpt.join(''),
      })),
    }
  },

  async week_notes({ day }, toolContext) {
    const sunday = weekOf(day)
    const days = await Promise.all(
      daysOf(sunday).map(async (id) => ({ date: id, ...(await textsOf({ kind: 'day', id }, toolContext)) })),
    )
    return { week: await textsOf({ kind: 'week', id: sunday }, toolContext), days }
  },
}
