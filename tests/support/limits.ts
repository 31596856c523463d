// An account as the limits see it, with no journal behind it.
import { cashKindOf } from '../../src-shared/journal/accounts/cashKind.ts'
import { presetOf } from '../../src-shared/discipline/limits/presets.ts'
import { limitStatusOf } from '../../src-shared/discipline/limits/status.ts'

export const percent = (value) => ({ unit: 'percent', value: String(value) })
export const money = (value) => ({ unit: 'money', value: String(value) })

export function rulesOf(preset, changes = {}) {
  return { ...presetOf(preset).rules, initialBalance: '100000', ...changes }
}

/** Each trade is its closing time and net, then its opening time if that was not a minute before, and its lots if not 1. */
function activity({ trades = [], cash = [], open = [], startingBalance = '100000' } = {}) {
  const closedAt = trades.map(([time]) => Date.parse(time))
  const openedAt = trades.map(([time, , opened]) => (opened ? Date.parse(opened) : Date.parse(time) - 60_000))
  return {
    startingBalance,
    fundings: [],
    assumed: [],
    closings: { at: closedAt, amount: trades.map(([, net]) => net) },
    trades: {
      openedAt: [...openedAt, ...open.map(({ since }) => Date.parse(since))],
      lots: trades.map(([, , , lots = 1]) => lots),
      closedAt: [...closedAt, ...open.map(() => Infinity)],
    },
    cash: cash.map(([time, amount, type = 'balance']) => ({
      at: Date.parse(time),
      amount,
      isResult: cashKindOf({ type, amount, isTyped: true }) !== 'transfer',
    })),
    open,
  }
}

/** By default one lot of EURUSD, bought at 1.1000 with a 50-pip stop, and now 20 pips down. */
export function held(changes = {}) {
  const prices = { openPrice: '1.1', price: '1.098', stop: '1.095', floating: '-200' }
  return { trade: 'a', symbol: 'EURUSD', side: 'LONG', lots: '1', ...prices, ...changes }
}

export function word(time, balance, equity = balance, changes = {}) {
  const positions = equity === balance ? [] : [held({ floating: String(equity - balance) })]
  const figures = { balance: String(balance), equity: String(equity) }
  return {
    account: 'a',
    currency: 'USD',
    heardAt: Date.parse(time),
    ...figures,
    positions,
    symbols: [],
    ...changes,
  }
}

export function statusAt(time, rules, { trades, cash, open, startingBalance, ...situation } = {}) {
  const account = { currency: 'USD', contracts: {} }
  return limitStatusOf({
    account,
    rules,
    activity: activity({ trades, cash, open, startingBalance }),
    ...situation,
    now: Date.parse(time),
  })
}
