import { isFunded } from '../../journal/accounts/balance.ts'
import type { Rows } from '../../journal/columns/rows.ts'
import type { TradeColumns } from '../../journal/columns/tradeColumns.ts'

/** An account's money apart from its trades. */
export interface Purse {
  startingBalance: number
  cash: { at: number; amount: number }[]
}

/** The balance just before each closing, or 0 where it is not known. */
export interface Balances {
  /** That of its own account. */
  own: Float64Array
  /** That of all the accounts that any of these closings are in. */
  among(closings: Rows): Float64Array
}

/**
 * `places` gives each closing's purse, or -1. An account that had no money before its first trade has a history
 * that starts midway: its balance is not known, and it adds nothing to the others'.
 */
export function balancesOf(
  { closings }: TradeColumns,
  places: Int32Array,
  purses: readonly Purse[],
): Balances {
  const movesOf = purses.map(({ startingBalance, cash }, place) => {
    const first = closings.at[places.indexOf(place)] ?? Infinity
    // A starting balance has no date. It joins the others with the account's first trade.
    return isFunded(startingBalance, cash, first)
      ? [{ at: first, amount: startingBalance }, ...cash]
      : undefined
  })

  /** `pools` gives the place of the sum that each purse goes into, or -1. */
  function pooled(pools: number[]): Float64Array {
    const poolOf = pools.map((pool, place) => (movesOf[place] ? pool : -1))
    const moves = poolOf
      .flatMap((pool, place) => (pool < 0 ? [] : (movesOf[place] ?? []).map((move) => ({ ...move, pool }))))
      .sort((a, b) => b.at - a.at)
    const [sums, before] = [new Float64Array(pools.length), new Float64Array(places.length)]
    let next = moves.pop()
    for (let index = 0; index < places.length; index++) {
      for (; next && next.at <= (closings.at[index] ?? 0); next = moves.pop())
        sums[next.pool] = (sums[next.pool] ?? 0) + next.amount
      const place = places[index] ?? -1
      const pool = place < 0 ? -1 : (poolOf[place] ?? -1)
      if (pool < 0) continue
      before[index] = sums[pool] ?? 0
      sums[pool] = (sums[pool] ?? 0) + (closings.amount[index] ?? 0)
    }
    return before
  }

  // Cached: most queries in a row are about the same accounts.
  let last: { key: string; balances: Float64Array } | undefined
  return {
    own: pooled(purses.map((_, place) => place)),
    among(rows) {
      const pools = purses.map(() => -1)
      for (let index = 0; index < rows.length; index++) {
        const place = places[rows[index] ?? 0] ?? -1
        if (place >= 0) pools[place] = 0
      }
      if (last?.key !== pools.join()) last = { key: pools.join(), balances: pooled(pools) }
      return last.balances
    },
  }
}
