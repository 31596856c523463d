import type { ClosingLine, Step } from '../statistics/lines.ts'

/** An account's money apart from its trades. */
export interface Purse {
  /** Accounts with the same pool are seen together when none is chosen. */
  pool: string
  startingBalance: number
  /** In time order. */
  cash: Step[]
}

/**
 * Fills in the balance before each closing. An account that had no money before its first trade has a history
 * that starts midway: its balance is not known, and it adds nothing to its pool.
 */
export function fillBalances(closings: readonly ClosingLine[], purseOf: (account: string) => Purse): void {
  const pools = new Map<string, { balance: number }>()
  const states = new Map<Purse, { balance: number; isKnown: boolean; pool: { balance: number } }>()
  const moves: (Step & { purse: Purse })[] = []
  for (const { trade, at } of closings) {
    const purse = purseOf(trade.account)
    if (states.has(purse)) continue
    const paidIn = purse.cash.reduce((total, entry) => total + (entry.at <= at ? entry.amount : 0), 0)
    const pool = pools.get(purse.pool) ?? { balance: 0 }
    pools.set(purse.pool, pool)
    states.set(purse, { balance: 0, isKnown: purse.startingBalance + paidIn > 0, pool })
    // A starting balance has no date. It joins its pool with the account's first trade.
    moves.push({ at, amount: purse.startingBalance, purse })
    for (const entry of purse.cash) moves.push({ ...entry, purse })
  }
  moves.sort((a, b) => b.at - a.at)

  function move(purse: Purse, amount: number): void {
    const state = states.get(purse)
    if (!state?.isKnown) return
    state.balance += amount
    state.pool.balance += amount
  }
  for (const closing of closings) {
    for (let next = moves.at(-1); next && next.at <= closing.at; next = moves.at(-1)) {
      move(next.purse, next.amount)
      moves.pop()
    }
    const purse = purseOf(closing.trade.account)
    const state = states.get(purse)
    closing.balance = state?.isKnown ? state.balance : 0
    closing.jointBalance = state?.isKnown ? state.pool.balance : 0
    move(purse, closing.amount)
  }
}
