// The columns of the trades that one mentor may see, from which the desktop's own functions give the figures.
import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { arrangeColumns, emptyColumns, type NumberedKind } from '#shared/journal/columns/arrangeColumns.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { placeInTime } from '#shared/journal/columns/rowFigures.ts'
import { shownFigures } from '#shared/journal/trades/assumed.ts'
import type { Figures } from '#shared/journal/trades/figures.ts'
import { instantOf } from '#shared/platform/time/brokerClock.ts'
import type { Entry } from './countedEntries.ts'
import type { Digest } from './digest.ts'
import type { Grant } from './grant.ts'

const STRETCH = 5000

export interface SharedColumns {
  columns: TradeColumns
  /** The trade of each key. */
  ids: string[]
}

async function shownEntries(grant: Grant): Promise<[string, Entry][]> {
  const shown: [string, Entry][] = []
  let count = 0
  for (const pair of grant.digest.entries) {
    if (++count % STRETCH === 0) await yieldToOthers()
    const [id, { account, symbol, opened }] = pair
    if (!grant.shares(account)) continue
    if (
      grant.blind.length === 0 ||
      !grant.withholds(id, symbol, instantOf(opened, grant.account(account).clock))
    )
      shown.push(pair)
  }
  return shown
}

/** An entry with an R has a risk, whose size does not matter here. */
function figuresOf({ result, net, r }: Entry): Figures {
  return { result, net: net?.toString(), r: r ?? undefined, risk: r === null ? undefined : 1 }
}

export async function columnsOf(grant: Grant, entries: [string, Entry][]): Promise<SharedColumns> {
  const { money } = grant.terms
  const { trades } = emptyColumns(entries.length, 0)
  const closings: Record<'key' | 'at' | 'amount' | 'costs', number>[] = []
  const kinds = new Map<string, NumberedKind>()

  for (const [key, [, entry]] of entries.entries()) {
    if (key % STRETCH === 0) await yieldToOthers()
    const { account, symbol, side, source } = entry
    // Not by `shownColumns`, which needs the nets that may be hidden.
    const { result, r, assumed: usual } = shownFigures(figuresOf(entry), grant.assumptionsFor(account))
    const assumed = entry.assumed || usual !== undefined
    const name = `${account}\0${symbol}\0${side} ${result} ${source} ${assumed}`
    let kind = kinds.get(name)
    if (!kind) {
      kind = {
        kind: kinds.size,
        account,
        symbol,
        instrument: instrumentOf(symbol),
        side,
        result,
        source,
        trashed: 0,
        assumed: Number(assumed),
      }
      kinds.set(name, kind)
    }
    const placed = placeInTime(entry, grant.account(account).clock, (_, at, amount, costs) => {
      if (money) closings.push({ key, at, amount, costs })
    })
    trades.key[key] = key
    trades.kind[key] = kind.kind
    trades.ticket[key] = entry.ticket ?? NaN
    trades.openedAt[key] = placed.openedAt
    trades.at[key] = placed.at
    trades.r[key] = r ?? NaN
    // Hidden money never enters the columns, so it can reach neither a figure nor the order of two trades.
    trades.lots[key] = money ? entry.lots : NaN
    trades.net[key] = (money ? entry.net : null) ?? NaN
    trades.costs[key] = (money ? placed.costs : null) ?? NaN
  }

  const column = (name: keyof (typeof closings)[number]) => Float64Array.from(closings, (one) => one[name])
  const parts = { key: column('key'), at: column('at'), amount: column('amount'), costs: column('costs') }
  await yieldToOthers()
  const { columns } = arrangeColumns({ trades, parts }, [...kinds.values()], entries.length)
  return { columns, ids: entries.map(([id]) => id) }
}

/** Each digest's latest columns, with what they were made from. */
const latest = new WeakMap<Digest, SharedColumns & { basis: string }>()

export async function sharedColumns(grant: Grant): Promise<SharedColumns> {
  const { digest, terms, blind } = grant
  const basis = JSON.stringify([digest.version, terms, blind.map(({ trade }) => trade.id)])
  const held = latest.get(digest)
  if (held?.basis === basis) return held
  const made = { ...(await columnsOf(grant, await shownEntries(grant))), basis }
  latest.set(digest, made)
  return made
}
