// Which account a file belongs to, as its trades show, or else as the trader says.
import type { Account } from '#shared/journal/accounts/account.ts'
import {
  accountByLogin,
  brokerName,
  contradicts,
  isDemoAndLive,
  sameAccountQuestion,
} from '#shared/journal/accounts/labels.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import { factsOf } from '#shared/journal/trades/ranking.ts'
import { namedAccountId, ticketId, type Platform } from '#shared/platform/records/ids.ts'
import { counted } from '#shared/platform/text/words.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { accountNamed, allAccounts, freeName, memberIds } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { readBatches, type CheckedAccount } from './storing/checkedFile.ts'
import type { Ask } from './reading/questions.ts'
import type { FileTrade } from './reading/statement.ts'
import { holdsFirstRows } from './storing/retold.ts'
import { describeTrade } from './reading/describe.ts'

function heldFacts({ records }: Journal, account: string, { rowKey, ticket, symbol, openTime }: FileTrade) {
  const { facts } = factsOf(records.get('trade', ticketId(account, rowKey ?? ticket ?? ''))) ?? {}
  return facts?.symbol === symbol && facts.openTime === openTime ? facts : undefined
}

/** The accounts that already hold some of a file's trades, the one with most of them first. */
export function holdersOf(journal: Journal, file: CheckedAccount): Account[] {
  return allAccounts(journal)
    .map((account) => ({
      account,
      held:
        file.sample.filter((trade) => heldFacts(journal, account.id, trade)).length ||
        Number(holdsFirstRows(journal, account.id, file)),
    }))
    .filter(({ held }) => held > 0)
    .sort((a, b) => b.held - a.held)
    .map(({ account }) => account)
}

export const idOfName = (journal: Journal, name: string) =>
  accountNamed(journal, name)?.id ?? namedAccountId(name)

function askIfSame(ask: Ask, text: string, held: Account, file: CheckedAccount, about: string[]): boolean {
  const answer = ask(
    {
      code: 'account',
      text,
      rows: file.firstTrades.map(describeTrade),
      answers: [
        { value: 'same', label: 'The same account', gives: `Its trades are added to "${held.name}"` },
        { value: 'separate', label: 'A different account', gives: 'It gets an account of its own' },
      ],
    },
    [held.id, ...about],
  )
  return answer !== 'separate'
}

/** One login can be two accounts: at two brokers, or on a broker's demo and live servers. */
export function idByLogin(
  journal: Journal,
  file: CheckedAccount,
  login: { platform: Platform; login: string },
  ask: Ask,
): string {
  const labels = { ...file.labels, ...login }
  const accounts = allAccounts(journal)
  const first = accountByLogin(accounts, labels, undefined)
  if (!first.doubtful) return first.id
  const hasItsTrades = file.sample.some((trade) => {
    const facts = heldFacts(journal, first.id, trade)
    return facts !== undefined && facts.openPrice === trade.openPrice && netOf(facts) === netOf(trade)
  })
  // The company moved the account to another of its servers.
  if (hasItsTrades && first.doubtful.broker?.company === labels.company) return first.id
  const possible = accounts.filter(({ broker }) => !isDemoAndLive(broker, labels))
  const { doubtful } = accountByLogin(possible, labels, undefined)
  const brokers = [labels, doubtful?.broker].map(brokerName).sort()
  return doubtful && askIfSame(ask, sameAccountQuestion(labels, doubtful), doubtful, file, brokers)
    ? doubtful.id
    : accountByLogin(accounts, labels, false).id
}

/**
 * A broker's export with none of the account's trades could be the next challenge's. A sheet with tickets is doubted
 * only on days that both have.
 */
function tradesItLacks(journal: Journal, file: CheckedAccount, held: Account): number {
  const { db } = journal
  if (!file.closedSpan) return 0
  const [from, until] = file.covers
    ? [0, Number.MAX_SAFE_INTEGER]
    : file.closedSpan.map((time) => toInstant(time, held.clock))
  const count = db.count(
    db.query
      .selectFrom('trades')
      .select('key')
      .where('account', '=', held.id)
      .where('source', '!=', 'manual')
      .where('result', '!=', 'PENDING')
      .where('at', '>=', from ?? 0)
      .where('at', '<=', until ?? 0),
  )
  if (count === 0) return 0
  for (const batch of readBatches<FileTrade[]>(file.positions, new AbortController().signal))
    if (batch.flat().some((trade) => heldFacts(journal, held.id, trade))) return 0
  return count
}

/** For a file that nobody gave an account: the usual name, unless that account seems to be another's. */
export function nameByDefault(journal: Journal, file: CheckedAccount, usual: string, ask: Ask): string {
  const held = accountNamed(journal, usual)
  if (!held) return usual
  if (held.deleted) return freeName(journal, usual)
  const isExport = file.covers !== undefined || file.sample.every(({ ticket }) => ticket !== undefined)
  const lacked = isExport ? tradesItLacks(journal, file, held) : 0
  const sign = contradicts(held.broker, file.labels)
    ? `This file is from ${brokerName(file.labels)}, but "${held.name}" holds trades from ${brokerName(held.broker)}.`
    : lacked > 0 &&
      `"${held.name}" has ${counted(lacked, 'other trade')}${file.covers ? '' : " on this file's days"}, and none of the file's.`
  const about = file.sample.map(describeTrade)
  return !sign || askIfSame(ask, `${sign} Is it the same account?`, held, file, about)
    ? usual
    : freeName(journal, usual)
}

/** A file with no login can be sent to two accounts, and would then count twice. */
export function idUnlessElsewhere(journal: Journal, file: CheckedAccount, name: string, ask: Ask): string {
  const id = idOfName(journal, name)
  const holders = holdersOf(journal, file)
  const own = memberIds(journal, id)
  const [other] = holders
  if (!other || holders.some((holder) => own.includes(holder.id))) return id
  const repeated = file.sample.filter((trade) => heldFacts(journal, other.id, trade))
  const answer = ask(
    {
      code: 'held-elsewhere',
      text: `Trades of this file are in "${other.name}" already. Where should it go?`,
      rows: repeated.slice(0, 4).map(describeTrade),
      answers: [
        { value: 'there', label: `Into "${other.name}"`, gives: 'Each trade counts once' },
        { value: 'both', label: `Into "${name}" as well`, gives: 'Those trades count in both accounts' },
      ],
    },
    [id, other.id],
  )
  return answer === 'there' ? other.id : id
}
