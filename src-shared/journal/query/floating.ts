import { sum, type Decimal } from '../../platform/money/decimal.ts'
import type { ListedTrade } from './calls.ts'

export interface OpenPosition {
  trade: string
  accountName: string
  currency: string
  /** What its terminal last said. It is stale once the terminal has gone silent. */
  heard?: { floating: Decimal; at: number; isStale: boolean }
}

/** An idea, or a lone position, of which a terminal holds something open. */
export interface OpenIdea {
  /** All its positions, closed ones too. */
  trades: string[]
  open: OpenPosition[]
}

export interface Floating {
  /** One for each currency. */
  nets: { currency: string; net: Decimal }[]
  /** How many open positions have no figure, and so are left out. */
  unheard: number
  /** The time of the oldest figure that is stale. */
  staleSince?: number
}

/** Undefined where no terminal gives a figure for any of them. */
export function floatingOf(positions: OpenPosition[]): Floating | undefined {
  const heard = positions.flatMap(({ currency, heard: said }) => (said ? [{ currency, ...said }] : []))
  if (heard.length === 0) return undefined
  const staleTimes = heard.filter(({ isStale }) => isStale).map(({ at }) => at)
  return {
    nets: Array.from(
      Map.groupBy(heard, ({ currency }) => currency),
      ([currency, own]) => ({ currency, net: sum(own.map(({ floating }) => floating)) }),
    ),
    unheard: positions.length - heard.length,
    staleSince: staleTimes.length > 0 ? Math.min(...staleTimes) : undefined,
  }
}

export type Row = Pick<ListedTrade, 'id' | 'idea' | 'accountName' | 'currency'>

/** The open positions that an open row of a list stands for. An idea's row may hold only some of its accounts. */
export function openIn(ideas: OpenIdea[], { id, idea, accountName, currency }: Row): OpenPosition[] {
  const open = ideas.find(({ trades }) => trades.includes(id))?.open
  if (!open) return [{ trade: id, accountName, currency }]
  return open.filter((one) => (idea ? idea.accounts.includes(one.accountName) : one.trade === id))
}
