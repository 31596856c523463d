// Pipbook 0.1 read some files another way: with the direction in the symbol, say, or with no closing time. The trades
// that it stored have other ids than the same rows get now, and are found by their time and their result.
import type { ImportChoices } from '#shared/sources/importing/calls.ts'
import { ticketId } from '#shared/platform/records/ids.ts'
import type { Facts, ToldTrade } from '#shared/journal/trades/facts.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { type Account } from '#shared/journal/accounts/account.ts'
import { accountNamed, allAccounts } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { inBatches, readBatches, type CheckedAccount, type CheckedFile } from './storing/checkedFile.ts'
import { importLog } from './storing/log.ts'
import type { FileTrade } from './reading/statement.ts'
import { tableTradesIn, withTableFacts } from './storing/tableTrades.ts'

interface Held {
  /** What follows the account in its record's id. */
  name: string
  facts: Facts
}

const secondsOf = ({ openTime, closings }: ToldTrade) => [
  ...new Set([openTime, ...closings.map(({ time }) => time)].map((time) => time.slice(0, 19))),
]
const agree = (a: string | undefined, b: string | undefined) => a === undefined || b === undefined || a === b
const nameOf = ({ rowKey, ticket = '' }: FileTrade) => rowKey ?? ticket

function isSameRow(trade: FileTrade, held: Facts): boolean {
  const [now, before] = [trade.closings[0], held.closings[0]]
  const isSameResult =
    netOf(trade) === netOf(held) || (now?.profit !== undefined && now.profit === before?.profit)
  // The trader may have had to give one symbol for the whole file.
  const isMarked =
    !trade.openTime.includes('T00:00:00') && trade.openPrice !== undefined && held.openPrice !== undefined
  return (
    isSameResult &&
    agree(trade.ticket, held.ticket) &&
    agree(trade.openPrice, held.openPrice) &&
    (held.lots === '0' || held.lots === trade.lots) &&
    (isMarked ||
      (held.symbol.includes(trade.symbol) && (held.symbol !== trade.symbol || agree(trade.side, held.side))))
  )
}

function heldIn(journal: Journal, account: string, imports: Set<string>, file: CheckedAccount): Held[] {
  const { period } = file.outline
  return withTableFacts(journal, period ? tableTradesIn(journal, account, period) : [])
    .filter(({ facts }) => imports.has(facts.addedBy ?? ''))
    .map(({ record, facts }) => ({ name: record.id.slice(account.length + 1), facts }))
}

/** The stored trade of each row whose own id names none. */
function pairRows(
  trades: FileTrade[],
  held: Held[],
  isStored: (trade: FileTrade) => boolean,
): Map<FileTrade, Held> {
  const names = new Set(trades.filter(isStored).map(nameOf))
  const bySecond = new Map<string, Held[]>()
  for (const one of held)
    for (const second of secondsOf(one.facts)) cached(bySecond, second, () => []).push(one)
  const pairs = new Map<FileTrade, Held>()
  for (const trade of trades.filter((one) => !isStored(one))) {
    const found = secondsOf(trade)
      .flatMap((second) => bySecond.get(second) ?? [])
      .find(({ name, facts }) => !names.has(name) && isSameRow(trade, facts))
    if (!found) continue
    names.add(found.name)
    pairs.set(trade, found)
  }
  return pairs
}

function followAccount(
  journal: Journal,
  file: CheckedAccount,
  imports: Set<string>,
  accounts: Account[],
): CheckedAccount {
  let positions: FileTrade[][] | undefined
  for (const { id: account } of accounts) {
    const held = heldIn(journal, account, imports, file)
    if (held.length === 0) continue
    positions ??= [...readBatches<FileTrade[]>(file.positions, new AbortController().signal)].flat()
    const trades = positions.flat()
    const byName = new Map(held.map(({ name, facts }) => [name, facts]))
    const isStored = (trade: FileTrade) => {
      const facts = byName.get(nameOf(trade))
      return facts?.symbol === trade.symbol && facts.openTime === trade.openTime && !file.labels.login
    }
    const pairs = pairRows(trades, held, isStored)
    if (pairs.size === 0) continue
    // A file with a login has an account of its own now, which its trades move to.
    if (file.labels.login)
      return {
        ...file,
        replaces: [...pairs].map(([trade, { name }]) => [ticketId(account, name), nameOf(trade)]),
      }
    for (const [trade, { name }] of pairs) trade.rowKey = name
    return { ...file, id: account, positions: inBatches(positions) }
  }
  return file
}

/** Gives a file's rows the ids and the account that they were first stored under. */
export function followFirstReadings(
  journal: Journal,
  file: CheckedFile,
  choices: ImportChoices,
): CheckedFile {
  if (file.source !== 'table' && file.origin !== 'MT4') return file
  // Only 0.1 left out what a file listed.
  const first = importLog(journal).filter(
    ({ format, state, contents }) => format === 'table of trades' && state === 'finished' && !contents,
  )
  if (first.length === 0) return file
  const imports = new Set(first.map(({ id }) => id))
  const accounts = file.accounts.map((one) => {
    if (one.id ?? one.traces ?? !one.outline.period) return one
    const [given, currency] = [one.name ?? choices.account, one.labels.currency ?? choices.currency]
    const possible = allAccounts(journal).filter(
      (account) =>
        first.some((entry) => entry.account === account.id) &&
        agree(currency, account.currency) &&
        (given === undefined || accountNamed(journal, given)?.id === account.id),
    )
    return followAccount(journal, one, imports, possible)
  })
  return { ...file, accounts }
}

/** Joins the trades that a file replaces, with their notes, to its own. */
export function joinReplaced(journal: Journal, account: string, { replaces }: CheckedAccount): void {
  if (!replaces) return
  journal.write((writer) => {
    for (const [id, name] of replaces) writer.update('trade', id, { sameAs: ticketId(account, name) })
  })
}
