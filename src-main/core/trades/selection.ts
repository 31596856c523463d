import { isInGroup } from '../../../src-shared/analytics/dimensions.ts'
import { forbiddenBy } from '../../../src-shared/analytics/tradingRules.ts'
import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import { firstReaching, type Lines, type TradeLine } from '../../../src-shared/statistics/lines.ts'
import { spanOf, type Span } from '../../../src-shared/time/periods.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { filledLines } from '../analytics/filledLines.ts'
import type { Context } from '../handler.ts'
import { matchQuery } from '../notes/searchIndex.ts'
import { readSettings } from '../settings/handlers.ts'
import type { Journal } from '../storage/journal.ts'

type Test = (trade: TradeLine) => boolean

/** Asks about each text once. Neighbouring trades mostly share it. */
function remembering(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>()
  let [lastText, lastAnswer]: [string | undefined, boolean] = [undefined, false]
  return (text) => {
    if (text === lastText) return lastAnswer
    lastAnswer = answers.get(text) ?? test(text)
    answers.set((lastText = text), lastAnswer)
    return lastAnswer
  }
}

function accountTest(journal: Journal, filter: TradeFilter): (account: string) => boolean {
  const { account, currency, trashed, backtests = trashed } = filter
  const accountOf = accountLookup(journal)
  return remembering((id) => {
    const shown = accountOf(id)
    if (currency !== undefined && shown.currency !== currency) return false
    // A backtest's money is not real, so it is shown only when it is asked for.
    return account === undefined
      ? backtests === true || !shown.broker?.backtest
      : shown.id === accountOf(account).id
  })
}

/** All of a filter that can be asked of a trade by itself, apart from its period. */
function testOf(journal: Journal, filter: TradeFilter): Test {
  const { side, result, setup, tag, group, search, trashed = false } = filter
  const inAccount = accountTest(journal, filter)
  const text = filter.symbol?.trim().toUpperCase()
  const holdsText = () => remembering((name) => name.toUpperCase().includes(text ?? ''))
  const [inSymbol, inInstrument] = [holdsText(), holdsText()]
  const searched = journal.db.statement<number>('select rowid from note_search(?)').pluck()
  const found = search?.trim() ? new Set(searched.all(matchQuery(search))) : undefined
  return (trade) =>
    trade.trashed === trashed &&
    (!side || trade.side === side) &&
    (!result || trade.result === result) &&
    inAccount(trade.account) &&
    (!text || inSymbol(trade.symbol) || inInstrument(trade.instrument)) &&
    (setup === undefined || (trade.marks !== null && isInGroup(trade, 'setup', setup))) &&
    (tag === undefined || (trade.marks !== null && isInGroup(trade, 'tag', tag))) &&
    (!group || (trade.result !== 'PENDING' && isInGroup(trade, group.by, group.value))) &&
    (!found || found.has(trade.key))
}

function within<Line extends { at: number }>(lines: readonly Line[], { from, until }: Span): readonly Line[] {
  if (from === undefined && until === undefined) return lines
  const indexOf = (instant: number) => firstReaching(lines, ({ at }) => at >= instant)
  return lines.slice(indexOf(from ?? -Infinity), indexOf(until ?? Infinity))
}

function narrowed(context: Context, filter: TradeFilter): { lines: Lines; span: Span; test: Test } {
  const { journal, ports } = context
  const { group, forbiddenBy: ban, latest, period = 'all' } = filter
  const lines = group || ban ? filledLines(context) : journal.ledger.lines()
  const span = spanOf(period, readSettings(context).zone, ports.now())
  const test = testOf(journal, filter)
  if (!ban && !latest) return { lines, span, test }

  let chosen = lines.trades.filter(test)
  if (ban) {
    // A rule looks back over the day, so it sees the trades before the period too.
    const forbidden = forbiddenBy(ban.rule, chosen, ban.since === undefined ? 'what-if' : 'real')
    chosen = chosen.filter((trade) => forbidden.has(trade) && trade.openedAt >= (ban.since ?? -Infinity))
  }
  if (latest)
    chosen = within(chosen, span)
      .filter(({ result }) => result !== 'PENDING')
      .slice(-latest)
  const members = new Set(chosen)
  return { lines, span, test: (trade) => members.has(trade) }
}

/** The filter's trades in time order. A closed one goes by when it closed, and an open one by when it opened. */
export function selectTrades(context: Context, filter: TradeFilter): TradeLine[] {
  const { lines, span, test } = narrowed(context, filter)
  return within(lines.trades, span).filter(test)
}

/** With their closings, each of which goes by its own time. */
export function selectLines(context: Context, filter: TradeFilter): Lines {
  const { lines, span, test } = narrowed(context, filter)
  return {
    trades: within(lines.trades, span).filter(test),
    closings: within(lines.closings, span).filter(({ trade }) => test(trade)),
  }
}

/** The latest of the filter's trades. */
export function lastTrade(context: Context, filter: TradeFilter): TradeLine | undefined {
  const { lines, span, test } = narrowed(context, filter)
  return within(lines.trades, span).findLast(test)
}

/** The most traded first. */
export function byCurrency(journal: Journal, lines: Lines): (Lines & { currency: string })[] {
  const accountOf = accountLookup(journal)
  const currencies = new Set<string>()
  const note = remembering((account) => Boolean(currencies.add(accountOf(account).currency)))
  for (const { account } of lines.trades) note(account)
  for (const { trade } of lines.closings) note(trade.account)
  return [...currencies]
    .map((currency) => {
      if (currencies.size === 1) return { currency, ...lines }
      const isIn = remembering((account) => accountOf(account).currency === currency)
      const trades = lines.trades.filter(({ account }) => isIn(account))
      return { currency, trades, closings: lines.closings.filter(({ trade }) => isIn(trade.account)) }
    })
    .sort((a, b) => b.trades.length - a.trades.length || a.currency.localeCompare(b.currency))
}
