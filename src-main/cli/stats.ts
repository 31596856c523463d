import type { Account } from '#shared/journal/accounts/account.ts'
import type { Client } from '#shared/platform/api/client.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { formatCount } from '#shared/platform/text/words.ts'
import { inScope } from '#shared/journal/query/filter.ts'
import { print, withJournal, type CommonOptions } from './session.ts'

export interface StatsOptions extends CommonOptions {
  account?: string
}

/** By name in any case, or by login. */
export async function chooseAccounts(call: Client, wanted: string | undefined): Promise<Account[]> {
  const accounts = await call('accounts.list', {})
  if (wanted === undefined) return accounts
  const chosen = accounts.filter(
    ({ name, broker }) => name.toLowerCase() === wanted.toLowerCase() || broker?.login === wanted,
  )
  if (chosen.length > 0) return chosen
  const known =
    accounts.length > 0
      ? `The accounts are: ${accounts.map(({ name }) => name).join(', ')}.`
      : 'The journal is empty.'
  throw new PipbookError('not-found', `There is no account named "${wanted}". ${known}`)
}

async function figuresOf(call: Client, { id, name, currency, kind }: Account) {
  const summary = await call('statistics.summary', { filter: inScope(id) })
  const { closedTrades, openTrades, wins, losses, breakevens, totals } = summary
  const [money] = totals
  return {
    name,
    currency,
    closedTrades,
    openTrades,
    wins,
    losses,
    breakevens,
    netPnl: Number(money?.net ?? 0),
    grossProfit: Number(money?.grossProfit ?? 0),
    grossLoss: Number(money?.grossLoss ?? 0),
    profitFactor: money?.profitFactor ?? null,
    maxDrawdown: Number(money?.maxDrawdown ?? 0),
    ...(kind === 'backtest' && { backtest: true }),
  }
}

function describe(figures: Awaited<ReturnType<typeof figuresOf>>): string[] {
  const money = (amount: number) => formatMoney(amount, figures.currency, { signed: true })
  return [
    `${figures.name} (${figures.currency})`,
    `  Net P&L        ${money(figures.netPnl)}`,
    `  Trades         ${formatCount(figures.closedTrades)} closed, ${formatCount(figures.openTrades)} open`,
    `  Results        ${formatCount(figures.wins)} won, ${formatCount(figures.losses)} lost, ${formatCount(figures.breakevens)} break-even`,
    `  Gross          ${money(figures.grossProfit)} / ${money(figures.grossLoss)}`,
    `  Profit factor  ${figures.profitFactor?.toFixed(2) ?? '-'}`,
    `  Max drawdown   ${formatMoney(figures.maxDrawdown, figures.currency)}`,
  ]
}

export async function showStats(options: StatsOptions): Promise<void> {
  const accounts = await withJournal(options, async (call) => {
    const chosen = await chooseAccounts(call, options.account)
    return Promise.all(chosen.map((account) => figuresOf(call, account)))
  })
  const empty = ['The journal is empty. Import a statement with: pipbook import FILE']
  print(options, { accounts }, accounts.length > 0 ? accounts.flatMap(describe) : empty)
}
